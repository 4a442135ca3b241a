// /recap starts from a seat's last move in the story. To spare most moves a write, its bookmark may lag behind that.
import { type GameEvent, mannerOf } from './events.ts';
import type { Seat } from './seats.ts';

/** A seat's last move in the story is at most this many ids past its bookmark. */
export const BOOKMARK_LAG = 200;

/** Coming back from an absence, or taking a note, is no part of it, and must not empty the recap. */
export function isInStory(events: readonly GameEvent[]): boolean {
  return events.some((told) => told.audience === 'table' && !mannerOf(told).fleeting);
}

export function moveBookmark(seat: Seat, entryId: number, events: readonly GameEvent[]): void {
  const near = seat.bookmark > 0 && entryId <= seat.bookmark + BOOKMARK_LAG;
  if (!near && isInStory(events)) seat.bookmark = entryId;
}
