import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseNotation } from '../../src/engine/notation.ts';
import { throwDice } from '../../src/engine/plain-dice.ts';
import { refusalOf } from '../support/refusal.ts';

const STATS = ['canny', 'aggressive'];

function shown(typed) {
  const { handfuls, numbers, stats, comment } = parseNotation(typed, STATS);
  const dice = handfuls.map(({ sign, count, sides }) => `${sign * count}d${sides}`);
  return [...dice, ...numbers, ...stats].join(' ') + (comment && ` | ${comment}`);
}

test.each([
  ['2D6 + 1 talk him down', '2d6 1 | talk him down'],
  ['d6+2', '1d6 2'],
  [' Canny ', 'canny'],
  ['+canny', 'canny'],
  ['2d6 canny', '2d6 canny'],
  ['2d6+canny-1, gently', '2d6 -1 canny | gently'],
  ['canny being aggressive', 'canny | being aggressive'],
  ['2d6+-1', '2d6 -1'],
  ['2d6−2', '2d6 -2'],
  ['d20 - d4\u00a0+ 3', '1d20 -1d4 3'],
  ['d%', '1d100'],
  ['100d1000', '100d1000'],
  ['d20 “open the door”', '1d20 | “open the door”'],
  ['d20 disarm the trap', '1d20 | disarm the trap'],
])('“%s” is %s', (typed, expected) => {
  expect(shown(typed)).toBe(expected);
});

test.each([
  ['9999999d6', /1 to 100 dice/],
  ['60d6+41d4', /1 to 100 dice/],
  ['0d6', /1 to 100 dice/],
  ['2d0', /1 to 1,000 sides/],
  ['d1001', /1 to 1,000 sides/],
  ['4d6kh3', /“4d6kh3”/],
  ['4d6 kh3', /“kh3”/],
  ['2d6+cany', /“\+cany”/],
  ['2d6 * 2', /“\* 2”/],
  ['2d6 1', /“1”/],
  ['2 d6', /“d6”/],
  ['2d6+1.5', /“\+1.5”/],
  ['2d6+1,000', /“\+1,000”/],
  ['2d6!', /“2d6!”/],
  ['2d6 (+1)', /“\(\+1\)”/],
  ['2d6, +1', /“, \+1”/],
  ['2d6+', /“\+”/],
  ['d20 adv', /“adv”/],
  ['2d6 aggressive driving', /whether to add aggressive/],
  ['2d6-canny', /never taken away/],
  ['7', /no dice/],
])('“%s” is refused with an example', (typed, why) => {
  const refusal = refusalOf(() => parseNotation(typed, STATS));
  expect(refusal.why).toMatch(why);
  expect(refusal.instead).toMatch(/\dd6|d20/);
});

test('any sum, however spaced, totals what arithmetic says', () => {
  const gap = fc.constantFrom('', ' ', '  ');
  const term = fc.record({
    minus: fc.boolean(),
    count: fc.integer({ min: 1, max: 9 }),
    sides: fc.integer({ min: 0, max: 20 }),
    gap,
  });
  fc.assert(
    fc.property(fc.array(term, { maxLength: 8 }), (terms) => {
      const typed = terms.map(
        ({ minus, count, sides, gap }) => `${gap}${minus ? '-' : '+'}${gap}${count}${sides ? `d${sides}` : ''}`,
      );
      const highest = terms.reduce(
        (total, { minus, count, sides }) => total + (minus ? -1 : 1) * count * (sides || 1),
        4,
      );
      expect(throwDice(parseNotation(`d4${typed.join('')}`), (sides) => sides).total).toBe(highest);
    }),
    { seed: 1 },
  );
});
