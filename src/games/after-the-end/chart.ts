import type { Check, Term } from '../../engine/check.ts';
import { type ConflictType, type Numbers, QUESTIONS, type Question } from './crew.ts';

export const MAX_ADJUSTMENT = 3;
const ADJUSTMENT = 'adjustment';

export type Outcome = 'no-and' | 'no' | 'yes-but' | 'yes' | 'yes-and';
/** An injury or damage is `light`; a death or a station's failure is `grave`. */
export type Severity = 'light' | 'grave';

const BANDS: Check<Outcome>['bands'] = [
  { outcome: 'no-and', from: Number.NEGATIVE_INFINITY },
  // The game's own chart skips 0, and a gap should not kill anyone.
  { outcome: 'no', from: 0 },
  { outcome: 'yes-but', from: 4 },
  { outcome: 'yes', from: 7 },
  { outcome: 'yes-and', from: 11 },
];

/** The outcomes of a BODY conflict that do harm. */
export const HARMFUL: Record<Severity, readonly Outcome[]> = { light: ['no', 'yes-but'], grave: ['no-and'] };

/** All that bears on a roll. */
interface Factors {
  type: ConflictType;
  sheet: Numbers & { injuries: number };
  claims: readonly Question[];
  adjustment: number;
  station?: { name: string; rating: number; damage: number; load: number } | undefined;
  stances?: { support: number; dispute: number } | undefined;
}

export function checkWith(terms: readonly Term[]): Check<Outcome> {
  return { dice: [6], terms, bands: BANDS };
}

export function termsOf({ type, sheet, claims, adjustment, station, stances }: Factors): Term[] {
  const rating =
    station && station.rating > sheet[type]
      ? { name: station.name, value: station.rating }
      : { name: type.toUpperCase(), value: sheet[type] };
  const others = [
    ...QUESTIONS.filter((question) => claims.includes(question)).map((name) => ({ name, value: sheet[name] })),
    { name: 'support', value: stances?.support ?? 0 },
    { name: 'dispute', value: -(stances?.dispute ?? 0) },
    { name: 'stations held', value: -(station?.load ?? 0) },
    { name: 'damage', value: -(station?.damage ?? 0) },
    { name: sheet.injuries === 1 ? 'injury' : 'injuries', value: -sheet.injuries },
    { name: ADJUSTMENT, value: adjustment },
  ];
  return [rating, ...others.filter(({ value }) => value !== 0)];
}

/** A roll's terms after the EM's second thoughts. Nothing that has happened since the roll comes into it. */
export function amendedTerms(terms: readonly Term[], struck: readonly string[], adjustment: number): Term[] {
  const kept = terms.filter(({ name }) => name !== ADJUSTMENT && !struck.includes(name));
  return adjustment === 0 ? kept : [...kept, { name: ADJUSTMENT, value: adjustment }];
}

export function severityOf(type: ConflictType, outcome: Outcome): Severity | undefined {
  if (type !== 'body') return undefined;
  return (['light', 'grave'] as const).find((severity) => HARMFUL[severity].includes(outcome));
}

export function leadsOn(type: ConflictType, outcome: Outcome): boolean {
  return type !== 'body' && outcome !== 'yes' && outcome !== 'yes-and';
}
