import type { Seen } from '../../engine/seen.ts';
import { listed } from '../../engine/text.ts';
import {
  conflicts,
  countSides,
  type Order,
  orderIn,
  orders,
  type Side,
  STANCES,
  type Tally,
  tallyOf,
} from '../../games/after-the-end/conflict.ts';
import {
  deciding,
  disputed,
  ordered,
  overrule,
  sided,
  THUMBS,
  takeStance,
  takingSides,
  yetToSide,
} from '../../games/after-the-end/responding.ts';
import type { Button, Card } from '../kit/card.ts';
import { bold, joined, type Md, md, quote, reminder } from '../kit/markdown.ts';
import { on, owing, type Part, telling } from '../kit/parts.ts';
import { reviseForm, rollAnyway, rollAtOnce, takeSide } from './controls.ts';
import { oddsLine } from './odds.ts';
import { conflictName, pingPlayers } from './wording.ts';

const SIDES: Record<Side, string> = {
  support: `${THUMBS.support} Support`,
  dispute: `${THUMBS.dispute} Dispute`,
  neutral: 'Neutral',
  refuse: '✋ Refusing the order',
};

/** With `closed`, silence has become neutral. */
export function tallyLines(tally: Tally, closed: boolean, seen: Seen): Md[] {
  return STANCES.flatMap((side) => {
    const takers = tally.filter((each) => (each.side ?? (closed && 'neutral')) === side);
    return takers.length > 0
      ? md`${SIDES[side]}: ${listed(takers.map(({ characterId }) => seen.name(characterId)))}`
      : [];
  });
}

const sideButtons = (orderId: number): Button[] => [
  takeSide.button('Support', { orderId, side: 'support' }, 'success'),
  takeSide.button('Dispute', { orderId, side: 'dispute' }, 'danger'),
  takeSide.button('Neutral', { orderId, side: 'neutral' }),
  takeSide.button('Refuse the order', { orderId, side: 'refuse' }),
];

const commanderButtons = (orderId: number): Button[] => [
  rollAnyway.button('Roll', { orderId }, 'primary'),
  reviseForm.button('Revise', { orderId }),
];

function whileOpen({ id: orderId, conflictId }: Order, seen: Seen): Pick<Card, 'next' | 'buttons'> {
  const conflict = seen.get(conflicts, conflictId);
  const tally = tallyOf(seen, conflict);
  const silent = yetToSide(seen, conflict).map(({ id }) => id);
  const [roll, revise] = countSides(tally).dispute > 0 ? commanderButtons(orderId) : [];
  const call =
    silent.length > 0
      ? md`${pingPlayers(silent, seen)} React ${THUMBS.support} or ${THUMBS.dispute}, or press a button.`
      : md`${bold(seen.name(conflict.rollerId))} decides whether to roll or revise. Stances can change until then.`;
  return {
    next: joined([...tallyLines(tally, false, seen), oddsLine(conflict, seen), call], '\n'),
    buttons: [
      ...sideButtons(orderId),
      silent.length === 0 && roll,
      revise,
      rollAtOnce.button('Roll now', { batchId: conflict.batchId }),
    ],
  };
}

export const stanceParts: Part[] = [
  telling(
    ordered,
    (given, seen) => {
      const order = seen.find(orders, given.subject);
      const title = md`${seen.name(given.rollerId)} ${given.revised ? 'revises the' : 'gives an'} order`;
      const lines = [md`-# ${conflictName(given)}`, quote(seen.prose(given.approachId))];
      if (order && !order.closed) return { tone: 'ask', title, lines, ...whileOpen(order, seen) };
      return { title, lines: [...lines, ...tallyLines(order?.tally ?? [], true, seen)], settled: true };
    },
    { reactions: Object.values(THUMBS) },
  ),
  telling(sided, ({ characterId, side }, seen) => ({
    lines: [md`${seen.name(characterId)}’s stance: ${side ? SIDES[side] : 'withdrawn'}`],
  })),
  on(takeSide, (ctx, stance) =>
    ctx.play(takeStance, stance, (seen) => {
      const open = seen.all(orders).some(({ id }) => id === stance.orderId);
      const card = { lines: [md`Your stance: **${SIDES[stance.side]}**. It can change until the roll.`] };
      return ctx.onPrivateMessage && open && { ...card, buttons: sideButtons(stance.orderId) };
    }),
  ),
  on(rollAnyway, (ctx, { orderId }) => ctx.play(overrule, orderId)),
  telling(disputed, ({ orderId, rollerId }, seen) => {
    const order = seen.all(orders).find(({ id }) => id === orderId);
    const call = md`${pingPlayers([rollerId], seen)} Roll it anyway, or revise it and ask again.`;
    return {
      tone: 'mixed',
      lines: [md`${bold(seen.name(rollerId))}’s order is disputed.`],
      next: order && joined([oddsLine(seen.get(conflicts, order.conflictId), seen), call], '\n'),
      buttons: order ? commanderButtons(orderId) : [],
    };
  }),

  owing(takingSides, ({ subject }, seen) => {
    const conflict = seen.get(conflicts, seen.get(orders, subject).conflictId);
    return {
      what: md`take a stance on ${seen.name(conflict.rollerId)}’s order`,
      brief: () => [reminder(seen.prose(conflict.approachId)), oddsLine(conflict, seen)],
      buttons: sideButtons(subject),
    };
  }),
  owing(deciding, ({ subject }, seen) => {
    const conflict = seen.get(conflicts, subject);
    return {
      what: md`roll the disputed order, or revise it`,
      brief: () => [reminder(seen.prose(conflict.approachId)), oddsLine(conflict, seen)],
      buttons: commanderButtons(orderIn(seen, conflict)?.id ?? 0),
    };
  }),
];
