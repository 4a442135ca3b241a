import { expect, test } from 'vitest';
import { openStage, rowsOf, saying, spotlight } from './stage.ts';

const threadsOf = (table) => [...table.discord.world.state.channels.values()].filter(({ thread }) => thread);

test('a scene opens in place, stands on the board, and closes with a summary', async () => {
  const { table, gm, ann } = await openStage();
  expect((await ann.run('/scene open', { title: 'Mine' })).text).toContain('Only the MC');
  const opened = await gm.run('/scene open', { title: '_The_ Dock', description: 'Fog.' });
  expect(opened).toMatchObject({ private: false, text: 'Scene 1: _The_ Dock\nFog.\nOver to @Ann, @Bo.' });
  expect(table.board().text).toContain('Scene 1: _The_ Dock');
  expect(spotlight(table)).toEqual(['Ann', 'Bo']);

  expect((await gm.run('/scene open', { title: 'The Ferry' })).text).toBe(
    'Scene 1: _The_ Dock ends.\nScene 2: The Ferry',
  );
  await gm.run('/scene close');
  expect((await gm.submit({ Summary: 'They crossed.' })).text).toBe('Scene 2: The Ferry ends.\nThey crossed.');
  expect(table.board().text).not.toContain('Scene');
  expect((await gm.run('/scene close')).text).toContain('No scene is open');
});

test('a scene in a thread runs beside the channel’s, and reports back', async () => {
  const { table, gm, ann, bo } = await openStage();
  await gm.run('/scene open', { title: 'Deck' });
  const reply = await gm.run('/scene open', { title: 'Hold', thread: true });
  const [thread] = threadsOf(table);
  expect(reply.text).toBe('The scene is open in #Hold.');
  expect(table.last(thread).pinged).toEqual(['GM', 'Ann', 'Bo']);
  expect(table.board().text).toMatch(/Scene 1: Deck\n.*Scene 2: Hold · #Hold/);

  await ann.in(thread).post('Below.');
  await bo.run('/say', { text: 'Above.' });
  const [deck, hold] = rowsOf(table, 'scenes');
  expect(rowsOf(table, 'posts').map((post) => post.scene_id)).toEqual([hold.id, deck.id]);

  await gm.in(thread).run('/scene close', { summary: 'Rats.' });
  expect([saying(table, 'Rats.', thread).length, saying(table, 'Rats.').length]).toEqual([1, 1]);
  expect(table.board().text).not.toContain('Hold');
});

test('a thread that cannot be made opens no scene, and says why', async () => {
  const { table, gm, ann } = await openStage();
  await ann.run('/scene open', { title: 'Hold', thread: true });
  table.expectRefusal(50013);
  table.admin.overwrite(table.channel, table.botUser, { deny: ['CreatePublicThreads'] });
  expect((await gm.run('/scene open', { title: 'Hold', thread: true })).text).toContain('Create Public Threads');
  expect([threadsOf(table), rowsOf(table, 'scenes')]).toEqual([[], []]);
});
