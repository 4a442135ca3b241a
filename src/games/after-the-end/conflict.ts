import { type Check, type Roll, read, type Term } from '../../engine/check.ts';
import { refuse, refuseStale } from '../../engine/refusal.ts';
import { openRows, type Reader } from '../../engine/rows.ts';
import type { Table } from '../../engine/table.ts';
import { checkWith, MAX_ADJUSTMENT, type Outcome, termsOf } from './chart.ts';
import { ableCrew, type ConflictType, type Member, memberOf, type Question } from './crew.ts';
import type { Harm, Target } from './harm.ts';
import { loadCost, type PostName, postOf, postsKeptBy, shipOf } from './ship.ts';

export const STANCES = ['support', 'dispute', 'neutral', 'refuse'] as const;

export type Kind = 'individual' | 'station' | 'ship';
export type Side = (typeof STANCES)[number];

/** What every card about a conflict says of it. */
export interface Heading {
  kind: Kind;
  type: ConflictType;
  /** The station, or Command for a ship conflict. The roll goes with the post. */
  post: PostName | null;
  stakesId: number;
}

/** One character's roll. A conflict aimed at everyone is one of these for each of them. */
export interface Conflict extends Heading {
  id: number;
  /** The id of the first of those that were declared together. */
  batchId: number;
  rollerId: number;
  stage: 'asked' | 'ordered' | 'rolled' | 'narrated' | 'dropped';
  adjustment: number;
  reasonId: number | null;
  /** How many answers may be claimed. */
  cap: number;
  /** Where harm falls. Only a ship conflict may leave it open. */
  target: Target | 'random' | null;
  approachId: number | null;
  claims: Question[];
  face: number | null;
  terms: Term[];
  harm: Harm | null;
  followedUp: boolean;
  closed: boolean;
}

/** One asking of the crew in a ship conflict. A revised order is a new one, so old stances and reactions lapse. */
export interface Order {
  id: number;
  conflictId: number;
  /** The deadline has passed, so silence is neutral. */
  lapsed: boolean;
  /** The commander has been told that the choice is theirs. */
  referred: boolean;
  /** How the crew stood when it closed. */
  tally: Tally;
  closed: boolean;
}

export interface Stance {
  id: number;
  orderId: number;
  characterId: number;
  side: Side;
  /** The reactions that set it, or nothing for a button. */
  emoji: string;
}

/** A `side` of null is silence. */
export type Tally = { characterId: number; side: Side | null }[];

export const conflicts = openRows<Conflict>('conflicts');
export const orders = openRows<Order>('ship_orders');
export const stances = openRows<Stance>('stances');

export function headingOf({ kind, type, post, stakesId }: Heading): Heading {
  return { kind, type, post, stakesId };
}

export function isUnrolled({ stage }: Conflict): boolean {
  return stage === 'asked' || stage === 'ordered';
}

export function unrolledIn(r: Reader, batchId: number): Conflict[] {
  const open = r.all(conflicts).filter((conflict) => conflict.batchId === batchId && isUnrolled(conflict));
  return open.length > 0 ? open : refuseStale('That conflict has been rolled or dropped.');
}

export function orderIn(r: Reader, { id }: Conflict): Order | undefined {
  return r.all(orders).find(({ conflictId }) => conflictId === id);
}

export function openOrder(r: Reader, orderId: number): Order {
  return (
    r.all(orders).find(({ id }) => id === orderId) ?? refuseStale('That order has been rolled, revised or dropped.')
  );
}

/** Those who have a stance in a conflict: the living crew but the commander, and only in a ship conflict. */
export function sideTakers(r: Reader, { kind, rollerId }: Conflict): Member[] {
  return kind === 'ship' ? ableCrew(r).filter(({ id }) => id !== rollerId) : [];
}

export function tallyOf(r: Reader, conflict: Conflict): Tally {
  const orderId = orderIn(r, conflict)?.id;
  const taken = r.all(stances).filter((stance) => stance.orderId === orderId);
  return sideTakers(r, conflict).map(({ id, sheet }) => ({
    characterId: id,
    side: taken.find(({ characterId }) => characterId === id)?.side ?? sheet.standingStance,
  }));
}

export function countSides(tally: Tally): { support: number; dispute: number } {
  const count = (...sides: Side[]): number => tally.filter(({ side }) => side && sides.includes(side)).length;
  return { support: count('support'), dispute: count('dispute', 'refuse') };
}

/** The roll as it would be made now. Both the odds on a card and the roll itself come from here. */
export function checkOf(r: Reader, conflict: Conflict, tally = tallyOf(r, conflict)): Check<Outcome> {
  const { kind, post, rollerId, type, claims, adjustment } = conflict;
  const { sheet } = memberOf(r, rollerId);
  const held = (): PostName[] => postsKeptBy(r, rollerId).map(({ name }) => name);
  const station =
    kind === 'station' && post ? { ...postOf(r, post), load: loadCost(held(), shipOf(r).lightLoad) } : undefined;
  return checkWith(termsOf({ type, claims, adjustment, sheet, station, stances: countSides(tally) }));
}

export function rollOf({ face, terms }: Conflict): Roll<Outcome> | undefined {
  return face === null ? undefined : read(checkWith(terms), [face]);
}

export function closeOrder(t: Table, conflict: Conflict): void {
  const order = orderIn(t, conflict);
  if (!order) return;
  Object.assign(order, { tally: tallyOf(t, conflict), closed: true });
  t.remove(stances, ...t.all(stances).filter(({ orderId }) => orderId === order.id));
}

export function checkAdjustment(adjustment: number, reason: string): void {
  if (Math.abs(adjustment) > MAX_ADJUSTMENT) refuse('An adjustment runs from −3 to +3.', 'Pick a smaller one.');
  if (adjustment !== 0 && !reason)
    refuse('An adjustment needs its reason.', 'Say why in “reason”, for the table to see.');
}

/** What a conflict does to crew and ship is public, so it cannot be played where only some can look. */
export function checkInTheOpen({ place }: Table): void {
  if (place?.aside) refuse('A conflict is played before the whole table.', 'Do this outside the private thread.');
}
