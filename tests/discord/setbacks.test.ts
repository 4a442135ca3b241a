// Troubles that come together, or at an awkward moment.
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { Api, isOutage } from '../../src/discord/api.ts';
import { giveOrder, openVoyage } from '../after-the-end/voyage.ts';
import { openCampaign } from '../support/campaigns.ts';
import { openTable } from '../support/table.ts';

const SEND = /POST .channels.\d+.messages/;
const READ_CARD = /GET .channels.\d+.messages.\d+$/;
const NUDGE = 'The table is waiting';

const holding = (table, text, channel?) => table.messages(channel).filter((message) => message.text.includes(text));
const forbid = (table, ...deny) => table.admin.overwrite(table.channel, table.botUser, { deny });

async function wait(table, hours) {
  for (let quarter = 0; quarter < hours * 4; quarter++) await table.skip(1 / 4);
}

test.each([
  [{ kind: 'firewall' }],
  [{ kind: 'error', status: 401 }],
  [{ kind: 'error', status: 403, code: 40333 }],
  [{ kind: 'error', status: 502 }],
])('a message waits out an hour and a half of %o', async (fault) => {
  const table = await openCampaign('post-self');
  table.inject(SEND, { ...fault, times: 6 });
  await table.skip(36);
  await wait(table, 2);
  expect(holding(table, NUDGE)).toHaveLength(1);
});

test('any failure of the connection is an outage, and a fault of the bot’s own is not', async () => {
  const { discord, token } = await openTable({ start: false });
  const api = new Api(token, discord.apiUrl.replace('http', 'https'));
  expect(await api.call('get', '/users/@me').catch(isOutage)).toBe(true);
  api.close();
  expect(isOutage(new TypeError())).toBe(false);
});

test('a channel that is found blocked after an outage is still reported, and tried again', async () => {
  const table = await openCampaign('post-self');
  table.expectRefusal(50013);
  table.inject(SEND, { kind: 'error', times: 5 });
  forbid(table, 'SendMessages');
  await table.skip(36);
  await wait(table, 2);
  expect(table.people.gm.dms()).toHaveLength(1);
  forbid(table);
  await wait(table, 1.25);
  expect(holding(table, NUDGE)).toHaveLength(1);
});

test('what an ended campaign could not post does not block the next one in its channel', async () => {
  const table = await openCampaign('post-self');
  const { gm } = table.people;
  table.expectRefusal(50013);
  forbid(table, 'SendMessages', 'ManageWebhooks');
  await gm.run('/say', { text: 'Stuck.' });
  await gm.run('/campaign end');
  await gm.press('End the campaign');
  for (let day = 0; day < 6; day++) await table.skip(24);
  forbid(table);
  await gm.run('/campaign start', { game: 'post-self', name: 'Second' });
  await gm.run('/say', { text: 'Afresh.' });
  expect(table.last().text).toBe('Afresh.');
});

test('a fault in wording the private answer does not hold back the public one', async () => {
  const table = await openCampaign('post-self', { players: [], begun: false });
  table.expectError('Internal fault');
  const { catalog } = table.bot.services;
  const addenda = catalog.addenda.bind(catalog);
  catalog.addenda = (slot, seen) => (slot === 'joining' ? undefined : addenda(slot, seen));
  expect((await table.people.ann.press('Join')).text).toContain('Something went wrong');
  expect(holding(table, 'Ann joins')).toHaveLength(1);
  expect(table.bot.services.play.outbox.backlog()).toBe(0);
});

test('a board whose text Discord refuses does not stop a conflict’s card', async () => {
  const table = await openVoyage();
  table.inject(`PATCH /channels/*/messages/${table.board().id}`, {
    kind: 'error',
    status: 400,
    code: 240000,
    times: 9,
  });
  expect(Object.keys(table.read(await giveOrder(table)).reactions)).toEqual(['👍', '👎']);
});

test('an old board is taken down even if the first try fails', async () => {
  const table = await openCampaign('post-self');
  const old = table.board();
  table.inject(/DELETE .channels/, { kind: 'error' });
  await table.people.gm.in(table.addChannel('new')).run('/campaign move', { campaign: 'Night Shift' });
  await table.skip(1);
  expect(table.read(old)).toBeUndefined();
});

test('a reaction made while the disk cannot be written counts once it can', async () => {
  const table = await openVoyage();
  const card = await giveOrder(table);
  const { sqlite } = table.bot.services.store;
  table.expectError('SQLITE_');
  sqlite.pragma('query_only = on');
  await table.people.bo.react('👎');
  sqlite.pragma('query_only = off');
  await table.skip(1);
  expect(table.read(card).text).toContain('Dispute: Rook');
});

test('deadlines that the disk will not take are tried twice a minute, not each second', async () => {
  const table = await openCampaign('post-self');
  const { sqlite } = table.bot.services.store;
  table.expectError('SQLITE_');
  sqlite.pragma('query_only = on');
  await table.skip(36).catch(() => {});
  const logged = table.log();
  for (let second = 0; second < 20; second++) await table.skip(1 / 3600);
  expect(table.log()).toBe(logged);
  sqlite.pragma('query_only = off');
  await table.skip(1);
  expect(holding(table, NUDGE)).toHaveLength(1);
});

test('a start on a disk that cannot be written says so, and spends no login', async () => {
  const beforeLogin = () => Promise.reject(new Database.SqliteError('readonly', 'SQLITE_READONLY'));
  const table = await openTable({ start: false, bot: { beforeLogin } });
  await expect(table.start()).rejects.toMatchObject({ why: expect.stringContaining('Afterword cannot write') });
  expect(table.discord.gateway.identifies).toEqual([]);
});

test('while reactions cannot be read, a move is refused in words and a plain post is still recorded', async () => {
  const table = await openVoyage({ messageContent: true });
  const { bo } = table.people;
  await giveOrder(table);
  table.inject(READ_CARD, { kind: 'error', times: 99 });
  await table.restart();
  table.inject(/POST .interactions/, { kind: 'delay', until: 100 });
  expect((await bo.press('Support')).text).toContain('will not show me');
  await bo.post('Heard all the same.');
  expect((await table.people.ann.run('/recap')).text).toContain('Heard all the same');
});

test('a post is not left where a moderator has pointed the webhook', async () => {
  const table = await openCampaign('post-self');
  const { gm } = table.people;
  const elsewhere = table.addChannel('elsewhere');
  await gm.run('/say', { text: 'One.' });
  const [id] = table.channel.webhookIds;
  table.channel.webhookIds.delete(id);
  table.discord.world.state.webhooks.get(id).channelId = elsewhere.id;
  await gm.run('/say', { text: 'Two.' });
  expect([holding(table, 'Two.').length, table.messages(elsewhere).length]).toEqual([1, 0]);
});
