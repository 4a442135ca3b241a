// What the random moves of both games share. `desk` is as in desk.ts, and a move is `{ who, move, input }`.
import { begin } from '../../src/engine/campaign.ts';
import { party, retire } from '../../src/engine/characters.ts';
import { unstall } from '../../src/engine/deadlines.ts';
import { answerKnock, handOver, join, leave, setAway } from '../../src/engine/seating.ts';
import { gmSeat } from '../../src/engine/seats.ts';
import { pass } from '../../src/engine/turns.ts';
import { waits } from '../../src/engine/waits.ts';

export function chance({ random }) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  return {
    pick,
    some: (items) => items.filter(() => random() < 0.3),
    often: (odds = 0.5) => random() < odds,
    name: () => `Hand ${Math.floor(random() * 1e6)}`,
  };
}

/** Someone comes, goes, retires or takes over, or the GM rules on an overdue wait. */
export function upheaval(desk, people) {
  const { pick } = chance(desk);
  const [who, gm] = [pick(people), gmSeat(desk.seen()).userId];
  const waitId = pick(desk.rows(waits).filter(({ overdue }) => overdue))?.id ?? 0;
  const [mover, move, input] = pick([
    [who, leave],
    [who, join],
    [who, join],
    [who, setAway, { until: desk.now() + pick([5, 100]) * 3_600_000 }],
    [who, setAway, { until: null }],
    [who, retire, pick(party(desk.seen()))?.id ?? 0],
    [gm, handOver, { userId: who, name: who }],
    [gm, unstall, { waitId, remedy: pick(['rollFor', 'drop']) }],
  ]);
  return { who: mover, move, input };
}

/** The move and input that end each of the steps that both games have. */
export function tableAnswers(subject) {
  return {
    begin: [begin],
    admit: [answerKnock, { seatId: subject, admit: true }],
    stall: [unstall, { waitId: subject, remedy: 'extend' }],
    narrate: [pass],
    turn: [pass],
  };
}
