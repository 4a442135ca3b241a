import { expect, test } from 'vitest';
import { quickTable } from './setting.ts';

test('a stat roll shows its dice, terms, band and the move owed, across a restart', async () => {
  const { table, gm, ann } = await quickTable();
  table.dice(4, 2);
  const rolled = await ann.run('/roll', { dice: '2D6 + Canny −1 talk him down' });
  expect(rolled.private).toBe(false);
  expect(rolled.text).toContain('Doru rolls Canny, unasked');
  expect(rolled.text).toContain('talk him down');
  expect(rolled.text).toContain('4 + 2 · +2 Canny, −1 modifier = 7');
  expect(rolled.text).toContain('7 to 9: success, and the MC makes a regular move');
  expect(rolled.pinged).toEqual(['GM']);
  expect(table.board().text).toContain('make a regular move for Doru');

  await table.restart();
  await table.skip(24 * 8);
  expect((await ann.press('MC’s move', { on: rolled })).text).toContain('Only the MC');
  const panel = await gm.press('MC’s move', { on: rolled });
  expect(panel.private).toBe(true);
  expect(panel.text).toContain('leaves room to react');
  await gm.press('Mark made');
  expect(table.board().text).not.toContain('regular move');
  expect((await gm.press('MC’s move', { on: rolled })).text).toContain('No move is owed');
});

test('a roll is one message, and a run of them pings the MC once', async () => {
  const { table, ann } = await quickTable();
  const before = table.messages().length;
  const pings = [];
  for (let rolls = 0; rolls < 5; rolls++) {
    table.dice(1, 1);
    const { text, pinged } = await ann.run('/roll', { dice: '2d6+canny' });
    expect(text).not.toMatch(/fail/i);
    pings.push(...pinged);
  }
  expect(table.messages().length).toBe(before + 5);
  expect(pings).toEqual(['GM']);
  expect(table.board().text).toContain('make 5 hard moves for Doru');
});

test.each([
  ['3d6+canny', 'rolled with 2d6'],
  ['d20+canny', 'rolled with 2d6'],
  ['canny+whim', 'one stat'],
  ['canny+11', 'within ±10'],
  [undefined, 'No roll is asked of you'],
])('/roll %s is refused in private', async (dice, why) => {
  const { ann } = await quickTable(['Doru']);
  expect(await ann.run('/roll', { dice })).toMatchObject({ private: true, text: expect.stringContaining(why) });
});

test('/virtue ask goes to the MC’s direct messages, and its player is told', async () => {
  const { table, gm, ann, bo } = await quickTable();
  const set = await ann.run('/virtue set', { first: 'fortitude', second: 'steadfastness', secret: 'zebrafinch' });
  expect(set.private, 'a public answer would show the options').toBe(true);
  expect(set.text).toContain('zebrafinch');
  expect(table.last().text).toContain('Doru now lives by fortitude and steadfastness');
  expect((await gm.run('/virtue show', { who: 'doru' })).text).toContain('One card is face down');
  expect((await bo.run('/virtue ask', { who: 'Doru' })).text).toContain('Only the MC');
  expect(gm.everSaw()).not.toContain('zebrafinch');

  await table.restart();
  const asked = await gm.run('/virtue ask', { who: 'Doru' });
  expect(asked.text).toContain('in your direct messages');
  expect(gm.dms().at(-1).text).toContain('zebrafinch');
  expect(ann.dms().at(-1).text).toContain('The MC has asked for Doru’s secret virtue');
  expect((await gm.run('/sheet', { who: 'Doru' })).text).toContain('zebrafinch');
  expect(bo.everSaw()).not.toContain('zebrafinch');

  await ann.run('/virtue reveal');
  expect(bo.everSaw()).not.toContain('zebrafinch');
  await ann.press('Reveal');
  expect(table.last().text).toContain('zebrafinch');
  expect((await bo.run('/virtue show', { who: 'Doru' })).text).toContain('zebrafinch · revealed');
  expect(table.log()).not.toContain('zebrafinch');
});

test('with direct messages closed, both are reached in the channel and the secret holds', async () => {
  const { table, gm, ann, bo } = await quickTable();
  await ann.run('/virtue set', { first: 'hope', second: 'faith', secret: 'zebrafinch' });
  table.admin.closeDms(gm);
  table.admin.closeDms(ann);
  table.expectRefusal(50007);
  const asked = await gm.run('/virtue ask', { who: 'Doru' });
  expect(asked).toMatchObject({ private: true, text: expect.stringContaining('zebrafinch') });
  expect(asked.pinged).toEqual(['Ann']);
  expect((await ann.press('Read')).text).toContain('The MC has asked');
  expect((await bo.press('Read')).text).toContain('for someone else');
  expect(bo.everSaw()).not.toContain('zebrafinch');
});

test('a new MC must ask afresh, even one who had asked before', async () => {
  const { gm, ann, cy } = await quickTable();
  await ann.run('/virtue set', { first: 'hope', second: 'faith', secret: 'zebrafinch' });
  await gm.run('/virtue ask', { who: 'Doru' });
  await gm.run('/campaign hand-over', { to: cy });
  for (const person of [gm, cy]) expect((await person.run('/sheet', { who: 'Doru' })).text).not.toContain('zebrafinch');
  await cy.run('/campaign hand-over', { to: gm });
  expect((await gm.run('/sheet', { who: 'Doru' })).text).not.toContain('zebrafinch');
  await gm.press('Ask');
  expect((await gm.run('/sheet', { who: 'Doru' })).text).toContain('zebrafinch');
  expect(ann.dms()).toHaveLength(2);
  expect(cy.everSaw()).not.toContain('zebrafinch');
});
