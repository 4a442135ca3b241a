import { characters } from '../../engine/characters.ts';
import { type Roll, read, roll } from '../../engine/check.ts';
import { event } from '../../engine/events.ts';
import { move } from '../../engine/move.ts';
import { refuse, refuseStale } from '../../engine/refusal.ts';
import type { Reader } from '../../engine/rows.ts';
import { gm, gmSeat } from '../../engine/seats.ts';
import { afterRoll } from '../../engine/spotlight.ts';
import type { Asker, Table } from '../../engine/table.ts';
import type { Need, Step } from '../../engine/waits.ts';
import { amendedTerms, checkWith, type Outcome, type Severity, severityOf } from './chart.ts';
import {
  type Conflict,
  checkAdjustment,
  checkOf,
  closeOrder,
  conflicts,
  type Heading,
  headingOf,
  rollOf,
  type Tally,
  tallyOf,
  unrolledIn,
} from './conflict.ts';
import { ableCrew, checkAble, memberOf, type Question } from './crew.ts';
import { checkTarget, drawTarget, type Harm, harmed, inflict, type Target, takeBack, targets } from './harm.ts';

export interface Result extends Heading, Pick<Conflict, 'rollerId' | 'reasonId' | 'harm'> {
  conflictId: number;
  roll: Roll<Outcome>;
  /** The harm's target was drawn by lot. */
  drawn: boolean;
}

export const rolled = event<Result & { approachId: number | null; tally: Tally; byEm: boolean }>('conflict-rolled');
export const readAgain = event<Result & { struck: Question[]; undone: Harm | null }>('conflict-read-again');
export const amended = event<Heading & Pick<Conflict, 'rollerId' | 'adjustment' | 'reasonId'> & { struck: Question[] }>(
  'conflict-amended',
);

/** The EM picks or draws where a ship conflict's harm falls. Its subject is the conflict. */
export const aiming: Step = { name: 'aim-harm' };

/** The harm that a roll has earned and that has yet to fall on anything. */
function harmOwed(r: Reader, conflict: Conflict): Severity | undefined {
  const outcome = rollOf(conflict)?.outcome;
  const owed = outcome && conflict.harm === null && !conflict.closed ? severityOf(conflict.type, outcome) : undefined;
  return owed && conflict.kind === 'ship' && targets(r).length > 0 ? owed : undefined;
}

function suffer(t: Table, conflict: Conflict, result: Roll<Outcome>): Result {
  const severity = conflict.harm ? undefined : severityOf(conflict.type, result.outcome);
  const drawn = severity !== undefined && conflict.target === 'random';
  // Kept, so that reading the die again never draws again.
  if (drawn) conflict.target = drawTarget(t, t.dice) ?? null;
  const target = targets(t).find((each) => each === conflict.target);
  if (severity && target !== undefined) conflict.harm = inflict(t, target, severity);
  const { id: conflictId, rollerId, reasonId, harm } = conflict;
  return { ...headingOf(conflict), conflictId, rollerId, reasonId, harm, roll: result, drawn };
}

export function rollConflict(t: Table, conflict: Conflict, byEm = false): void {
  const { seat, sheet } = checkAble(memberOf(t, conflict.rollerId));
  const tally = tallyOf(t, conflict);
  const result = roll(checkOf(t, conflict, tally), t.dice);
  closeOrder(t, conflict);
  Object.assign(conflict, { stage: 'rolled', face: result.faces[0], terms: result.terms });
  sheet.rolls++;
  t.tell(rolled, 'table', { ...suffer(t, conflict, result), approachId: conflict.approachId, tally, byEm });
  afterRoll(t, seat.id);
}

export const rollNow = move('a roll called by the EM', 'undoable', (t, batchId: number) => {
  gm(t, 'roll at once');
  const batch = unrolledIn(t, batchId);
  const ready = batch.filter(({ rollerId }) => ableCrew(t).some(({ id }) => id === rollerId));
  // With nobody able, trying the first gives the reason.
  for (const conflict of ready.length > 0 ? ready : batch) rollConflict(t, conflict, true);
});

export function amendable(asker: Asker, conflictId: number): Conflict {
  gm(asker, 'amend a conflict');
  const conflict = asker.get(conflicts, conflictId);
  const { stage, harm } = conflict;
  if (stage === 'dropped') refuseStale('That conflict was dropped.');
  if (stage === 'narrated')
    refuse('You have narrated since, so that roll stands.', 'Mend any harm with /crew heal or /ship repair.');
  if (typeof harm?.target === 'number' && asker.get(characters, harm.target).fate === 'dead') {
    refuse('You have confirmed the death, so that roll stands.', 'Take the death back with /undo first.');
  }
  return conflict;
}

export const amend = move(
  'an amendment of a conflict',
  'undoable',
  (t, input: { conflictId: number; strike: readonly Question[]; adjustment: number; reason: string }) => {
    const { adjustment, reason } = input;
    const conflict = amendable(t, input.conflictId);
    const struck = conflict.claims.filter((question) => input.strike.includes(question));
    checkAdjustment(adjustment, reason);
    if (struck.length === 0 && adjustment === conflict.adjustment) {
      refuse('That changes nothing.', 'Strike an answer, or pick another adjustment.');
    }
    const reasonId = t.rewrite(conflict.reasonId, adjustment === 0 ? '' : reason);
    Object.assign(conflict, { adjustment, reasonId, claims: conflict.claims.filter((each) => !struck.includes(each)) });
    if (conflict.face === null) {
      return t.tell(amended, 'table', {
        ...headingOf(conflict),
        rollerId: conflict.rollerId,
        adjustment,
        reasonId,
        struck,
      });
    }

    conflict.terms = amendedTerms(conflict.terms, struck, adjustment);
    const result = read(checkWith(conflict.terms), [conflict.face]);
    const undone = conflict.harm?.severity === severityOf(conflict.type, result.outcome) ? null : conflict.harm;
    if (undone) {
      takeBack(t, undone);
      conflict.harm = null;
    }
    t.tell(readAgain, 'table', { ...suffer(t, conflict, result), struck, undone });
  },
);

export function toAim(asker: Asker, conflictId: number): { conflict: Conflict; severity: Severity } {
  gm(asker, 'say where the harm falls');
  const conflict = asker.get(conflicts, conflictId);
  return { conflict, severity: harmOwed(asker, conflict) ?? refuseStale('That conflict has no harm left to place.') };
}

export const aim = move(
  'the target of a harm',
  'undoable',
  (t, input: { conflictId: number; at: Target | 'random' }) => {
    const { conflict, severity } = toAim(t, input.conflictId);
    const drawn = input.at === 'random';
    const target =
      (input.at === 'random' ? drawTarget(t, t.dice) : input.at) ?? refuseStale('Nothing is left to harm.');
    checkTarget(t, target);
    conflict.target = target;
    conflict.harm = inflict(t, target, severity);
    t.tell(harmed, 'table', { harm: conflict.harm, drawn });
  },
);

export function letRollsStand(t: Table): void {
  for (const conflict of t.all(conflicts)) if (conflict.stage === 'rolled') conflict.stage = 'narrated';
}

export function closeNarrated(t: Table): void {
  for (const conflict of t.all(conflicts)) {
    if (conflict.stage === 'narrated' && !harmOwed(t, conflict)) conflict.closed = true;
  }
}

export function aimNeeds(t: Table): Need[] {
  const unplaced = t.all(conflicts).filter((conflict) => harmOwed(t, conflict));
  return unplaced.map(({ id }) => ({ step: aiming, subject: id, seatId: gmSeat(t).id }));
}
