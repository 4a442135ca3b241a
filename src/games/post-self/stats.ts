export const STATS = ['calculating', 'whim', 'canny', 'aggressive', 'savvy'] as const;
export type Stat = (typeof STATS)[number];

/** Naming three stats fixes all five, since the other two are +1. So no illegal spread can be written down. */
export interface Spread {
  /** +2 */
  strong: Stat;
  /** 0 */
  even: Stat;
  /** -1 */
  weak: Stat;
}

export function ratingOf({ strong, even, weak }: Record<keyof Spread, Stat | null>, stat: Stat): number {
  if (stat === strong) return 2;
  if (stat === weak) return -1;
  return stat === even ? 0 : 1;
}

/** How freely a character forks: what it adds to a fork or merge test, and to the Sanity that a low one may cost. */
export const STRATEGIES = {
  tasker: { bonus: -1, toll: 0 },
  tracker: { bonus: 0, toll: 1 },
  dispersionista: { bonus: 1, toll: 2 },
} as const;
export type Strategy = keyof typeof STRATEGIES;

export function sanityCharge(strategy: Strategy, savvy: number): number {
  return Math.max(0, savvy + STRATEGIES[strategy].toll);
}
