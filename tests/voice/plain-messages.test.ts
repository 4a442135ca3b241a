import { expect, test, vi } from 'vitest';
import { dump, openStage, postTexts, rowsOf, spotlight } from './stage.ts';

test('a plain post ends a turn and is recorded as who, when and where, without its text', async () => {
  const { table, gm, ann, cy } = await openStage();
  await gm.post('The lights go out.');
  expect(spotlight(table)).toEqual(['Ann', 'Bo']);
  const { message } = await ann.post(`I light a match, <@${table.botUser.id}>.`);
  expect(spotlight(table)).toEqual(['Bo']);
  const seat_id = rowsOf(table, 'seats').find(({ name }) => name === 'Ann').id;
  const where = { channel_id: table.channel.id, message_id: message.id };
  expect(rowsOf(table, 'journal').at(-1)).toMatchObject({ seat_id, at: table.now(), ...where });
  expect(postTexts(table)).toEqual([null, null]);
  expect((await cy.press('Join')).all).toContain('record only who posted, when and where');
});

test('with Message Content the text is kept, and follows edits and deletions', async () => {
  const { table, ann, cy } = await openStage({ messageContent: true });
  const { message } = await ann.post('I run.\n((brb))\n// lunch\n OOC: sorry\nFast, to https://a.example.');
  expect(postTexts(table)).toEqual(['I run.\nFast, to https://a.example.']);
  await table.restart();
  for (const [edit, kept] of [
    ['I walk.', 'I walk.'],
    ['((never mind))', null],
    ['I crawl.', 'I crawl.'],
  ]) {
    await ann.edit(message, edit);
    expect(postTexts(table)).toEqual([kept]);
  }
  expect(rowsOf(table, 'prose').at(-1).seat_id).toBe(rowsOf(table, 'posts')[0].seat_id);
  await ann.delete(message);
  expect(dump(table)).not.toMatch(/I (run|walk|crawl)/);
  expect((await cy.press('Join')).all).toContain('I keep its text');
});

test('table talk, onlookers and private threads end no turn and leave no record', async () => {
  const { table, gm, onlooker } = await openStage({ messageContent: true });
  await gm.post('(( back tomorrow ))');
  await onlooker.post('Go on!');
  await gm.in(table.addThread('Aside', { privateTo: [] })).post('A secret.');
  expect([spotlight(table), postTexts(table)]).toEqual([['GM'], []]);
});

test('it counts in a thread: a new one, one from before a restart, and one that was archived', async () => {
  const { table, ann } = await openStage({ messageContent: true });
  const [open, archived] = [table.addThread('Open'), table.addThread('Archived')];
  await ann.in(open).post('One.');
  table.admin.setThread(archived, { archived: true });
  await table.restart();
  await ann.in(open).post('Two.');
  await ann.in(archived).post('Three.');
  expect(postTexts(table)).toEqual(['One.', 'Two.', 'Three.']);
});

test('a message that is repeated, or replayed together with its edit, is recorded once and right', async () => {
  const { table, ann } = await openStage({ messageContent: true });
  table.discord.gateway.repeat('MESSAGE_CREATE');
  await ann.post('Once.');
  await table.dropGateway({ resumable: true }, () => {
    const client = table.discord.client(ann.id, table.channel.id);
    client.edit(client.post('Frist.').id, 'First.');
  });
  expect(postTexts(table)).toEqual(['Once.', 'First.']);
});

test('a message with no campaign costs one query and no call', async () => {
  const { table, ann } = await openStage();
  const elsewhere = table.addThread('Chat', { parent: table.addChannel('general') });
  await table.settle();
  const { store } = table.bot.services;
  const query = vi.spyOn(Object.getPrototypeOf(store.campaigns), 'query');
  const calls = table.discord.api.calls.length;
  await ann.in(elsewhere).post('Hello.');
  // Waiting for the bot to be idle looks at the outbox.
  const lookups = query.mock.calls.filter(([clause]) => !clause.includes('outbox'));
  query.mockRestore();
  expect([lookups.length, table.discord.api.calls.length]).toEqual([1, calls]);
  const [clause, ...params] = lookups[0];
  const plan = store.sqlite.prepare(`explain query plan select * from campaigns ${clause}`).all(...params);
  expect(plan[0].detail).toContain('USING INDEX campaigns_channel');
});
