import { type Check, chanceOf, odds, sum } from '../../engine/check.ts';
import type { Seen } from '../../engine/seen.ts';
import { signed } from '../../engine/text.ts';
import { HARMFUL, type Outcome, type Severity } from '../../games/after-the-end/chart.ts';
import { type Conflict, checkOf, type Heading, type Kind, type Tally } from '../../games/after-the-end/conflict.ts';
import { memberOf, QUESTIONS, type Question } from '../../games/after-the-end/crew.ts';
import { joined, type Md, md } from '../kit/markdown.ts';
import { termsLine } from '../views/dice.ts';
import { OUTCOMES } from './wording.ts';

export const HARMS: Record<Kind, Record<Severity, string>> = {
  individual: { light: 'injury', grave: 'death' },
  station: { light: 'damage', grave: 'failure' },
  ship: { light: 'injury or damage', grave: 'death or failure' },
};

/** "NO 2/6 · YES, but… 3/6 · YES 1/6 ⚠ injury 5/6". What cannot happen is left out. */
export function oddsText(check: Check<Outcome>, { kind, type }: Heading): string {
  const outcomes = odds(check).map(({ outcome, ...chance }) => ({ name: OUTCOMES[outcome], ...chance }));
  const harms = (['light', 'grave'] as const).map((severity) => ({
    name: HARMS[kind][severity],
    ...chanceOf(check, HARMFUL[severity]),
  }));
  const shown = (chances: typeof harms): string =>
    chances
      .flatMap(({ name, ways, of }) => (ways > 0 ? `${name} ${ways}/${of}`.replaceAll(' ', '\u00a0') : []))
      .join(' · ');
  return type === 'body' ? `${shown(outcomes)} (${shown(harms) || 'no harm'})` : shown(outcomes);
}

/** A line for each bonus that the roller's answers can add up to. */
export function oddsByClaim(conflict: Conflict, tally: Tally, seen: Seen): Md {
  const { sheet } = memberOf(seen, conflict.rollerId);
  const claimable: Question[][] = [[]];
  for (const question of QUESTIONS) {
    claimable.push(...claimable.filter(({ length }) => length < conflict.cap).map((set) => [...set, question]));
  }
  const byBonus = new Map(claimable.map((claims) => [sum(claims.map((question) => sheet[question])), claims]));
  const lines = [...byBonus]
    .sort(([a], [b]) => a - b)
    .map(
      ([bonus, claims]) =>
        md`-# **${signed(bonus)}** ${oddsText(checkOf(seen, { ...conflict, claims }, tally), conflict)}`,
    );
  return joined(lines, '\n');
}

export function oddsLine(conflict: Conflict, seen: Seen, lead = 'As it stands'): Md {
  const check = checkOf(seen, conflict);
  return md`-# d6 ${termsLine(check.terms)}\n-# ${lead}: ${oddsText(check, conflict)}`;
}
