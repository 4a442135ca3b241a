import { gmAnd } from '../../engine/audience.ts';
import { ownCharacter } from '../../engine/characters.ts';
import { roll, sum } from '../../engine/check.ts';
import { event } from '../../engine/events.ts';
import { move } from '../../engine/move.ts';
import type { Notation } from '../../engine/notation.ts';
import { refuse, refuseStale } from '../../engine/refusal.ts';
import type { Reader } from '../../engine/rows.ts';
import { gm, gmSeat } from '../../engine/seats.ts';
import { afterRoll, endTurn } from '../../engine/spotlight.ts';
import type { Table } from '../../engine/table.ts';
import type { Step } from '../../engine/waits.ts';
import { setOwed } from './debts.ts';
import { checkCanRoll, checkInTheOpen, inParty, ownInParty, sheets, statLocks } from './sheets.ts';
import { STATS, type Stat } from './stats.ts';
import {
  addTest,
  audienceOf,
  type Basis,
  basisOf,
  checkOf,
  type Feat,
  MAX_MODIFIER,
  type Test,
  tests,
  weightOf,
} from './tests.ts';

export const MAX_STAKES = 1500;
const MAX_ASKED = 3;
/** When a character rolls on and on, only this many of their latest tests stay open to help. */
const MAX_FRESH = 3;

/** A test as it stood at one moment: its odds while it has no `faces`, and then its result. */
export interface Reading extends Basis {
  testId: number;
  characterId: number;
  faces: readonly number[] | null;
}

interface Rolled extends Reading {
  how: 'asked' | 'unasked' | 'by-mc';
  secret: boolean;
  stakesId: number | null;
  commentId: number | null;
  /** The table was not waiting on the MC already. */
  ping: boolean;
}

/** Its subject is the request. */
export const testsAsked = event<{ subject: number; stakesId: number | null; asked: Reading[] }>('tests-asked', {
  live: true,
});
export const testRolled = event<Rolled>('test-rolled');
export const testsWithdrawn = event<{ characterIds: number[] }>('tests-withdrawn');

export function readingOf(r: Reader, test: Test): Reading {
  return { testId: test.id, characterId: test.characterId, faces: test.faces, ...basisOf(r, test) };
}

export function awaited(r: Reader): Test[] {
  return r.all(tests).filter(({ faces }) => !faces);
}

/** Throws a test's dice and notes what the MC owes for them. */
export function throwFor(t: Table, test: Test): void {
  const { characterId, seatId } = test;
  Object.assign(test, basisOf(t, test));
  const { faces, outcome } = roll(checkOf(test), t.dice);
  // Neither a secret test nor a roll of Leverage can be swayed.
  Object.assign(test, { faces, closed: test.secret || !test.stat });
  setOwed(t, test, weightOf(outcome, test));
  if (test.forward) t.get(sheets, characterId).forward = false;
  if (!t.find(statLocks, characterId)) t.add(statLocks, { seatId }, characterId);
}

function rollAndTell(t: Table, test: Test, how: Rolled['how'], comment = ''): void {
  const firstNewId = t.nextId;
  throwFor(t, test);
  const newlyOwed = (test.debtId ?? 0) >= firstNewId;
  const ping = !test.secret && how !== 'by-mc' && (newlyOwed || gmSeat(t).spotlight !== 'handed');
  if (!test.secret) {
    const earlier = t.all(tests).filter((each) => each.characterId === test.characterId && each.faces && each !== test);
    for (const old of earlier.slice(0, 1 - MAX_FRESH)) old.closed = true;
    afterRoll(t, test.seatId);
  }
  const audience = audienceOf(t, test);
  const commentId = comment ? t.write(comment, audience) : null;
  const { secret, stakesId } = test;
  t.tell(testRolled, audience, { how, secret, stakesId, commentId, ping, ...readingOf(t, test) });
}

function withdraw(t: Table, asked: readonly Test[]): void {
  const [first] = asked;
  if (!first) refuseStale('Nobody owes that roll now.');
  for (const test of asked) test.closed = true;
  const audience = first.secret ? gmAnd(...asked.map(({ seatId }) => seatId)) : 'table';
  t.tell(testsWithdrawn, audience, { characterIds: asked.map(({ characterId }) => characterId) });
}

/** Its subject is the test that was asked for. */
export const rolling: Step = {
  name: 'roll-test',
  rollFor: (t, testId) => rollAndTell(t, t.get(tests, testId), 'by-mc'),
  drop: (t, testId) => withdraw(t, [t.get(tests, testId)]),
};

interface Request {
  characterIds: readonly number[];
  test: Stat | Feat;
  stakes?: string | undefined;
  modifier?: number | undefined;
}

export const askRoll = move('a request for a roll', 'undoable', (t, request: Request) => {
  const mc = gm(t, 'ask for a roll');
  const { characterIds, test, stakes, modifier = 0 } = request;
  const what = test === 'fork' || test === 'merge' ? { stat: 'savvy' as const, feat: test } : { stat: test };
  if (what.feat) checkInTheOpen(t, `test a ${test}`);
  const named = characterIds.map((id) => inParty(t, id));
  const rollers = named.filter(({ id }) => named.length === 1 || !t.get(sheets, id).takenOut);
  if (rollers.length === 0) refuse('Nobody in the party can roll.', 'See /status for who is in play.');
  for (const roller of rollers) {
    checkCanRoll(t, roller);
    if (awaited(t).filter(({ characterId }) => characterId === roller.id).length >= MAX_ASKED) {
      refuse(`${roller.name} owes ${MAX_ASKED} rolls already.`, 'Wait for one, or press Withdraw on its card.');
    }
  }

  const seatIds = rollers.map(({ seatId }) => seatId);
  const audience = t.place?.aside ? { ...gmAnd(...seatIds), here: true as const } : 'table';
  const requestId = t.newId();
  const stakesId = stakes ? t.write(stakes, audience) : null;
  if (audience === 'table') endTurn(t, mc);
  const asked = rollers.map(({ id: characterId, seatId }) =>
    readingOf(t, addTest(t, { characterId, seatId, ...what, modifier, requestId, stakesId })),
  );
  t.tell(testsAsked, audience, { subject: requestId, stakesId, asked });
});

export const withdrawRequest = move('a withdrawn request', 'undoable', (t, requestId: number) => {
  gm(t, 'withdraw a request');
  const asked = awaited(t).filter((test) => test.requestId === requestId);
  withdraw(t, asked);
});

export const rollAsked = move('a roll', 'undoable', (t, requestId: number) => {
  const { id, name } = ownCharacter(t, 'roll a test');
  const test = awaited(t).find((each) => each.requestId === requestId && each.characterId === id);
  rollAndTell(t, test ?? refuseStale(`That roll is not waiting on ${name}.`), 'asked');
});

function readTyped({ handfuls, numbers, stats }: Notation): { stat: Stat; extra: number } {
  const stat = STATS.find((name) => name === stats[0]);
  if (!stat || stats.length > 1) refuse('A test takes one stat.', 'Try /roll canny, or canny+1.');
  const dice = sum(handfuls.map(({ count }) => count));
  if (dice > 0 && (dice !== 2 || handfuls.some(({ sides, sign }) => sides !== 6 || sign < 0))) {
    refuse('A stat is rolled with 2d6.', `Try /roll ${stat}, or leave the stat out for plain dice.`);
  }
  const extra = sum(numbers);
  if (Math.abs(extra) > MAX_MODIFIER) refuse(`A test’s modifier is within ±${MAX_MODIFIER}.`, `Try /roll ${stat}+1.`);
  return { stat, extra };
}

/** Answers the oldest request that fits, or else rolls unasked. A private roll cannot answer an open request. */
export const rollTyped = move(
  'a roll',
  'undoable',
  (t, { notation, secret }: { notation: Notation | undefined; secret: boolean }) => {
    const character = ownInParty(t, 'roll a stat');
    checkCanRoll(t, character);
    const typed = notation && readTyped(notation);
    const inPrivate = secret || t.place?.aside === true;
    const mine = awaited(t).filter((test) => test.characterId === character.id && (!typed || test.stat === typed.stat));
    const asked = mine.find((test) => test.secret === inPrivate) ?? mine.find((test) => test.secret);
    if (asked) {
      asked.extra = typed?.extra ?? 0;
      if (secret) asked.threadId = null;
      return rollAndTell(t, asked, 'asked', notation?.comment);
    }
    if (!typed && mine.length > 0) refuse('The MC asked for that roll in the open.', 'Press Roll on the request.');
    if (!typed) refuse('No roll is asked of you.', 'Name a stat to roll unasked, as in /roll canny.');
    const test = addTest(t, { characterId: character.id, seatId: character.seatId, ...typed, secret });
    rollAndTell(t, test, 'unasked', notation?.comment);
  },
);
