import { characters } from '../../engine/characters.ts';
import { type Dice, draw } from '../../engine/dice.ts';
import { event } from '../../engine/events.ts';
import { move } from '../../engine/move.ts';
import { refuse, refuseStale } from '../../engine/refusal.ts';
import type { Reader } from '../../engine/rows.ts';
import { gm, gmSeat } from '../../engine/seats.ts';
import type { Table } from '../../engine/table.ts';
import type { Need, Step } from '../../engine/waits.ts';
import type { Severity } from './chart.ts';
import { conflicts } from './conflict.ts';
import { ableCrew, crew, memberOf, sheetOf } from './crew.ts';
import { vacate } from './posts.ts';
import { launchedShip, type PostName, postOf, type StationName, shipOf, stations } from './ship.ts';

export const MAX_MARKS_AT_ONCE = 10;

/** A character's id, or a station. */
export type Target = number | StationName;

export interface Harm {
  target: Target;
  severity: Severity;
  /** The target's injuries or damage afterwards. */
  marks: number;
  /** Healed or repaired since, so reading the die again has nothing to take back. */
  mended?: true;
}

/** The character whom it leaves dying, if it does. */
export function dyingFrom(harm: Harm | null): number | undefined {
  return harm?.severity === 'grave' && typeof harm.target === 'number' ? harm.target : undefined;
}

export const harmed = event<{ harm: Harm; drawn: boolean }>('harmed');
/** `saved` is a dying character spared, or a failed station restored. */
export const mended = event<{ mends: { target: Target; marks: number; saved: boolean }[] }>('mended');
export const died = event<{ characterId: number; vacated: PostName[] }>('died');

/** Its subject is the character. */
export const confirmingDeath: Step = { name: 'confirm-death' };

/** A character and a station are hurt alike: by marks that add up, and at worst by being put out of action. */
interface Condition {
  marks: number;
  down: boolean;
}

function conditionOf(r: Reader, target: Target): Condition {
  if (typeof target === 'string') return { marks: postOf(r, target).damage, down: postOf(r, target).failed };
  const sheet = sheetOf(r, target);
  return { marks: sheet?.injuries ?? 0, down: sheet?.dying ?? false };
}

function setCondition(t: Table, target: Target, { marks, down }: Condition): void {
  if (typeof target === 'string') Object.assign(postOf(t, target), { damage: marks, failed: down });
  else Object.assign(sheetOf(t, target) ?? {}, { injuries: marks, dying: down });
}

function pools(r: Reader): Target[][] {
  const working = shipOf(r).stage === 'launched' ? stations(r).filter(({ failed }) => !failed) : [];
  return [ableCrew(r).map(({ id }) => id), working.map(({ name }) => name)].filter(({ length }) => length > 0);
}

/** The living crew and the working stations. */
export function targets(r: Reader): Target[] {
  return pools(r).flat();
}

export function checkTarget(r: Reader, target: Target): void {
  if (targets(r).includes(target)) return;
  if (typeof target === 'number') refuse(`${memberOf(r, target).name} is dying already.`, 'See /status to confirm it.');
  launchedShip(r);
  refuse(`${target} has failed already.`, 'Pick another, or restore it with /ship repair.');
}

/** Crew or station at even odds, then any one of them. */
export function drawTarget(r: Reader, dice: Dice): Target | undefined {
  const [pool = []] = draw(dice, pools(r), 1);
  return draw(dice, pool, 1)[0];
}

export function inflict(t: Table, target: Target, severity: Severity, count = 1): Harm {
  const { marks, down } = conditionOf(t, target);
  const after = severity === 'grave' ? { marks, down: true } : { marks: marks + count, down };
  setCondition(t, target, after);
  return { target, severity, marks: after.marks };
}

/** For a roll that is read again. */
export function takeBack(t: Table, { target, severity, mended }: Harm): void {
  if (mended) return;
  const { marks, down } = conditionOf(t, target);
  setCondition(t, target, severity === 'grave' ? { marks, down: false } : { marks: Math.max(marks - 1, 0), down });
}

function relieve(t: Table, target: Target, marks: number): void {
  setCondition(t, target, { marks, down: false });
  for (const conflict of t.all(conflicts)) {
    const { harm } = conflict;
    if (harm?.target !== target || harm.mended) continue;
    if (harm.severity === 'grave' || marks < harm.marks) conflict.harm = { ...harm, mended: true };
  }
}

export const harmDirectly = move(
  'harm by the EM’s hand',
  'undoable',
  (t, { target, marks, grave }: { target: Target; marks: number; grave: boolean }) => {
    gm(t, 'deal harm');
    checkTarget(t, target);
    t.tell(harmed, 'table', { harm: inflict(t, target, grave ? 'grave' : 'light', marks), drawn: false });
  },
);

/** Takes off some marks, or all, and brings back whatever was dying or had failed. */
export const mend = move(
  'healing or repair',
  'undoable',
  (t, input: { targets: readonly Target[]; marks?: number | undefined }) => {
    gm(t, 'heal and repair');
    const mends = input.targets.flatMap((target) => {
      if (typeof target === 'number') memberOf(t, target);
      const before = conditionOf(t, target);
      const marks = Math.max(before.marks - (input.marks ?? before.marks), 0);
      relieve(t, target, marks);
      return before.down || marks < before.marks ? [{ target, marks, saved: before.down }] : [];
    });
    if (mends.length === 0) refuse('There is no harm there to mend.', 'See /status for who and what is hurt.');
    t.tell(mended, 'table', { mends });
  },
);

export const decideDeath = move(
  'a ruling on a death',
  'undoable',
  (t, { characterId, confirm }: { characterId: number; confirm: boolean }) => {
    gm(t, 'confirm a death');
    const sheet = sheetOf(t, characterId);
    const character = t.get(characters, characterId);
    if (!sheet?.dying || character.fate !== 'active') refuseStale(`${character.name} is not dying.`);
    if (!confirm) {
      relieve(t, characterId, sheet.injuries);
      return t.tell(mended, 'table', { mends: [{ target: characterId, marks: sheet.injuries, saved: true }] });
    }
    sheet.dying = false;
    character.fate = 'dead';
    t.tell(died, 'table', { characterId, vacated: vacate(t, characterId) });
  },
);

export function harmNeeds(t: Table): Need[] {
  const dying = crew(t).filter(({ sheet }) => sheet.dying);
  return dying.map(({ id }) => ({ step: confirmingDeath, subject: id, seatId: gmSeat(t).id }));
}
