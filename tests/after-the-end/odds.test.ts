import { expect, test } from 'vitest';
import { oddsText } from '../../src/discord/after-the-end/odds.ts';
import { checkWith } from '../../src/games/after-the-end/chart.ts';
import { openVoyage, respond } from './voyage.ts';

/** The chart and its harm, written out apart from the bot's own. */
function enumerate(modifier, harms?) {
  const totals = [1, 2, 3, 4, 5, 6].map((face) => face + modifier);
  const shown = (ranges) =>
    ranges
      .map(([name, low, high]) => [name, totals.filter((total) => total >= low && total <= high).length])
      .flatMap(([name, ways]) => (ways ? `${name} ${ways}/6` : []))
      .join(' · ');
  const outcomes = shown([
    ['NO, and…', -999, -1],
    ['NO', 0, 3],
    ['YES, but…', 4, 6],
    ['YES', 7, 10],
    ['YES, and…', 11, 999],
  ]);
  return harms
    ? `${outcomes} (${
        shown([
          [harms[0], 0, 6],
          [harms[1], -999, -1],
        ]) || 'no harm'
      })`
    : outcomes;
}

const HARMS = {
  individual: ['injury', 'death'],
  station: ['damage', 'failure'],
  ship: ['injury or damage', 'death or failure'],
};

// The best is +28 (rating 4, answers 10, support 11, adjustment 3). Injuries have no floor, but nothing changes past −7.
test('the odds equal an enumeration of the die for every reachable modifier', () => {
  for (let value = -40; value <= 28; value++) {
    const check = checkWith([{ name: 'all', value }]);
    for (const kind of Object.keys(HARMS)) {
      expect(oddsText(check, { kind, type: 'body' }).replaceAll('\u00a0', ' ')).toBe(enumerate(value, HARMS[kind]));
      expect(oddsText(check, { kind, type: 'spirit' }).replaceAll('\u00a0', ' ')).toBe(enumerate(value));
    }
  }
});

test.each([
  [undefined, 10],
  [2, 7],
  [1, 4],
  [0, 0],
])(
  'with answers capped at %s, the form has the odds of each claim up to +%i, and the roll agrees',
  async (answers, most) => {
    const table = await openVoyage();
    const { gm, bo } = table.people;
    await gm.run('/crew harm', { who: 'Rook', injuries: 2 });
    await gm.run('/ship damage', { station: 'Navigation' });
    const luck = { adjustment: -3, reason: 'Smoke' };
    const card = await gm.run('/conflict', {
      kind: 'station',
      type: 'body',
      stakes: 'Fire.',
      station: 'Navigation',
      answers,
      ...luck,
    });
    const modifier = 6 - 3 - 1 - 2 - 3;
    expect(card.text).toContain(enumerate(modifier, HARMS.station));

    const { text } = await bo.press('Respond');
    expect(text.split('\n').filter((line) => /^\+\d/.test(line))).toEqual(
      Array.from({ length: most + 1 }, (_, bonus) => `+${bonus} ${enumerate(modifier + bonus, HARMS.station)}`),
    );
    table.dice(5);
    expect((await respond(bo)).text).toContain(`= ${5 + modifier}`);
  },
);
