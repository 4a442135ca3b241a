import { characters } from '../../engine/characters.ts';
import { type GameEvent, mannerOf } from '../../engine/events.ts';
import { logged, NARRATOR, type OfPost, postedPlainly, posts, said } from '../../engine/posts.ts';
import { type Scene, sceneClosed, sceneOpened, scenes } from '../../engine/scenes.ts';
import type { Seen } from '../../engine/seen.ts';
import { capitalised } from '../../engine/text.ts';
import { asLeftBy, readableEvents } from '../../play/journal.ts';
import { moveName } from '../../play/undo/undo.ts';
import type { Entry } from '../../store/store.ts';
import type { Card } from '../kit/card.ts';
import { md, messageUrl } from '../kit/markdown.ts';
import type { Services } from '../services.ts';
import { headingOf, speakerName } from '../voice/post-cards.ts';
import { retell } from './retelling.ts';

export interface Speech {
  kind: 'post';
  speaker: string;
  speakerId: number | null;
  narrator: boolean;
  portraitId: number | null;
  author: string;
  heading: string;
  scene: Scene | undefined;
  /** In Discord's markdown. Null for a plain message whose text the bot was not given. */
  text: string | null;
}

/** `text` is how the scene opens, or its summary. */
export interface SceneMark {
  kind: 'scene' | 'scene-end';
  scene: Scene;
  text: string;
}

export interface Happening {
  kind: 'event';
  type: string;
  cards: Card[];
}

export interface Moment {
  entryId: number;
  at: number;
  /** Where the table first heard of it. */
  url: string | undefined;
  secret: boolean;
  undone: boolean;
}

/** One piece of the story, as recap and chronicle tell it. */
export type Passage = Moment & (Speech | SceneMark | Happening);

/** Turns journal entries into the story as one person may see it. Nothing else decides what the record shows. */
export class Storyteller {
  readonly #services: Services;
  /** A live card shows how things stand now, so once is enough. */
  readonly #told = new Set<string>();

  constructor(services: Services) {
    this.#services = services;
  }

  tell(entry: Entry, seen: Seen): Passage[] {
    const events = readableEvents(entry, seen.viewer).filter((event) => !mannerOf(event).fleeting);
    const undone = entry.undo === 'done';
    const { play, store } = this.#services;
    const { campaign, seat } = seen;
    const then = undone ? play.see(campaign, seat?.userId, asLeftBy(entry, store.source(campaign))) : seen;
    const momentOf = ({ audience }: GameEvent): Moment => {
      const { id: entryId, at, channelId, messageId } = entry;
      const secret = audience !== 'table';
      const url = channelId && !secret ? messageUrl(campaign.guildId, channelId, messageId) : undefined;
      return { entryId, at, url, secret, undone };
    };

    const passages = events.flatMap((event) => {
      const told = !undone && this.#repeats(event) ? undefined : this.#matterOf(event, then);
      return told ? { ...momentOf(event), ...told } : [];
    });
    const [first] = events;
    if (!undone || !first || passages.length > 0) return passages;
    const cards = [{ lines: [md`${capitalised(moveName(entry, seen))}`] }];
    return [{ ...momentOf(first), kind: 'event', type: first.type, cards }];
  }

  #repeats(event: GameEvent): boolean {
    if (!mannerOf(event).live) return false;
    const key = `${event.type} ${Object(event.data).subject}`;
    return this.#told.size === this.#told.add(key).size;
  }

  #matterOf(event: GameEvent, seen: Seen): Speech | SceneMark | Happening | undefined {
    const { type, data } = event;
    if (POSTS.includes(type)) return speechOf(data as OfPost, seen);
    if (type === sceneOpened.type || type === sceneClosed.type) {
      const { sceneId, descriptionId, summaryId } = data as Record<string, number>;
      const scene = seen.find(scenes, sceneId ?? 0);
      const kind = type === sceneOpened.type ? 'scene' : 'scene-end';
      return scene && { kind, scene, text: seen.prose(descriptionId ?? summaryId) };
    }
    const cards = retell(event, seen, this.#services.catalog);
    return cards.length > 0 ? { kind: 'event', type, cards } : undefined;
  }
}

const POSTS = [said, logged, postedPlainly].map(({ type }) => type);

/** Nothing, once it has been deleted or erased. */
function speechOf({ postId }: OfPost, seen: Seen): Speech | undefined {
  const post = seen.find(posts, postId);
  if (!post || post.state === 'deleted') return undefined;
  const { speakerId, seatId, sceneId, textId } = post;
  const text = textId === null ? null : seen.prose(textId);
  if (text === '') return undefined;
  const speaker = speakerName(post, seen);
  return {
    kind: 'post',
    speaker,
    speakerId,
    text,
    narrator: speakerId === null && speaker === NARRATOR,
    portraitId: (speakerId && seen.find(characters, speakerId)?.portraitId) || null,
    author: seen.name(seatId),
    heading: headingOf(post, seen),
    scene: sceneId === null ? undefined : seen.find(scenes, sceneId),
  };
}
