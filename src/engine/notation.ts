import { sum } from './check.ts';
import { refuse } from './refusal.ts';
import { tidyLine } from './text.ts';

export const MAX_DICE = 100;
const MAX_SIDES = 1000;
const MAX_NUMBER = 1_000_000;

export interface Handful {
  count: number;
  sides: number;
  sign: 1 | -1;
}

/** What someone typed after /roll. */
export interface Notation {
  handfuls: Handful[];
  numbers: number[];
  stats: string[];
  comment: string;
}

// A term ends at a space, a sign, or punctuation that opens a comment.
const TERM = /^((?:\s*[-+−–—＋])*)\s*(?:(\d*)d(\d+|%)|(\d+)|(\p{L}+))(?=$|[-+−–—＋\s]|[,:;](?!\d)|[.?](?:\s|$))/iu;
// A comment that opens like this is more likely meant as part of the roll.
const MORE_DICE =
  /^[,:;.?(\s]*(?:[-+−–—＋*/×÷^<>=!]|\d|d[\d%]|(?:x|k[hl]?|d[hl]|r)\s?\d|k[hl]\b|adv\b|dis\b|(?:dis)?advantage$)/i;

/** Reads a sum of dice, numbers and stats with a trailing comment. Anything doubtful is refused, never guessed. */
export function parseNotation(typed: string, statNames: readonly string[] = []): Notation {
  const example = `Try 2d6+1${statNames[0] ? `, ${statNames[0]}` : ''} or d20, with any comment after it.`;
  const notation: Notation = { handfuls: [], numbers: [], stats: [], comment: '' };
  let rest = tidyLine(typed);
  let terms = 0;

  for (let match = TERM.exec(rest); match; match = TERM.exec(rest), terms++) {
    const [whole, signs = '', count, sides, number, word] = match;
    const stat = statNames.find((name) => name === word?.toLowerCase());
    const after = rest.slice(whole.length);
    const joined = terms === 0 || signs !== '' || (stat !== undefined && after === '' && notation.stats.length === 0);
    if (!joined && stat && notation.stats.length === 0) refuse(`I cannot tell whether to add ${stat}.`, example);
    if (!joined || (word && !stat)) break;

    const sign = signs.replace(/[+＋\s]/g, '').length % 2 ? -1 : 1;
    if (stat && sign < 0) refuse('A stat is added to a roll, never taken away.', example);
    if (stat) notation.stats.push(stat);
    else if (sides) notation.handfuls.push({ count: Number(count || 1), sides: sides === '%' ? 100 : +sides, sign });
    else notation.numbers.push(sign * Number(number) || 0);
    rest = after;
  }

  rest = rest.trim();
  if (rest && (terms === 0 || MORE_DICE.test(rest))) {
    refuse(`I do not understand “${/^\W*\S*/.exec(rest)?.[0]}” in that roll.`, example);
  }
  if (notation.handfuls.length + notation.stats.length === 0) refuse('That roll has no dice in it.', example);
  checkLimits(notation);
  return { ...notation, comment: rest.replace(/^[,:;.?#]\s*/, '') };
}

function checkLimits({ handfuls, numbers }: Notation): void {
  if (handfuls.some(({ count }) => count < 1) || sum(handfuls.map(({ count }) => count)) > MAX_DICE) {
    refuse(`A roll takes from 1 to ${MAX_DICE} dice.`, 'Try 2d6.');
  }
  if (handfuls.some(({ sides }) => sides < 1 || sides > MAX_SIDES)) {
    refuse('A die has from 1 to 1,000 sides.', 'Try d20.');
  }
  if (numbers.some((number) => Math.abs(number) > MAX_NUMBER)) {
    refuse('A number in a roll is at most 1,000,000.', 'Try 2d6+3.');
  }
}
