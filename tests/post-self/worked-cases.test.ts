import { expect, test } from 'vitest';
import { odds, read } from '../../src/engine/check.ts';
import { chooseStrategy } from '../../src/games/post-self/counters.ts';
import { setSpread } from '../../src/games/post-self/creation.ts';
import { debts } from '../../src/games/post-self/debts.ts';
import { chargeSanity } from '../../src/games/post-self/mc-moves.ts';
import { askRoll } from '../../src/games/post-self/rolling.ts';
import { sanityOf, sheets } from '../../src/games/post-self/sheets.ts';
import { ratingOf, STATS, sanityCharge } from '../../src/games/post-self/stats.ts';
import { BARE, checkOf } from '../../src/games/post-self/tests.ts';
import { deskOf, totalOf } from './setting.ts';

test('Doru and JC have their printed stats', async () => {
  const { desk, doru, jc } = await deskOf();
  const stats = (id) => STATS.map((stat) => ratingOf(desk.seen().get(sheets, id), stat));
  expect(stats(doru)).toEqual([1, -1, 0, 2, 1]);
  expect(stats(jc)).toEqual([1, 1, 2, -1, 0]);
});

test('on dice of 6, Doru’s Canny is a hard move and JC’s a regular one', async () => {
  const { desk, doru, jc, roll } = await deskOf();
  expect(totalOf(roll('ann', 'canny', [4, 2]))).toBe(6);
  expect(totalOf(roll('bo', 'canny', [4, 2]))).toBe(8);
  expect(desk.rows(debts)).toMatchObject([
    { characterId: doru, hard: 1, regular: 0 },
    { characterId: jc, hard: 0, regular: 1 },
  ]);
});

test.each([
  [-1, [21, 12, 3]],
  [0, [15, 15, 6]],
  [1, [10, 16, 10]],
  [2, [6, 15, 15]],
])('at %i the odds are %j in 36', (rating, ways) => {
  expect(odds(checkOf({ ...BARE, stat: 'canny', rating }))).toMatchObject(ways.map((n) => ({ ways: n, of: 36 })));
});

test.each([
  [-3, 'low'],
  [1, 'low'],
  [6, 'low'],
  [7, 'middling'],
  [9, 'middling'],
  [10, 'high'],
  [16, 'high'],
])('a total of %i is %s', (total, outcome) => {
  expect(read(checkOf({ ...BARE, extra: total - 7 }), [3, 4])).toMatchObject({ total, outcome });
});

test.each([
  [-1, [0, 0, 1]],
  [0, [0, 1, 2]],
  [1, [1, 2, 3]],
  [2, [2, 3, 4]],
])('at Savvy %i the three strategies are charged %j', (savvy, charges) => {
  expect(['tasker', 'tracker', 'dispersionista'].map((it) => sanityCharge(it, savvy))).toEqual(charges);
});

test.each([
  ['tasker', 4, 18],
  [undefined, 5, 17],
  ['dispersionista', 6, 16],
])('as a %s, Doru forks on dice of 4 for %i and is left %i Sanity', async (strategy, total, left) => {
  const { desk, doru, roll } = await deskOf();
  const sanity = () => sanityOf(desk.seen().get(sheets, doru)).now;
  if (strategy) desk.play('ann', chooseStrategy, strategy);
  desk.play('gm', askRoll, { characterIds: [doru], test: 'fork' });
  const rolled = roll('ann', undefined, [2, 2]);
  expect([totalOf(rolled), sanity()]).toEqual([total, 19]);
  expect(desk.refusal('ann', chargeSanity, rolled.testId).why).toMatch(/Only the MC/);
  desk.play('gm', chargeSanity, rolled.testId);
  expect(sanity()).toBe(left);
  expect(desk.refusal('gm', chargeSanity, rolled.testId).why).toMatch(/charged for/);
});

test('a plain Savvy test, or a fork on 7 or more, costs no Sanity', async () => {
  const { desk, doru, roll } = await deskOf();
  const plain = roll('ann', 'savvy', [1, 1]);
  desk.play('gm', askRoll, { characterIds: [doru], test: 'merge' });
  for (const { testId } of [plain, roll('ann', 'savvy', [3, 3])]) {
    expect(desk.refusal('gm', chargeSanity, testId).why).toMatch(/costs no Sanity/);
  }
});

test('a stat cannot take two numbers', async () => {
  const { desk } = await deskOf();
  for (const [strong, even, weak] of [
    ['whim', 'whim', 'canny'],
    ['whim', 'canny', 'whim'],
    ['canny', 'whim', 'whim'],
  ]) {
    expect(desk.refusal('ann', setSpread, { strong, even, weak }).why).toBe('Whim cannot take two numbers.');
  }
});
