import { expect, test } from 'vitest';
import { dump, openStage } from './stage.ts';

test('the X-card stops the clocks until the GM resumes', async () => {
  const { table, gm, ann } = await openStage();
  const reply = await ann.run('/safety x-card');
  expect(reply).toMatchObject({ private: true, pinged: ['GM', 'Ann', 'Bo'] });
  expect(table.last()).toMatchObject({ caller: undefined, text: expect.stringContaining('X-card') });
  expect(table.board().text).toContain('Paused');
  expect(await table.skip(200)).toEqual([]);
  expect((await ann.press('Resume')).text).toContain('Only the MC');
  await gm.press('Resume');
  expect(table.board().text).not.toContain('Paused');
});

test('whoever plays the X-card or adds a line, and wherever, the rows, the log and the channel are the same', async () => {
  async function trace(who, inThread) {
    const { table } = await openStage();
    const thread = table.addThread('Aside', { privateTo: [table.people.ann] });
    const person = inThread ? table.people[who].in(thread) : table.people[who];
    await person.run('/safety x-card', { about: 'The drowning' });
    await person.run('/safety line', { topic: 'Drowning' });
    await person.run('/safety show');
    await person.press('Add a veil');
    await person.submit({ Topic: ' ' });
    await person.press('Fix');
    await person.submit({ Topic: 'Surgery' });
    await person.run('/safety veil', { topic: 'drowning' });
    // A digest covers the server's own address, and a log line its time.
    const rows = dump(table).replace(/"digest":"[^"]*"/g, '');
    return [rows, table.log().replace(/"time":\d+/g, ''), table.messages(), table.messages(thread)];
  }
  const first = await trace('ann', true);
  expect(first[0]).toContain('The drowning');
  expect(await trace('bo', false)).toEqual(first);
  expect(await trace('gm', false)).toEqual(first);
});

test('lines and veils are sorted, shown on joining, and removed only by the GM', async () => {
  const { table, gm, ann, bo, cy } = await openStage();
  await ann.run('/safety veil', { topic: 'Torture' });
  await bo.run('/safety veil', { topic: 'spiders' });
  await bo.run('/safety line', { topic: 'torture' });
  await ann.run('/safety line', { topic: '@everyone dying' });
  expect((await ann.run('/safety veil', { topic: 'TORTURE' })).text).toContain('already');
  const list = /Lines.*\n• @everyone dying\n• torture\nVeils.*\n• spiders/;
  expect(table.last()).toMatchObject({ text: expect.stringMatching(list), pinged: [] });
  expect((await cy.press('Join')).all).toMatch(list);

  expect((await ann.run('/safety remove', { topic: 'spiders' })).text).toContain('Only the MC');
  const removed = await gm.run('/safety remove', { topic: 'spiders' });
  expect([removed.private, removed.text.includes('spiders')]).toEqual([false, false]);
});
