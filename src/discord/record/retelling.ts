import { type GameEvent, mannerOf } from '../../engine/events.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { Seen } from '../../engine/seen.ts';
import type { Catalog } from '../catalog.ts';
import type { Card } from '../kit/card.ts';
import { recordOf } from '../kit/layout.ts';
import { Md } from '../kit/markdown.ts';

/** An event's cards, long after. There are none if an undo has taken away the rows that it is about. */
export function retell(event: GameEvent, seen: Seen, catalog: Catalog): Card[] {
  try {
    return catalog.tell(event, seen).filter((card) => card.picture || recordOf(card).length > 0);
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

/** A card's record as plain lines, which notify nobody a second time. */
export function linesOf(card: Card): Md[] {
  const lines = recordOf(card).map(({ text }) => text);
  // A title may hold bold words of its own.
  if (card.title) lines[0] = `**${card.title.text.replace(/(?<!\\)\*\*/g, '')}**`;
  return lines.flatMap((text) => text.split('\n')).flatMap((text) => (text.trim() ? new Md(text) : []));
}

/** The mark that makes a line a quote, subtext or list item has to stay in front. */
export function struck({ text }: Md): Md {
  const [, mark = '', rest = ''] = /^((?:> |-# |- |#+ )*)(.*)$/s.exec(text) ?? [];
  return new Md(rest.trim() ? `${mark}~~${rest.replace(/(?<!\\)~~/g, '').trim()}~~` : text);
}

export function struckLines(events: readonly GameEvent[], seen: Seen, catalog: Catalog): Md[] {
  const story = events.filter((event) => !mannerOf(event).fleeting);
  return story.flatMap((event) => retell(event, seen, catalog).flatMap(linesOf)).map(struck);
}
