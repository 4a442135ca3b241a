import { expect, test } from 'vitest';
import { dump, openStage, spotlight } from './stage.ts';

test('a whisper and its reply pass between one player and the GM', async () => {
  const { table, gm, ann, bo } = await openStage();
  expect(await ann.run('/whisper', { text: 'I pocket the key.' })).toMatchObject({ private: true, buttons: [] });
  expect(gm.dms().at(-1).text).toContain('Ann whispers to the MC\nI pocket the key.');
  await table.restart();
  expect((await gm.in('dm').press('Reply')).form.title).toBe('Whisper to Ann');
  await gm.submit({ 'Your whisper': 'The key is warm.' });
  expect(ann.dms().at(-1)).toMatchObject({ text: expect.stringContaining('The key is warm.'), buttons: ['Reply'] });
  expect(bo.everSaw()).not.toContain('key');
  expect(spotlight(table)).toEqual(['GM']);
  expect((await ann.run('/whisper', { text: 'Psst.', who: 'JC' })).text).toContain('only to the MC');
});

test('with closed DMs, a whisper waits behind a button that works for them alone', async () => {
  const { table, gm, ann, bo } = await openStage();
  table.expectRefusal(50007);
  table.admin.closeDms(ann);
  await gm.run('/whisper');
  expect((await gm.submit({ To: 'Doru', 'Your whisper': 'You are followed.' })).pinged).toEqual(['Ann']);
  expect((await bo.press('Read')).text).toContain('for someone else');
  expect(await ann.press('Read')).toMatchObject({ private: true, buttons: ['Reply'] });
  expect(ann.sees()).toContain('You are followed.');
  expect(bo.everSaw()).not.toContain('followed');
});

test('notes are added, found, edited and deleted by their writer alone', async () => {
  const { table, gm, ann } = await openStage();
  for (let count = 1; count <= 9; count++) await ann.run('/notes', { add: `Clue ${count}: O’Neil` });
  expect((await ann.press('Older')).text).toMatch(/9 notes.*\nClue 1: O’Neil$/);
  expect((await ann.run('/notes', { find: "4: o'neil" })).text).toMatch(/1 note with.*\nClue 4/);
  const opened = await ann.press('Open');
  const { custom_id } = opened.message.components[0].components.at(-1).components[2];
  await ann.press('Edit');
  expect((await ann.submit({ Note: 'The butler.' })).text).toContain('The butler.');
  expect(dump(table)).not.toContain('Clue 4');

  const own = await gm.run('/notes');
  expect(own.text).toContain('0 notes');
  await gm.forge(3, { component_type: 2, custom_id }, own.message);
  expect(gm.everSaw()).not.toMatch(/Clue|butler/);

  await ann.run('/notes', { find: 'butler' });
  await ann.press('Open');
  await ann.press('Delete');
  expect(dump(table)).not.toContain('butler');
});
