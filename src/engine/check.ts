import type { Dice } from './dice.ts';

export interface Term {
  name: string;
  value: number;
}

/** The outcome of every total from `from` up to the next band. */
export interface Band<Outcome> {
  outcome: Outcome;
  from: number;
}

export interface Check<Outcome> {
  /** The sides of each die. */
  dice: readonly number[];
  terms: readonly Term[];
  /** Lowest first. A total under the first band falls in it. */
  bands: readonly [Band<Outcome>, ...Band<Outcome>[]];
}

export interface Roll<Outcome> {
  faces: readonly number[];
  terms: readonly Term[];
  total: number;
  outcome: Outcome;
}

export interface Chance {
  ways: number;
  of: number;
}

export type Odds<Outcome> = (Chance & { outcome: Outcome })[];

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Reads dice that lie on the table already, as when a term changes after the roll. */
export function read<Outcome>({ terms, bands }: Check<Outcome>, faces: readonly number[]): Roll<Outcome> {
  const total = terms.reduce((total, { value }) => total + value, sum(faces));
  const band = bands.findLast(({ from }) => total >= from) ?? bands[0];
  return { faces, terms, total, outcome: band.outcome };
}

export function roll<Outcome>(check: Check<Outcome>, dice: Dice): Roll<Outcome> {
  const faces = check.dice.map((sides) => dice(sides));
  return read(check, faces);
}

/** How many ways the dice can fall to each sum, which is the index. */
function waysToEachSum(dice: readonly number[]): number[] {
  return dice.reduce(
    (soFar, sides) => {
      const ways = new Array<number>(soFar.length + sides).fill(0);
      for (const [before, count] of soFar.entries()) {
        for (let face = 1; face <= sides; face++) ways[before + face] = (ways[before + face] ?? 0) + count;
      }
      return ways;
    },
    [1],
  );
}

/** Exact odds for each band, lowest first. */
export function odds<Outcome>(check: Check<Outcome>): Odds<Outcome> {
  const ways = waysToEachSum(check.dice);
  const outcomes = ways.map((_, thrown) => read(check, [thrown]).outcome);
  return check.bands.map(({ outcome }) => ({
    outcome,
    ways: sum(ways.filter((_, thrown) => outcomes[thrown] === outcome)),
    of: sum(ways),
  }));
}

/** The chance of any of several outcomes, such as all those that do harm. */
export function chanceOf<Outcome>(check: Check<Outcome>, outcomes: readonly Outcome[]): Chance {
  const all = odds(check);
  const wanted = all.filter(({ outcome }) => outcomes.includes(outcome));
  return { ways: sum(wanted.map(({ ways }) => ways)), of: sum(all.map(({ ways }) => ways)) };
}
