import { describe, expect, test } from 'vitest';
import { read } from '../../src/engine/check.ts';
import { checkWith } from '../../src/games/after-the-end/chart.ts';
import { decideDeath, harmDirectly } from '../../src/games/after-the-end/harm.ts';
import { overrule, takeStance } from '../../src/games/after-the-end/responding.ts';
import { rateCharacter } from '../../src/games/after-the-end/sheets.ts';
import { loadCost, resourcesOf, STATIONS, vacantPosts } from '../../src/games/after-the-end/ship.ts';
import { sparePoint } from '../../src/games/after-the-end/shipyard.ts';
import { LEVEL, openBridge, resultIn } from './bridge.ts';

const hurt = (bridge, target, marks) => bridge.play('gm', harmDirectly, { target, marks, grave: false });

test('station 5, MIND +1, answer 2, three stations held, die 4: 8, YES', async () => {
  const bridge = await openBridge({ numbers: { cy: { mind: 1, body: -1 } } });
  expect(bridge.post('Engineering')).toMatchObject({ rating: 5, holderId: bridge.id('cy') });
  bridge.declare('station', 'mind', { station: 'Engineering' });
  bridge.dice(4);
  const { roll } = resultIn(bridge.respond('cy', ['drive']));
  expect(roll.terms.map(({ value }) => value)).toEqual([5, 2, -3]);
  expect(roll).toMatchObject({ total: 8, outcome: 'yes' });
});

test('station 1, BODY +2, one station held, 1 damage, 1 injury, die 3: 3, NO, and only the station suffers', async () => {
  const posts = { bo: ['Communications', 'Security'], ann: ['Science'] };
  const bridge = await openBridge({ numbers: { ann: { body: 2, mind: -2 } }, posts });
  hurt(bridge, 'Science', 1);
  hurt(bridge, bridge.id('ann'), 1);
  bridge.declare('station', 'body', { station: 'Science' });
  bridge.dice(3);
  const { roll } = resultIn(bridge.respond('ann'));
  expect(roll.terms.map(({ value }) => value)).toEqual([2, -1, -1]);
  expect(roll).toMatchObject({ total: 3, outcome: 'no' });
  expect([bridge.post('Science').damage, bridge.member('ann').sheet.injuries]).toEqual([2, 1]);
});

test('ship, SPIRIT +1, answer 3, two support, one disputes, adjustment −2, die 4: 7, YES', async () => {
  const bridge = await openBridge({ players: ['ann', 'bo', 'cy', 'di'], numbers: { ann: { spirit: 1, mind: -1 } } });
  bridge.declare('ship', 'spirit', { adjustment: -2, reason: 'No sleep' });
  bridge.respond('ann', ['loss']);
  const orderId = bridge.orderId();
  for (const [who, side] of Object.entries({ bo: 'support', cy: 'support', di: 'dispute' })) {
    bridge.play(who, takeStance, { orderId, side });
  }
  bridge.dice(4);
  expect(resultIn(bridge.play('ann', overrule, orderId)).roll).toMatchObject({ total: 7, outcome: 'yes' });
});

test('individual, BODY +1, two injuries, die 5: 4, YES but, and a third injury', async () => {
  const bridge = await openBridge({ numbers: { bo: { body: 1, mind: -1 } } });
  hurt(bridge, bridge.id('bo'), 2);
  expect(bridge.face('bo', 'body', 5).roll).toMatchObject({ total: 4, outcome: 'yes-but' });
  expect(bridge.member('bo').sheet.injuries).toBe(3);
});

test('individual, BODY −1, one injury, die 1: −1, NO and, dead with posts vacant', async () => {
  const bridge = await openBridge({ numbers: { ann: { body: -1, mind: 1 } } });
  const characterId = bridge.id('ann');
  hurt(bridge, characterId, 1);
  expect(bridge.face('ann', 'body', 1).roll).toMatchObject({ total: -1, outcome: 'no-and' });
  expect(vacantPosts(bridge.seen())).toEqual([]);
  bridge.play('gm', decideDeath, { characterId, confirm: true });
  expect(bridge.member('ann')).toBeUndefined();
  expect(vacantPosts(bridge.seen()).map(({ name }) => name)).toEqual(['Command', 'Communications', 'Security']);
});

test('stations 6 lowered to 4 and 2 to 1: Resources 4', async () => {
  const bridge = await openBridge({ ship: 'draft' });
  for (const name of ['Navigation', 'Navigation', 'Medical']) bridge.play('bo', sparePoint, { name, back: false });
  expect([bridge.post('Navigation').rating, bridge.post('Medical').rating]).toEqual([4, 1]);
  expect(resourcesOf(bridge.seen())).toBe(4);
  expect(bridge.refusal('bo', sparePoint, { name: 'Medical', back: false }).why).toMatch(/no lower/);
});

test.each([
  [-1, 'no-and'],
  [0, 'no'],
  [3, 'no'],
  [4, 'yes-but'],
  [6, 'yes-but'],
  [7, 'yes'],
  [10, 'yes'],
  [11, 'yes-and'],
])('a total of %i is %s', (total, outcome) => {
  expect(read(checkWith([{ name: 'rest', value: total - 1 }]), [1]).outcome).toBe(outcome);
});

test('holding 1 to 4 stations costs 0, 2, 3, 4, or 0, 1, 2, 3 for a small crew, and Command is free', () => {
  const costs = (light) => [1, 2, 3, 4].map((held) => loadCost(['Command', ...STATIONS.slice(0, held)], light));
  expect(costs(false)).toEqual([0, 2, 3, 4]);
  expect(costs(true)).toEqual([0, 1, 2, 3]);
});

describe('ratings', () => {
  const rate = (bridge, changes) =>
    bridge.attempt('ann', rateCharacter, {
      characterId: bridge.id('ann'),
      numbers: { ...LEVEL, ...changes },
      gear: '',
      pronouns: '',
    });

  test('4/0/−4 and 0/0/0 are legal; 5/−2/−3, 1/1/1 and a repeated answer rating are not', async () => {
    const bridge = await openBridge();
    expect(rate(bridge, { mind: 4, spirit: -4 }).why).toBeUndefined();
    expect(bridge.member('ann').sheet).toMatchObject({ mind: 4, body: 0, spirit: -4 });
    expect(rate(bridge, {}).why).toBeUndefined();
    expect(rate(bridge, { mind: 5, body: -2, spirit: -3 }).why).toMatch(/add up to 0/);
    expect(rate(bridge, { mind: 1, body: 1, spirit: 1 }).why).toMatch(/add up to 0/);
    expect(rate(bridge, { work: 3 }).why).toMatch(/1, 2, 3 and 4/);
  });
});
