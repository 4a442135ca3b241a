import { randomInt } from 'node:crypto';

/** Throws one die and gives its face, from 1 to `sides`. */
export type Dice = (sides: number) => number;

export const realDice: Dice = (sides) => randomInt(sides) + 1;

/** Takes up to `count` items at random, throwing one die for each. */
export function draw<T>(dice: Dice, items: readonly T[], count: number): T[] {
  const rest = [...items];
  const drawn: T[] = [];
  while (drawn.length < count && rest.length > 0) drawn.push(...rest.splice(dice(rest.length) - 1, 1));
  return drawn;
}
