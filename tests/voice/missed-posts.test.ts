import { expect, onTestFinished, test, vi } from 'vitest';
import { HOUR } from '../../src/engine/campaign.ts';
import { dump, openStage, postTexts, rowsOf, spotlight } from './stage.ts';

const HISTORY = /^GET \/channels\/\d+\/messages(\?|$)/;

const looks = (table) => table.discord.api.calls.filter(({ route }) => HISTORY.test(route)).length;

async function openStory(options = {}) {
  const stage = await openStage({ messageContent: true, ...options });
  await stage.gm.post('The lights go out.');
  return stage;
}

test('posts made while the bot was down end their turns, in order, under the time that they were made', async () => {
  const { table, gm, ann, bo } = await openStory();
  const thread = table.addThread('The cellar');
  await table.stop();
  await ann.in(thread).post('I go down.');
  const madeAt = table.now();
  await bo.post('I wait.\n(( brb ))');
  await gm.in(thread).post('It is damp.');
  await table.skip(5);
  await table.start();
  expect(postTexts(table)).toEqual(['The lights go out.', 'I go down.', 'I wait.', 'It is damp.']);
  expect(rowsOf(table, 'journal').at(-3)).toMatchObject({ at: madeAt, channel_id: thread.id });
  expect(spotlight(table)).toEqual(['Ann', 'Bo']);

  await table.restart();
  expect(postTexts(table)).toHaveLength(4);
});

test('without Message Content a missed post ends the turn, and nobody is nudged for it', async () => {
  const { table, ann, bo } = await openStory({ messageContent: false });
  await table.stop();
  await ann.post(`I light a match, <@${table.botUser.id}>.`);
  await table.skip(40);
  await table.start();
  const nudged = (await table.skip(0)).flatMap(({ pinged }) => pinged);
  expect([spotlight(table), nudged]).toEqual([['Bo'], [bo.name]]);
  expect(dump(table)).not.toContain('match');
});

test('the same after a session that cannot be resumed, and after a server has been dark', async () => {
  const { table, ann, bo } = await openStory();
  const post = (who, text) => table.discord.client(who.id, table.channel.id).post(text);
  await table.dropGateway({ resumable: false }, () => post(ann, 'One.'));

  table.admin.outage(table.guild);
  table.discord.gateway.repeat('MESSAGE_CREATE', 0);
  await bo.post('Two.');
  await table.skip(1);
  table.admin.addBot(table.guild);
  await table.settle();
  expect(postTexts(table).slice(1)).toEqual(['One.', 'Two.']);
});

test('a connection that only seems up, as after the machine has slept, does not count as listening', async () => {
  const { table, ann } = await openStory();
  table.discord.gateway.repeat('MESSAGE_CREATE', 0);
  await ann.post('Is anyone there?');
  vi.setSystemTime(Date.now() + 2 * HOUR);
  onTestFinished(() => vi.useRealTimers());
  await table.skip(2);
  await table.restart();
  expect(postTexts(table).at(-1)).toBe('Is anyone there?');
});

test('posts that the disk would not take are recorded once it will', async () => {
  const { table, ann, bo } = await openStory();
  const { sqlite } = table.bot.services.store;
  table.expectError('SQLITE_READONLY');
  sqlite.pragma('query_only = on');
  await ann.post('One.');
  await bo.post('Two.');
  sqlite.pragma('query_only = off');
  await table.skip(0.1);
  expect(postTexts(table).slice(1)).toEqual(['One.', 'Two.']);
});

test('what would not have counted then does not count later', async () => {
  const { table, gm, cy, onlooker } = await openStory();
  const aside = table.addThread('Aside', { privateTo: [] });
  await cy.post('May I join?');
  await cy.press('Join');
  await gm.press('Admit');
  await table.stop();
  await onlooker.post('Go on!');
  await gm.post('// back tomorrow');
  await gm.in(aside).post('A secret.');
  await table.start();
  expect(postTexts(table)).toEqual(['The lights go out.']);
});

test('what was said while the bot was out of the server is not read', async () => {
  const { table, ann } = await openStory();
  table.admin.removeBot(table.guild);
  table.discord.gateway.repeat('MESSAGE_CREATE', 0);
  await ann.post('Between ourselves.');
  await table.skip(0.01);
  table.admin.addBot(table.guild);
  await table.settle();
  await table.restart();
  expect(dump(table)).not.toContain('ourselves');
});

test('a start looks only into a campaign’s channels that have something new', async () => {
  const { table, ann } = await openStory();
  const [quiet, elsewhere] = [table.addThread('Quiet'), table.addChannel('general')];
  await ann.in(quiet).post('(( hello ))');
  await table.skip(1);
  await table.stop();
  await ann.in(elsewhere).post('Hello.');
  await table.start();
  expect(looks(table)).toBe(0);

  await table.stop();
  await ann.post('Here.');
  await table.start();
  expect(looks(table)).toBe(1);
});

test('a read that fails holds moves back, and is made after a later start', async () => {
  const { table, ann, bo } = await openStory();
  await table.stop();
  await ann.post('I knock.');
  await table.skip(1);
  table.inject(HISTORY, { kind: 'error', times: 1000 });
  await table.start();
  await table.skip(1);
  expect((await bo.run('/roll', { dice: 'canny' })).text).toContain('what I missed');

  await table.stop();
  table.discord.api.faults.clear();
  await table.start();
  expect(postTexts(table).at(-1)).toBe('I knock.');
});

test('a missed post that is deleted or edited as it is being read ends up right', async () => {
  const { table, ann } = await openStory();
  await table.stop();
  const posts = [(await ann.post('Regretted.')).message, (await ann.post('Frist.')).message];
  const { api } = table.discord;
  const answer = api.answer.bind(api);
  api.answer = async (...call) => {
    const answered = await answer(...call);
    if (looks(table) === 1 && posts.length > 0) {
      const client = table.discord.client(ann.id, table.channel.id);
      client.delete(posts.shift().id);
      client.edit(posts.shift().id, 'First.');
      await table.discord.gateway.flush();
    }
    return answered;
  };
  await table.start();
  expect(postTexts(table).slice(1)).toEqual([null, 'First.']);
});
