import type { Scene } from '../../../engine/scenes.ts';
import type { Card } from '../../kit/card.ts';
import { linesOf } from '../retelling.ts';
import { jsonVolume, type Volume } from '../volumes.ts';
import { type Edition, Foreword, type Leaf } from './edition.ts';
import { type Glossary, plain, translate } from './markup.ts';

/** Raise it when a field goes or changes its meaning. */
const VERSION = 1;

export const iso = (epochMs: number): string => new Date(epochMs).toISOString();

export function plainLines(cards: readonly Card[], glossary: Glossary): string[] {
  return cards.flatMap(linesOf).map(({ text }) => translate(text, plain, glossary));
}

const sceneOf = ({ number, title }: Scene): object => ({ number, title });

/** Lists what goes out. An event's own data stays behind, since only its card knows what a reader may see of it. */
function shapeOf(leaf: Leaf, glossary: Glossary): object {
  const { kind } = leaf;
  if (!('at' in leaf)) {
    const { character } = leaf;
    const whose = character && { name: character.name, npc: character.kind === 'npc', fate: character.fate };
    const pictures = leaf.cards.flatMap(({ picture }) => (picture ? picture.alt : []));
    return { kind, ...whose, lines: [...plainLines(leaf.cards, glossary), ...pictures] };
  }
  const moment = { kind, at: iso(leaf.at), url: leaf.url ?? null, private: leaf.secret, undone: leaf.undone };
  if (leaf.kind === 'event') return { ...moment, type: leaf.type, lines: plainLines(leaf.cards, glossary) };
  if (leaf.kind !== 'post') return { ...moment, scene: sceneOf(leaf.scene), text: leaf.text };
  const { speaker, author, heading, scene, text } = leaf;
  return { ...moment, scene: scene ? sceneOf(scene) : null, speaker, author, heading: heading || null, text };
}

export function volume(edition: Edition): Volume<Leaf> {
  const { name, game, gm, players, reader, ended, at } = edition;
  const foreword = new Foreword();
  const glossary = { ...edition.glossary, timeOf: iso };
  const front = (): object => ({
    format: 'afterword-chronicle',
    version: VERSION,
    exportedAt: iso(at),
    reader,
    campaign: { name, game: game.id, gm, players, ended },
    missingText: foreword.missingText,
  });
  return jsonVolume('entries', front, (leaf) => {
    foreword.notice(leaf);
    return shapeOf(leaf, glossary);
  });
}
