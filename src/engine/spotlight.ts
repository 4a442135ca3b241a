import { event } from './events.ts';
import { refuse } from './refusal.ts';
import { everyone, gmSeat, isPresent, players, type Seat, seats } from './seats.ts';
import type { Table } from './table.ts';
import { isFor, type Need, type Step, sameStep, waits } from './waits.ts';

export const turnsLapsed = event<{ seatIds: number[] }>('turns-lapsed', { fleeting: true });

/** The GM has yet to say that everyone is here. */
export const beginning: Step = { name: 'begin' };
/** Its subject is the seat that knocked. */
export const admission: Step = { name: 'admit' };
/** The GM decides what becomes of an overdue step. Its subject is the first of the players' waits in it. */
export const stall: Step = { name: 'stall' };
export const narration: Step = { name: 'narrate' };
/** A player's turn to post. Its subject is their seat, so each turn has its own deadline, and lapses at it. */
export const turn: Step = {
  name: 'turn',
  close(t, seatId) {
    t.get(seats, seatId).spotlight = null;
  },
};

export const tableSteps: readonly Step[] = [beginning, admission, stall, narration, turn];

/** After a roll in play, the table waits on the GM. */
export function afterRoll(t: Table, rollerSeatId: number): void {
  if (t.campaign.phase !== 'playing') return;
  t.get(seats, rollerSeatId).spotlight = null;
  gmSeat(t).spotlight = 'handed';
}

/** A post or a pass ends a person's turn. The GM's also lets the rolls on the table stand. */
export function endTurn(t: Table, seat: Seat): void {
  seat.spotlight = null;
  if (seat.role !== 'gm') return;
  t.narrated = true;
  t.game.narrated?.(t);
}

/** All that the table waits on: the game's needs, the GM's chores, and the spotlight, which fills any silence. */
export function needsOfTable(t: Table, anonymous: boolean): Need[] {
  if (t.campaign.phase === 'ended') return [];
  const gmId = gmSeat(t).id;
  const ofGame = t.needs();
  const needs = ofGame.slice();
  for (const { id, standing } of t.all(seats)) {
    if (standing === 'knocking') needs.push({ step: admission, subject: id, seatId: gmId });
  }
  const late = t
    .all(waits)
    .filter((wait) => wait.overdue && wait.seatId !== gmId && ofGame.some((need) => isFor(wait, need)));
  for (const wait of late) {
    const first = wait === late.find((other) => sameStep(wait, other));
    if (first) needs.push({ step: stall, subject: wait.id, seatId: gmId, secret: wait.secret });
  }
  if (t.campaign.phase === 'gathering') return [...needs, { step: beginning, subject: 0, seatId: gmId }];

  const table = everyone(t);
  const busy = ofGame.some(({ aside, secret }) => !aside && !secret);
  moveSpotlight(t, table, busy, !anonymous && t.seat?.role === 'gm');
  for (const { id, role, spotlight } of table) {
    if (spotlight !== null) needs.push({ step: role === 'gm' ? narration : turn, subject: id, seatId: id });
  }
  return needs;
}

function moveSpotlight(t: Table, table: readonly Seat[], busy: boolean, gmActedLast: boolean): void {
  for (const seat of table) {
    const absent = seat.role === 'player' && !isPresent(seat);
    if (absent || (busy && seat.spotlight === 'drifted')) seat.spotlight = null;
  }
  if (busy || table.some(({ spotlight }) => spotlight !== null)) return;
  const present = players(t).filter(isPresent);
  for (const seat of gmActedLast && present.length > 0 ? present : [gmSeat(t)]) seat.spotlight = 'drifted';
}

export function checkBegun(t: Pick<Table, 'campaign' | 'game'>): void {
  if (t.campaign.phase === 'gathering') {
    refuse('Play has not begun yet.', `The ${t.game.gm} starts it with /campaign begin, once everyone is here.`);
  }
}
