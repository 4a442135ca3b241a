import { event } from './events.ts';
import { move } from './move.ts';
import { refuse, refuseStale } from './refusal.ts';
import { everyone, isPresent, seated } from './seats.ts';
import { checkBegun, endTurn } from './spotlight.ts';
import { freshDeadline, waits } from './waits.ts';

export const handedOn = event<{ from: number; to: number[] }>('handed-on', { fleeting: true });
export const passed = event<{ seatId: number }>('passed', { fleeting: true });

/** The GM's choice replaces the spotlight; a player gives away only their own share of it. */
export const handSpotlight = move('a hand-on of the spotlight', 'final', (t, seatIds: readonly number[]) => {
  const giver = seated(t);
  checkBegun(t);
  const chosen = everyone(t).filter((seat) => seatIds.includes(seat.id) && (seat.role === 'gm' || isPresent(seat)));
  if (chosen.length === 0) refuse('Nobody you chose is here to take a turn.', 'See /status for who is away.');
  if (giver.role === 'gm') for (const seat of everyone(t)) seat.spotlight = null;
  if (!chosen.includes(giver)) endTurn(t, giver);
  for (const seat of chosen) seat.spotlight = 'handed';
  for (const wait of t.all(waits)) {
    if (chosen.some(({ id }) => id === wait.subject && id === wait.seatId)) Object.assign(wait, freshDeadline(t));
  }
  t.tell(handedOn, 'table', { from: giver.id, to: chosen.map(({ id }) => id) });
});

export const pass = move('a pass', 'final', (t) => {
  const seat = seated(t);
  if (seat.spotlight === null) refuseStale('The spotlight is not on you.');
  endTurn(t, seat);
  t.tell(passed, 'table', { seatId: seat.id });
});

/** For someone whose post ended their turn before they had finished. */
export const keepTurn = move('a turn taken up again', 'final', (t) => {
  const seat = seated(t);
  checkBegun(t);
  if (!isPresent(seat) && seat.role === 'player') refuse('You are marked away.', 'Use /away back first.');
  if (seat.spotlight !== null) refuse('It is your turn already.', 'Post when you are ready, or press Pass.');
  // If their post sent the spotlight across the table, it comes back.
  for (const other of everyone(t))
    if (other.spotlight === 'drifted' && other.role !== seat.role) other.spotlight = null;
  seat.spotlight = 'handed';
});
