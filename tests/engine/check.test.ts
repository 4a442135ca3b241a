import fc from 'fast-check';
import { expect, test } from 'vitest';
import { odds, read } from '../../src/engine/check.ts';

test('the odds are those of counting every way that the dice can fall', () => {
  const dice = fc.array(fc.integer({ min: 1, max: 8 }), { maxLength: 3 });
  const number = fc.integer({ min: -6, max: 12 });
  const check = (dice, value, from) => {
    const bands = [0, 1, 4].map((above, outcome) => ({ outcome, from: from + above }));
    const given = { dice, terms: [{ name: 'term', value }], bands };
    const falls = dice.reduce(
      (soFar, sides) => soFar.flatMap((faces) => Array.from({ length: sides }, (_, face) => [...faces, face + 1])),
      [[]],
    );
    const waysTo = (outcome) => falls.filter((faces) => read(given, faces).outcome === outcome).length;
    expect(odds(given)).toEqual(bands.map(({ outcome }) => ({ outcome, ways: waysTo(outcome), of: falls.length })));
  };
  fc.assert(fc.property(dice, number, number, check), { seed: 3 });
});
