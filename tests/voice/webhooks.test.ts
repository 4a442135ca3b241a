import { expect, test } from 'vitest';
import { openStage, paragraphs, saying, WEBHOOK_POST } from './stage.ts';

const authors = (table, text, channel?) => saying(table, text, channel).map(({ author }) => author);
const botName = (table) => table.discord.world.user(table.botUser.id).name;

test.each(['Discordia', 'CLYDE', 'everyone', 'Here', '@a#b:c```'])(
  '%s speaks under a name that reads the same',
  async (name) => {
    const { table, ann } = await openStage({ names: { ann: name } });
    await ann.run('/say', { text: 'Hail.' });
    const plain = table.last().author.normalize('NFKC').replace(' ', '').replace('꞉', ':').replaceAll('ˋ', '`');
    expect([plain, table.last().text]).toEqual([name, 'Hail.']);
  },
);

test('if Discord refuses the name all the same, the bot posts the text, set off as a quote', async () => {
  const { table, ann } = await openStage();
  table.inject(WEBHOOK_POST, { kind: 'error', status: 400, code: 50035 });
  await ann.run('/say', { text: '@everyone *Hail.*\n🎲 6 + 6' });
  expect(table.last()).toMatchObject({ raw: '**Doru**\n>>> @everyone *Hail.*\n🎲 6 + 6', pinged: [] });
});

test('with fifteen webhooks it falls back, and makes one when it can, and again when that is deleted', async () => {
  const { table, gm, ann } = await openStage();
  table.expectRefusal(30007, 10015);
  for (let count = 0; count < 15; count++) table.admin.addWebhook(table.channel, gm);
  await ann.run('/say', { text: 'Word one.' });
  for (const text of ['Word two.', 'Word three.']) {
    table.admin.deleteWebhooks(table.channel);
    await ann.run('/say', { text });
  }
  expect(authors(table, 'Word')).toEqual([botName(table), 'Doru', 'Doru']);
});

test('without Manage Webhooks the bot posts all of it, and asks for none', async () => {
  const { table, ann } = await openStage();
  table.admin.overwrite(table.channel, table.botUser, { deny: ['ManageWebhooks'] });
  await ann.run('/say', { text: paragraphs(12) });
  const parts = saying(table, 'hull').map(({ raw }) => raw.replace('**Doru**\n>>> ', ''));
  expect(parts.join('\n\n')).toBe(paragraphs(12));
});

test.each([
  { kind: 'error', after: true },
  { kind: 'reset', after: true },
  { kind: 'error' },
  { kind: 'reset' },
  { kind: 'rate-limit' },
])('after %o, each post is there once, even one that repeats the last', async (fault) => {
  const { table, ann } = await openStage();
  await ann.run('/say', { text: 'Knock.' });
  table.inject(WEBHOOK_POST, fault);
  await ann.run('/say', { text: 'Knock.' });
  await ann.run('/roll', { dice: 'd6' });
  await ann.run('/say', { text: 'Knock.' });
  await table.restart();
  await table.skip(0.1);
  expect(authors(table, 'Knock.')).toEqual(['Doru', 'Doru', 'Doru']);
});

test('unclear answers in the middle of a long post in a thread double no part of it', async () => {
  const { table, ann } = await openStage();
  const thread = table.addThread('Hold');
  table.inject(WEBHOOK_POST, { kind: 'reset', after: true, times: 2 });
  await ann.in(thread).run('/say', { text: paragraphs(12) });
  await table.skip(0.1);
  await table.restart();
  await table.skip(0.1);
  expect(
    table
      .messages(thread)
      .map(({ raw }) => raw)
      .join('\n\n'),
  ).toBe(paragraphs(12));
});

test('a webhook that never answers clearly gives way to the bot', async () => {
  const { table, ann } = await openStage();
  table.inject(WEBHOOK_POST, { kind: 'error', times: 99 });
  await ann.run('/say', { text: 'Anyone?' });
  for (let tries = 0; tries < 4; tries++) await table.skip(0.1);
  expect(authors(table, 'Anyone?')).toEqual([botName(table)]);
});

test('the author is answered while the webhook is still slow', async () => {
  const { table, ann } = await openStage();
  let release: () => void;
  table.inject(WEBHOOK_POST, { kind: 'delay', until: new Promise((resolve) => (release = resolve)) });
  const interaction = table.discord.client(ann.id, table.channel.id).run('say', { text: 'Slowly.' });
  await interaction.settled;
  expect([ann.last().text.includes('Sent as Doru'), authors(table, 'Slowly.')]).toEqual([true, []]);
  release();
  await table.settle();
  expect(authors(table, 'Slowly.')).toEqual(['Doru']);
});

test('a post arrives once though its answer is refused, or its interaction comes twice', async () => {
  const { table, ann } = await openStage();
  table.inject(/callback/, { kind: 'unknown-interaction' });
  await ann.run('/say', { text: 'Word one.' });
  table.discord.gateway.repeat('INTERACTION_CREATE');
  await ann.run('/say', { text: 'Word two.' });
  expect(saying(table, 'Word').map(({ text }) => text)).toEqual(['Word one.', 'Word two.']);
});

test('a post for a thread that is locked meanwhile goes to the channel', async () => {
  const { table, ann } = await openStage();
  const thread = table.addThread('Hold');
  table.expectRefusal(160005);
  table.inject(WEBHOOK_POST, { kind: 'error' });
  await ann.in(thread).run('/say', { text: 'Too late.' });
  table.admin.setThread(thread, { locked: true });
  await table.skip(0.1);
  expect(authors(table, 'Too late.')).toEqual(['Doru']);
});

test('text that AutoMod blocks can still be read', async () => {
  const { table, ann, bo } = await openStage();
  for (const route of [WEBHOOK_POST, 'POST /channels/*/messages']) {
    table.inject(route, { kind: 'error', status: 400, code: 200000 });
  }
  await ann.run('/say', { text: 'Blast.' });
  expect((await bo.press('Read')).text).toContain('Blast.');
});

test('a post whose answer was lost is found again though its webhook has been deleted', async () => {
  const { table, ann } = await openStage();
  table.inject(/POST .webhooks/, { kind: 'reset', after: true });
  await ann.run('/say', { text: 'Once.' });
  table.admin.deleteWebhooks(table.channel);
  await table.skip(1);
  expect(table.messages().filter(({ text }) => text === 'Once.')).toHaveLength(1);
});
