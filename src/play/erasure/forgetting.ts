import { event } from '../../engine/events.ts';
import type { Move } from '../../engine/move.ts';
import type { Reader } from '../../engine/rows.ts';
import { makeGm } from '../../engine/seating.ts';
import { isPresent, players, type Seat, seats } from '../../engine/seats.ts';

export const forgotten = event<{ wasGm: boolean; ends: boolean }>('forgotten');

/** Who runs a campaign after its GM is erased: the player who joined first, of those who are not away if any. */
export function heirOf(r: Reader): Seat | undefined {
  return players(r).find(isPresent) ?? players(r)[0];
}

/** Leaves a seat that belongs to nobody, since the story still refers to it. */
export const forget: Move<number> = {
  name: 'the erasure of someone’s data',
  policy: 'final',
  afterEnd: true,
  rule(t, seatId) {
    const seat = t.get(seats, seatId);
    const running = t.campaign.phase !== 'ended';
    if (running && seat.standing === 'seated') {
      const heir = seat.role === 'gm' ? heirOf(t) : undefined;
      const ends = seat.role === 'gm' && !heir;
      t.tell(forgotten, 'table', { wasGm: seat.role === 'gm', ends });
      if (heir) makeGm(t, heir, true);
      if (ends) t.campaign.phase = 'ended';
    }
    // No Discord id is this small.
    Object.assign(seat, {
      userId: String(seatId),
      name: 'Someone',
      standing: 'left',
      spotlight: null,
      awayUntil: null,
    });
  },
};
