import { event } from '../../engine/events.ts';
import { move } from '../../engine/move.ts';
import { refuse, refuseGone, refuseStale } from '../../engine/refusal.ts';
import { gm, gmSeat, seated, seats } from '../../engine/seats.ts';
import { endTurn } from '../../engine/spotlight.ts';
import type { Asker, Table } from '../../engine/table.ts';
import { aids, lapse } from './aids.ts';
import { changeSanity } from './counters.ts';
import { debtOn, debts, setOwed } from './debts.ts';
import { inParty, sheets } from './sheets.ts';
import { sanityCharge } from './stats.ts';
import { audienceOf, type Basis, outcomeOf, type Test, tests, type Weight } from './tests.ts';

export const MAX_NARRATION = 3000;

interface Word {
  testId: number;
  text: string;
}

interface Said {
  testId: number;
  characterId: number;
  textId: number | null;
}

export const playerPrompted = event<Said>('player-prompted');
export const promptAnswered = event<Said & { owes: Weight | null }>('prompt-answered');
export const moveMade = event<Said & { weight: Weight }>('mc-move-made');
export const debtCleared = event<{ characterId: number; count: number }>('mc-moves-made');

/** A test whose dice have fallen, for the MC. `deed` completes "Only the MC can …". */
export function rolledTest(asker: Asker, testId: number, deed: string): Test {
  gm(asker, deed);
  const test = asker.get(tests, testId);
  const sealed = test.secret && test.id < asker.campaign.gmReadsFrom;
  if (sealed || !test.faces) refuseGone();
  inParty(asker, test.characterId);
  return test;
}

export function owingTest(asker: Asker, testId: number): { test: Test; weight: Weight } {
  const test = rolledTest(asker, testId, 'make a move');
  return { test, weight: (debtOn(asker, test) && test.owes) ?? refuseStale('No move is owed for that roll.') };
}

export function promptedTest(asker: Asker, testId: number): Test {
  const seat = seated(asker);
  const test = asker.get(tests, testId);
  if (test.seatId !== seat.id) refuseStale('That question is for whoever rolled.');
  if (!test.prompted) refuseStale('That has been answered.');
  inParty(asker, test.characterId);
  return test;
}

/** The Sanity that the MC may charge for a test, which is 0 unless it was a low roll to fork or merge. */
export function chargeFor(test: Basis & Pick<Test, 'faces'>): number {
  return test.feat && outcomeOf(test) === 'low' ? sanityCharge(test.strategy, test.rating) : 0;
}

/** Once the MC has acted on a result, not even help that was offered in time can change it. */
function letStand(t: Table, test: Test): void {
  test.closed = true;
  for (const aid of t.all(aids)) if (aid.testId === test.id) lapse(t, aid);
}

function said(t: Table, test: Test, text: string): Said {
  return { testId: test.id, characterId: test.characterId, textId: text ? t.write(text, audienceOf(t, test)) : null };
}

/** The question hands the player the spotlight, so any post of theirs answers it. */
export const promptPlayer = move('the MC’s question', 'undoable', (t, { testId, text }: Word) => {
  const test = rolledTest(t, testId, 'say what a roll brings');
  letStand(t, test);
  test.prompted = true;
  if (!test.secret && t.campaign.phase === 'playing') {
    endTurn(t, gmSeat(t));
    t.get(seats, test.seatId).spotlight = 'handed';
  }
  t.tell(playerPrompted, audienceOf(t, test), said(t, test, text));
});

export const answerPrompt = move('an answer to the MC', 'undoable', (t, { testId, text }: Word) => {
  const test = promptedTest(t, testId);
  test.prompted = false;
  if (!test.secret && t.campaign.phase === 'playing') {
    endTurn(t, seated(t));
    gmSeat(t).spotlight = 'handed';
  }
  t.tell(promptAnswered, audienceOf(t, test), { ...said(t, test, text), owes: debtOn(t, test) ? test.owes : null });
});

/** With no text it only marks the move made, which may be tidying up, so the MC's turn goes on. */
export const makeMove = move('an MC’s move', 'undoable', (t, { testId, text }: Word) => {
  const { test, weight } = owingTest(t, testId);
  letStand(t, test);
  setOwed(t, test, null);
  if (text && !test.secret) endTurn(t, gmSeat(t));
  t.tell(moveMade, audienceOf(t, test), { ...said(t, test, text), weight });
});

/** `count` is what the MC saw, so that a move owed since then is not swept away with the rest. */
export const clearDebt = move(
  'the MC’s moves, all marked made',
  'undoable',
  (t, { debtId, count }: { debtId: number; count: number }) => {
    gm(t, 'mark moves made');
    const debt = t.all(debts).find(({ id }) => id === debtId) ?? refuseStale('Those moves have been made.');
    if (debt.hard + debt.regular !== count) refuseStale('The moves owed have changed since then.');
    const swayed = t.all(aids).flatMap(({ testId }) => t.find(tests, testId ?? 0) ?? []);
    for (const test of [...t.all(tests), ...swayed]) if (test.debtId === debtId) letStand(t, test);
    debt.closed = true;
    t.tell(debtCleared, debt.secret ? t.audienceOfRoll(debt.seatId, true) : 'table', {
      characterId: debt.characterId,
      count,
    });
  },
);

export const chargeSanity = move('a charge of Sanity', 'undoable', (t, testId: number) => {
  const test = rolledTest(t, testId, 'charge Sanity');
  if (test.charged) refuseStale('That roll has been charged for.');
  const charge = chargeFor(test) || refuse('That roll costs no Sanity now.', 'Use /track sanity to take some anyway.');
  letStand(t, test);
  test.charged = true;
  changeSanity(t, t.get(sheets, test.characterId), -charge);
  return test.characterId;
});
