import { event } from '../../engine/events.ts';
import { move } from '../../engine/move.ts';
import type { Reacted } from '../../engine/reactions.ts';
import { refuse, refuseStale } from '../../engine/refusal.ts';
import type { Reader } from '../../engine/rows.ts';
import { isPresent } from '../../engine/seats.ts';
import { endTurn } from '../../engine/spotlight.ts';
import type { Asker, Table } from '../../engine/table.ts';
import { counted } from '../../engine/text.ts';
import type { Need, Step } from '../../engine/waits.ts';
import {
  type Conflict,
  checkInTheOpen,
  closeOrder,
  conflicts,
  countSides,
  type Heading,
  headingOf,
  isUnrolled,
  type Order,
  openOrder,
  orderIn,
  orders,
  type Side,
  type Stance,
  sideTakers,
  stances,
  tallyOf,
  unrolledIn,
} from './conflict.ts';
import { actor, type Member, memberOf, QUESTIONS, type Question } from './crew.ts';
import { drop } from './declaring.ts';
import { rollConflict } from './rolling.ts';

export const MAX_APPROACH = 1000;
export const THUMBS = { support: '👍', dispute: '👎' } as const;

export interface Response {
  approach: string;
  claims: readonly Question[];
}

/** Its subject is the order. */
export const ordered = event<Heading & { subject: number; rollerId: number; approachId: number; revised: boolean }>(
  'order-given',
  { live: true },
);
export const disputed = event<{ orderId: number; rollerId: number }>('order-disputed', { fleeting: true });

/** The order’s card shows it. It is recorded so that /undo can name it. */
export const sided = event<{ characterId: number; side: Side | null }>('stance-taken', { quiet: true, fleeting: true });

const ownRoll: Pick<Step, 'rollFor' | 'drop'> = {
  rollFor: (t, conflictId) => rollConflict(t, t.get(conflicts, conflictId), true),
  drop: (t, conflictId) => drop(t, [t.get(conflicts, conflictId)], 'cancelled'),
};
/** The subject of these two is the conflict. */
export const responding: Step = { name: 'respond', ...ownRoll };
export const deciding: Step = { name: 'roll-or-revise', ...ownRoll };
export const takingSides: Step = {
  name: 'take-stance',
  close(t, orderId) {
    t.get(orders, orderId).lapsed = true;
  },
};

const isDisputed = (r: Reader, conflict: Conflict): boolean => countSides(tallyOf(r, conflict)).dispute > 0;

export function yetToSide(r: Reader, conflict: Conflict): Member[] {
  if (orderIn(r, conflict)?.lapsed) return [];
  const tally = tallyOf(r, conflict);
  return sideTakers(r, conflict).filter(({ seat }, place) => isPresent(seat) && tally[place]?.side === null);
}

export function toRespondTo(asker: Asker, batchId: number): Conflict {
  const batch = unrolledIn(asker, batchId);
  const { id, name } = actor(asker, 'respond to a conflict');
  const conflict = batch.find(({ rollerId }) => rollerId === id);
  if (!conflict) refuseStale(`${name} has no roll to make in that conflict.`);
  if (conflict.stage !== 'asked') refuseStale('You have given your order, and the crew is answering.');
  return conflict;
}

/** The conflict of a disputed order, for the commander who gave it. */
export function toDecideOn(asker: Asker, orderId: number): Conflict {
  const conflict = asker.get(conflicts, openOrder(asker, orderId).conflictId);
  if (memberOf(asker, conflict.rollerId).seat.id !== asker.seat?.id) {
    refuse('Only the commander can roll or revise the order.', 'The EM can press Roll now.');
  }
  actor(asker, 'give an order');
  if (!isDisputed(asker, conflict)) refuse('Nobody disputes the order.', 'It rolls by itself once every stance is in.');
  return conflict;
}

function meet(t: Table, conflict: Conflict, { approach, claims }: Response): void {
  checkInTheOpen(t);
  const claimed = QUESTIONS.filter((question) => claims.includes(question));
  if (claimed.length > conflict.cap) refuse(`The EM allows ${counted(conflict.cap, 'answer')} here.`, 'Claim fewer.');
  const revised = conflict.stage === 'ordered';
  closeOrder(t, conflict);
  const approachId = t.rewrite(conflict.approachId, approach) ?? refuse('Say how you meet it.', 'A line is enough.');
  Object.assign(conflict, { approachId, claims: claimed });
  if (yetToSide(t, conflict).length === 0 && !isDisputed(t, conflict)) {
    rollConflict(t, conflict);
    return;
  }

  const { id: conflictId, rollerId } = conflict;
  conflict.stage = 'ordered';
  endTurn(t, memberOf(t, rollerId).seat);
  const order = t.add(orders, { conflictId, lapsed: false, referred: false, tally: [], closed: false });
  t.tell(ordered, 'table', { ...headingOf(conflict), subject: order.id, rollerId, approachId, revised });
}

export const respond = move('a response to a conflict', 'undoable', (t, input: Response & { batchId: number }) =>
  meet(t, toRespondTo(t, input.batchId), input),
);

export const revise = move('a revised order', 'undoable', (t, input: Response & { orderId: number }) =>
  meet(t, toDecideOn(t, input.orderId), input),
);

export const overrule = move('the commander’s roll', 'undoable', (t, orderId: number) => {
  const conflict = toDecideOn(t, orderId);
  if (yetToSide(t, conflict).length > 0) {
    refuse('Not every stance is in.', 'Wait for the crew, or ask the EM to press Roll now.');
  }
  rollConflict(t, conflict);
});

function stanceOf(t: Table, order: Order, member: Member): Stance | undefined {
  return t.all(stances).find(({ orderId, characterId }) => orderId === order.id && characterId === member.id);
}

function setStance(t: Table, order: Order, member: Member, side: Side, emoji: string): void {
  const stance = stanceOf(t, order, member);
  if (stance?.side === side && stance.emoji === emoji) return;
  t.tell(sided, 'table', { characterId: member.id, side });
  if (stance) Object.assign(stance, { side, emoji });
  else t.add(stances, { orderId: order.id, characterId: member.id, side, emoji });
}

export const takeStance = move('a stance', 'undoable', (t, { orderId, side }: { orderId: number; side: Side }) => {
  const order = openOrder(t, orderId);
  const member = actor(t, 'take a stance');
  if (member.id === t.get(conflicts, order.conflictId).rollerId) {
    refuse('The order is yours, so you take no stance on it.', 'Wait for the crew.');
  }
  setStance(t, order, member, side, '');
});

export function reactToOrder(t: Table, { subject, seat, added, removed }: Reacted): void {
  const order = t.all(orders).find(({ id }) => id === subject);
  const member = order && sideTakers(t, t.get(conflicts, order.conflictId)).find((each) => each.seat.id === seat.id);
  if (!order || !member) return;
  // Two at once were made while the bot was down, and Discord does not say which came last.
  const sides = (['support', 'dispute'] as const).filter((side) => added.includes(THUMBS[side]));
  const stance = stanceOf(t, order, member);
  if (sides[0]) setStance(t, order, member, sides[1] ? 'neutral' : sides[0], added.join(''));
  else if (stance && removed.some((emoji) => stance.emoji.includes(emoji))) {
    t.remove(stances, stance);
    t.tell(sided, 'table', { characterId: member.id, side: null });
  }
}

/** Rolls the first order that the crew has let pass, and says whether there was one. A disputed one is referred. */
export function rollNextOrder(t: Table): boolean {
  for (const order of t.all(orders)) {
    const conflict = t.get(conflicts, order.conflictId);
    if (t.still(() => memberOf(t, conflict.rollerId).sheet.dying || yetToSide(t, conflict).length > 0)) continue;
    if (!isDisputed(t, conflict)) {
      rollConflict(t, conflict);
      return true;
    }
    if (!order.referred) t.tell(disputed, 'table', { orderId: order.id, rollerId: conflict.rollerId });
    order.referred = true;
  }
  return false;
}

export function responseNeeds(t: Table): Need[] {
  return t
    .all(conflicts)
    .filter(isUnrolled)
    .flatMap((conflict) => {
      const { seat, sheet } = memberOf(t, conflict.rollerId);
      if (sheet.dying) return [];
      const order = orderIn(t, conflict);
      const silent = order ? yetToSide(t, conflict) : [];
      if (order && silent.length > 0) {
        return silent.map((member) => ({ step: takingSides, subject: order.id, seatId: member.seat.id }));
      }
      return [{ step: order ? deciding : responding, subject: conflict.id, seatId: seat.id }];
    });
}
