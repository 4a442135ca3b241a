import { refuse } from './refusal.ts';
import { openRows, type Reader } from './rows.ts';
import type { Person, Table } from './table.ts';

const MAX_SEATS = 100;

export interface Seat {
  id: number;
  userId: string;
  /** Their display name when they last moved. */
  name: string;
  role: 'gm' | 'player';
  /** `knocking`: asked to join after the beginning. `removed`: may come back only if admitted. */
  standing: 'seated' | 'knocking' | 'left' | 'removed';
  /** `handed` by someone, or `drifted` here because nothing else was waited on. */
  spotlight: 'handed' | 'drifted' | null;
  awayUntil: number | null;
  /** The entry of their last move in the story, or of one a little before it. 0 until they make one. */
  bookmark: number;
  unansweredNudges: number;
}

export const seats = openRows<Seat>('seats', { lasting: true });

/** Everyone at the table, the GM too. */
export function everyone(r: Reader): Seat[] {
  return r.all(seats).filter(({ standing }) => standing === 'seated');
}

export function players(r: Reader): Seat[] {
  return r.all(seats).filter(({ standing, role }) => standing === 'seated' && role === 'player');
}

/** There is always exactly one. */
export function gmSeat(r: Reader): Seat {
  const seat = r.all(seats).find(({ role }) => role === 'gm');
  if (!seat) throw new Error('A campaign has no GM');
  return seat;
}

/** Group steps wait only for those who are present. */
export function isPresent(seat: Seat): boolean {
  return seat.standing === 'seated' && seat.awayUntil === null;
}

/** Rules and views alike know who is asking, and can turn them away in the same words. */
type Asker = Pick<Table, 'seat' | 'game'>;

export function seated({ seat, game }: Asker): Seat {
  if (seat?.standing === 'knocking') refuse(`The ${game.gm} has yet to admit you.`, 'You will be pinged when they do.');
  if (seat?.standing !== 'seated') refuse('You have no seat in this campaign.', 'Take one with /campaign join.');
  return seat;
}

/** `deed` completes "Only players can …". */
export function player(asker: Asker, deed: string): Seat {
  const seat = seated(asker);
  if (seat.role === 'gm') refuse(`Only players can ${deed}.`, `As ${asker.game.gm}, see /help for your own tools.`);
  return seat;
}

/** `deed` completes "Only the GM can …". */
export function gm({ seat, game }: Asker, deed: string): Seat {
  if (seat?.role !== 'gm') refuse(`Only the ${game.gm} can ${deed}.`, 'Ask them, or see /status for what you can do.');
  return seat;
}

/** Gives the GM's seat, or nothing for a member with Manage Channels who steps in. */
export function gmOrModerator(t: Asker & Pick<Table, 'person'>, deed: string): Seat | undefined {
  if (t.seat?.role === 'gm') return t.seat;
  if (t.person?.moderator) return undefined;
  refuse(`Only the ${t.game.gm} can ${deed}.`, 'If they are gone, a member with Manage Channels can.');
}

/** Seats a person as a player, in their old seat if they had one. */
export function takeSeat(t: Table, person: Person | undefined = t.person): Seat {
  if (!person) throw new Error('The clock cannot take a seat');
  const { userId, name } = person;
  const fresh = { role: 'player', standing: 'seated', spotlight: null, awayUntil: null, unansweredNudges: 0 } as const;
  const old = t.all(seats).find((seat) => seat.userId === userId);
  if (old) return Object.assign(old, fresh);
  if (t.all(seats).length >= MAX_SEATS) {
    refuse(`This campaign has had ${MAX_SEATS} people, which is the limit.`, 'Start another in a free channel.');
  }
  return t.add(seats, { ...fresh, userId, name, bookmark: 0 });
}
