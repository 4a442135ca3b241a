import type { Reader, Rows } from '../../engine/rows.ts';
import type { Seen } from '../../engine/seen.ts';
import type { Table } from '../../engine/table.ts';
import type { Step } from '../../engine/waits.ts';
import { isInOn, type Test, tests, type Weight } from './tests.ts';

/**
 * The moves that the MC owes one character. Their tests can close while it stays open, so a thousand unanswered
 * rolls are still one row and one line on the board. Secret tests have a tally of their own.
 */
export interface Debt extends Record<Weight, number> {
  id: number;
  characterId: number;
  seatId: number;
  secret: boolean;
  /** It counts no test with a higher id. As a mere bound it has no name in `Id`, which undo would follow. */
  countsUpTo: number | null;
  closed: boolean;
}

export const debts: Rows<Debt> = { name: 'debts', sight: (row, viewer) => (isInOn(viewer, row) ? row : undefined) };

/** Its subject is a debt. */
export const mcMove: Step = { name: 'mc-move' };

export function debtOn(r: Reader, { debtId }: Test): Debt | undefined {
  const debt = debtId === null ? undefined : r.get(debts, debtId);
  return debt?.closed ? undefined : debt;
}

/** The newest test that a debt counts. */
export function testBehind(r: Seen, debtId: number): Test | undefined {
  const open = r.all(tests).findLast((test) => test.debtId === debtId);
  return open ?? r.history(tests, { debtId }, 1, r.find(debts, debtId)?.countsUpTo ?? 0)[0];
}

function debtFor(t: Table, { characterId, seatId, secret }: Test): Debt {
  const open = t.all(debts).find((debt) => debt.characterId === characterId && debt.secret === secret);
  return open ?? t.add(debts, { characterId, seatId, secret, countsUpTo: null, regular: 0, hard: 0, closed: false });
}

/** Makes a test owe this move, or none, in place of whatever it owed. */
export function setOwed(t: Table, test: Test, weight: Weight | null): void {
  const old = debtOn(t, test);
  if (old && test.owes) old[test.owes]--;
  const debt = weight && debtFor(t, test);
  if (debt && weight) {
    debt[weight]++;
    debt.countsUpTo = Math.max(debt.countsUpTo ?? 0, test.id);
  }
  Object.assign(test, { owes: weight, debtId: debt?.id ?? null });
  if (old && old.hard + old.regular === 0) old.closed = true;
}
