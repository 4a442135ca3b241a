import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { openCampaign } from '../support/campaigns.ts';

const CALLBACK = /POST .interactions/;
const SEND = /POST .channels.\d+.messages/;
const MINUTE = 1 / 60;

const holding = (table, text, channel?) => table.messages(channel).filter((message) => message.text.includes(text));
const failedCalls = (table) => table.discord.api.refusals.length;

test('an interaction that arrives twice is one roll', async () => {
  const table = await openCampaign('post-self');
  table.discord.gateway.repeat('INTERACTION_CREATE');
  await table.people.ann.run('/roll', { dice: 'd20 once' });
  expect(holding(table, 'once')).toHaveLength(1);
});

test.each([
  ['is refused as too late', { kind: 'unknown-interaction' }],
  ['fails', { kind: 'error' }],
  ['fails after it took effect', { kind: 'error', after: true }],
  ['is cut off after it took effect', { kind: 'reset', after: true }],
])('when the response %s, the result reaches the channel once', async (_, fault) => {
  const table = await openCampaign('post-self');
  table.expectRefusal(10062);
  table.expectUnanswered();
  table.inject(CALLBACK, fault);
  table.dice(17);
  await table.people.ann.run('/roll', { dice: 'd20 once' });
  await table.skip(MINUTE);
  expect(holding(table, 'once').map(({ text }) => text)).toEqual(['Ann rolls\nonce\n🎲 1d20 (17) = 17']);
});

test.each([
  [{ kind: 'error', times: 3 }],
  [{ kind: 'error', after: true }],
  [{ kind: 'reset' }],
  [{ kind: 'reset', after: true }],
  [{ kind: 'rate-limit', seconds: 0.05 }],
])('an owed message outlasts %o and a restart, and arrives once', async (fault) => {
  const table = await openCampaign('post-self');
  table.expectRefusal(429);
  table.inject(SEND, fault);
  await table.skip(36);
  await table.restart();
  // Long enough for Discord to forget the nonce.
  for (let tries = 0; tries < 4; tries++) await table.skip(1);
  expect(holding(table, 'The table is waiting')).toHaveLength(1);
});

test('a response that did arrive is found behind a busy minute’s chatter, and not sent again', async () => {
  const table = await openCampaign('post-self', { secondsPerAct: 0.1 });
  for (let line = 0; line < 230; line++) await table.people.onlooker.post('Chatter.');
  table.inject(CALLBACK, { kind: 'reset', after: true });
  await table.people.ann.run('/roll', { dice: 'd20 once' });
  await table.skip(MINUTE);
  expect(holding(table, 'once')).toHaveLength(1);
});

test('a deleted board is posted again, also if it went while the bot was down', async () => {
  const table = await openCampaign('post-self');
  const first = table.board();
  table.admin.deleteMessage(first);
  await table.settle();
  const second = table.board();
  expect(second).toMatchObject({ pinned: true, text: first.text });

  await table.stop();
  table.admin.deleteMessage(second);
  await table.start();
  table.expectRefusal(10008);
  await table.people.ann.run('/campaign leave');
  expect(table.board()).toMatchObject({ pinned: true, text: expect.stringContaining('Night Shift') });
});

async function inThread() {
  const table = await openCampaign('after-the-end', { players: [], begun: false });
  const thread = table.addThread('The game');
  await table.people.gm.in(thread).run('/campaign start', { game: 'post-self', name: 'In a thread' });
  await table.people.ann.in(thread).run('/campaign join');
  await table.people.gm.in(thread).run('/campaign begin');
  return { table, thread };
}

test('a nudge reopens an archived thread', async () => {
  const { table, thread } = await inThread();
  table.admin.setThread(thread, { archived: true });
  await table.skip(36);
  expect(holding(table, 'The table is waiting', thread)).toHaveLength(1);
});

test('a locked thread is reported to the GM once and not tried for ever, and play resumes when it opens', async () => {
  const { table, thread } = await inThread();
  const { gm, ann } = table.people;
  table.expectRefusal(160005, 50083);
  table.admin.setThread(thread, { archived: true, locked: true });
  for (let day = 0; day < 60; day++) await table.skip(24);
  expect(gm.dms().map(({ text }) => text)).toEqual([expect.stringContaining('the thread is locked')]);
  const failures = failedCalls(table);
  for (let day = 0; day < 30; day++) await table.skip(24);
  expect(failedCalls(table)).toBe(failures);
  expect(failures).toBeLessThan(30);

  table.admin.setThread(thread, { archived: false, locked: false });
  await ann.in(thread).run('/roll', { dice: 'd6' });
  expect(table.bot.services.play.outbox.backlog()).toBe(0);
});

test('a channel that has lost its permissions holds up no other', async () => {
  const table = await openCampaign('post-self');
  const { gm, ann } = table.people;
  const other = table.addChannel('other');
  await gm.in(other).run('/campaign start', { game: 'post-self', name: 'Other' });
  await ann.in(other).run('/campaign join');
  await gm.in(other).run('/campaign begin');
  table.expectRefusal(50013, 50001);
  table.admin.overwrite(table.channel, table.botUser, { deny: ['SendMessages'] });
  await table.skip(36);
  expect(holding(table, 'The table is waiting', other)).toHaveLength(1);
  expect(holding(table, 'The table is waiting')).toHaveLength(0);

  table.admin.overwrite(table.channel, table.botUser, { deny: [] });
  await table.skip(1);
  expect(holding(table, 'The table is waiting')).toHaveLength(1);
});

test('a new gateway session waits its turn for a login, as a start does, and a resumed one needs none', async () => {
  const loginsLeft = [];
  let table: Awaited<ReturnType<typeof openCampaign>>;
  const beforeLogin = async () => {
    await sleep(50);
    if (table) loginsLeft.push(table.discord.gateway.identifiesLeft);
  };
  table = await openCampaign('post-self', { bot: { beforeLogin } });
  const before = table.discord.gateway.identifiesLeft;
  await table.dropGateway({ resumable: true });
  await table.dropGateway({ resumable: false });
  expect([loginsLeft, table.discord.gateway.identifiesLeft]).toEqual([[before], before - 1]);
});

test.each([true, false])('play goes on after a dropped gateway (resumable: %s)', async (resumable) => {
  const table = await openCampaign('post-self');
  await table.dropGateway({ resumable });
  expect((await table.people.ann.run('/roll', { dice: 'd6' })).text).toContain('Ann rolls');
  expect((await table.skip(36)).map(({ text }) => text).join()).toContain('The table is waiting');
});

test('a gateway that keeps failing is logged once, and counts as down until it is back', async () => {
  const table = await openCampaign('post-self');
  const { gateway } = table.discord;
  const upMeanwhile = [];
  const garble = (socket) => {
    upMeanwhile.push(table.bot.gateway.up);
    socket._socket.end(Buffer.from([0xff, 0xff]));
  };
  vi.spyOn(gateway, 'accept').mockImplementationOnce(garble).mockImplementationOnce(garble);
  await table.dropGateway({ resumable: true });
  expect([...upMeanwhile, table.bot.gateway.up]).toEqual([false, false, true]);
  expect(table.log().match(/The gateway failed/g)).toHaveLength(1);
});

test.each([
  ['full', (sqlite) => sqlite.pragma(`max_page_count = ${sqlite.pragma('page_count', { simple: true })}`)],
  ['read-only', (sqlite) => sqlite.pragma('query_only = on')],
])('while the disk is %s moves are refused clearly, and play resumes when it clears', async (_, spoil) => {
  const table = await openCampaign('post-self');
  const { ann } = table.people;
  const { sqlite } = table.bot.services.store;
  table.expectError('SQLITE_');
  spoil(sqlite);
  const replies = [];
  for (let roll = 0; roll < 30; roll++) replies.push(await ann.run('/roll', { dice: `d6 kept ${'x'.repeat(400)}` }));
  const refused = replies.filter((reply) => reply.private);
  expect(refused.at(-1).text).toMatch(/my disk is full or cannot be written to.\nNothing has changed[\s\S]*kept x/);

  sqlite.pragma('query_only = off');
  sqlite.pragma('max_page_count = 1000000');
  await table.skip(1);
  expect((await ann.run('/roll', { dice: 'd6 kept' })).private).toBe(false);
  const stored = sqlite.prepare("select count(*) from prose where text like 'kept%'").pluck().get();
  expect([stored, holding(table, 'kept').length]).toEqual([31 - refused.length, 31 - refused.length]);
  expect(sqlite.pragma('integrity_check', { simple: true })).toBe('ok');
});
