import { mannerOf } from '../../engine/events.ts';
import type { Seen } from '../../engine/seen.ts';
import { asLeftBy, readableEvents } from '../../play/journal.ts';
import type { Entry } from '../../store/store.ts';
import type { LiveCard } from '../delivery/compose.ts';
import type { Card } from '../kit/card.ts';
import { md } from '../kit/markdown.ts';
import type { Services } from '../services.ts';
import { struckLines } from './retelling.ts';

/** What an undone move's own message becomes: its words struck out, and its buttons gone. */
export function takenBackCard(services: Services, card: LiveCard, entry: Entry | undefined, seen: Seen): Card {
  const { store, play, catalog } = services;
  const note = md`-# This was taken back.`;
  if (entry?.undo !== 'done') return { lines: [note], settled: true };
  const shown = readableEvents(entry, seen.viewer).filter((event) =>
    mannerOf(card).live ? event === entry.events[card.event] : !mannerOf(event).live,
  );
  const then = play.see(seen.campaign, undefined, asLeftBy(entry, store.source(seen.campaign)));
  return { lines: [note, ...struckLines(shown, then, catalog)], settled: true };
}
