import type { Scene } from '../../../engine/scenes.ts';
import type { Edition, Leaf } from './edition.ts';

interface Signs {
  /** Opens a part of the back matter. */
  section?: string | undefined;
  day?: string | undefined;
  /** Scenes in threads run side by side, so the story can turn back to an earlier one. */
  resumes?: Scene | undefined;
}

function sectionOf(leaf: Leaf): string | undefined {
  if ('at' in leaf) return undefined;
  if (!leaf.character) return 'How things stand';
  return leaf.character.kind === 'npc' ? 'Those they met' : 'The characters';
}

/** Says what has changed since the leaf before, for the formats that people read. */
export class Signposts {
  readonly #edition: Edition;
  #section: string | undefined;
  #day: string | undefined;
  #sceneId: number | undefined;

  constructor(edition: Edition) {
    this.#edition = edition;
  }

  before(leaf: Leaf): Signs {
    const section = sectionOf(leaf);
    const day = 'at' in leaf ? this.#edition.dayOf(leaf.at) : undefined;
    const scene = 'scene' in leaf ? leaf.scene : undefined;
    const signs = {
      section: section === this.#section ? undefined : section,
      day: day === this.#day ? undefined : day,
      resumes: leaf.kind === 'post' && scene?.id !== this.#sceneId ? scene : undefined,
    };
    this.#section = section;
    this.#day = day;
    if (scene && leaf.kind !== 'scene-end') this.#sceneId = scene.id;
    return signs;
  }
}
