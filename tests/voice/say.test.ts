import { expect, test } from 'vitest';
import { speakerOfMessage } from '../../src/play/posts.ts';
import { openTable } from '../support/table.ts';
import { dump, openStage, paragraphs, picture, rowsOf, saying, spotlight } from './stage.ts';

test('a post appears under the character’s name, ends the turn and offers it back', async () => {
  const { table, gm, ann } = await openStage();
  await gm.run('/say', { text: 'The lights go out.' });
  expect(table.last()).toMatchObject({ author: 'Narrator', text: 'The lights go out.' });
  expect(spotlight(table)).toEqual(['Ann', 'Bo']);

  const reply = await ann.run('/say', { text: 'I **run**.' });
  expect(reply).toMatchObject({ private: true, buttons: ['Still my turn'] });
  expect(table.last()).toMatchObject({ author: 'Doru', raw: 'I **run**.', caller: undefined });
  expect(spotlight(table)).toEqual(['Bo']);
  const doru = rowsOf(table, 'characters').find(({ name }) => name === 'Doru');
  expect(speakerOfMessage(table.bot.services.store, 1, table.last().id)).toBe(doru.id);
  expect(speakerOfMessage(table.bot.services.store, 2, table.last().id)).toBeUndefined();

  await ann.press('Still my turn');
  expect(spotlight(table).sort()).toEqual(['Ann', 'Bo']);
});

test('bare, it opens a form with room for 6,000 characters, and keeps what is over', async () => {
  const { table, ann } = await openStage();
  expect((await ann.run('/say')).form.title).toBe('Post as Doru');
  const refused = await ann.submit({ 'Your post': 'a '.repeat(2000), More: 'b '.repeat(1500) });
  expect(refused.text).toContain('Shorten it to 6000');
  expect((await ann.press('Fix')).form.fields[1].value).toContain('b b b');
  await ann.submit({ More: 'The end.' });
  expect(table.last().text).toMatch(/a\n+The end\.$/);
});

test('a long post is split in order, and nothing is lost', async () => {
  const { table, ann } = await openStage();
  const text = paragraphs(12);
  await ann.run('/say', { text });
  const parts = table.messages().filter(({ author }) => author === 'Doru');
  expect(parts.length).toBe(3);
  expect(parts.map(({ raw }) => raw).join('\n\n')).toBe(text);
});

test('only people at the table can be pinged', async () => {
  const { ann, bo, onlooker } = await openStage();
  const reply = await ann.run('/say', { text: `@everyone @here <@${onlooker.id}> <@${bo.id}>` });
  expect(reply.pinged).toEqual(['Bo']);
});

test('each may speak only in their own voices', async () => {
  const { table, gm, ann, bo, onlooker } = await openStage();
  await ann.run('/fork create', { purpose: 'Errand' });
  await gm.run('/npc add', { name: 'Warden' });
  const voices = (await ann.complete('/say', 'as')).choices.map(({ name }) => name);
  expect(voices).toEqual(['Doru', expect.stringMatching(/^Doru#\w+$/)]);
  await ann.run('/say', { text: 'Back soon.', as: 'doru#' });
  expect(table.last().author).toBe(voices[1].replace('#', '＃'));

  for (const [who, as] of [
    [bo, voices[1]],
    [bo, 'Warden'],
    [gm, 'Doru'],
    [onlooker, undefined],
  ]) {
    expect((await who.run('/say', { text: 'Forged.', as })).private).toBe(true);
  }
  expect(saying(table, 'Forged.')).toEqual([]);
});

test('it works in a thread and in a forum post, on the parent’s one webhook', async () => {
  const { table, gm, ann } = await openStage();
  const thread = table.addThread('Below decks');
  await ann.run('/say', { text: 'Up here.' });
  await table.restart();
  await ann.in(thread).run('/say', { text: 'Down here.' });
  expect(table.last(thread)).toMatchObject({ author: 'Doru', text: 'Down here.' });
  expect(table.channel.webhookIds.size).toBe(1);

  const post = table.addThread('Tale', { parent: table.addChannel('tales', { forum: true }) });
  await gm.in(post).run('/campaign start', { game: 'after-the-end', name: 'Tale' });
  await gm.in(post).run('/say', { text: 'Once.' });
  expect(table.last(post)).toMatchObject({ author: 'Narrator', text: 'Once.' });
});

test('in a private thread it ends no turn, meets no NPC and is hidden from the rest', async () => {
  const { table, gm, ann, bo } = await openStage();
  const thread = table.addThread('Aside', { privateTo: [ann] });
  await gm.run('/npc add', { name: 'Warden' });
  const reply = await gm.in(thread).run('/say', { text: `Psst, not <@${bo.id}>.`, as: 'Warden' });
  expect(reply.buttons).toEqual([]);
  expect(table.last(thread).author).toBe('Warden');
  expect(spotlight(table)).toEqual(['GM']);
  await bo.run('/npc list');
  expect(bo.everSaw()).not.toMatch(/Psst|Warden/);
  expect((await ann.in(thread).menu('Who wrote this', 'Psst')).text).toContain('GM');
});

test.each([
  ['after-the-end', 'Ship’s log'],
  ['post-self', 'Journal'],
])('in %s, /journal numbers its entries as “%s”', async (game, name) => {
  const { table, ann, bo } = await openStage({ game });
  await ann.run('/journal', { text: 'Day one.' });
  await ann.run('/say', { text: 'Not an entry.' });
  expect((await bo.run('/journal')).form.title).toBe(name);
  await bo.submit({ 'Your post': 'Day two.' });
  expect(table.last()).toMatchObject({ author: 'JC', text: `${name}, entry 2\nDay two.` });
});

test('a portrait is posted once, and again if its message goes', async () => {
  const { table, ann } = await openStage();
  const portraits = () => table.messages().filter(({ files }) => files.length > 0);
  await ann.run('/character portrait', { image: picture });
  await ann.run('/say', { text: 'One.' });
  await table.restart();
  await ann.run('/say', { text: 'Two.' });
  const first = table.last().avatarUrl;
  expect(first).toMatch(/\/attachments\/[^?]+\.png$/);
  expect(portraits().map(({ files }) => files[0].bytes)).toEqual([picture.bytes]);

  table.admin.deleteMessage(portraits()[0]);
  await table.settle();
  await ann.run('/say', { text: 'Three.' });
  const second = table.last().avatarUrl;

  table.expectRefusal(10008);
  await table.stop();
  table.admin.deleteMessage(portraits()[0]);
  await table.start();
  await ann.run('/fork create', { purpose: 'Errand' });
  await ann.run('/say', { text: 'Four.', as: 'Doru#' });
  expect(new Set([first, second, table.last().avatarUrl, undefined]).size).toBe(4);
  expect(portraits()).toHaveLength(1);

  await ann.run('/character portrait', { remove: true });
  await ann.run('/say', { text: 'Five.' });
  expect(table.last().avatarUrl).toBeUndefined();
  expect(rowsOf(table, 'image_bytes')).toEqual([]);
});

test('a portrait of several megabytes is posted whole, as a picture', async () => {
  const { table, ann } = await openStage();
  const bytes = Buffer.concat([picture.bytes, Buffer.alloc(3 * 2 ** 20, '\r\n--')]);
  await ann.run('/character portrait', { image: { ...picture, bytes } });
  await ann.run('/say', { text: 'One.' });
  const [file] = table.messages().flatMap(({ files }) => files);
  expect(file.contentType).toBe('image/png');
  expect(bytes.equals(file.bytes)).toBe(true);
  expect(table.last().avatarUrl).toContain(file.name);
});

test('a file that is no picture is refused, and a portrait that cannot be posted holds nothing up', async () => {
  const { table, ann } = await openStage();
  const reply = await ann.run('/character portrait', { image: { ...picture, bytes: Buffer.from('hello') } });
  expect(reply.text).toContain('face.png is not a picture');

  table.expectRefusal(50013);
  table.admin.overwrite(table.channel, table.botUser, { deny: ['AttachFiles'] });
  await ann.run('/character portrait', { image: picture });
  await ann.run('/say', { text: 'Faceless.' });
  expect(table.last()).toMatchObject({ author: 'Doru', text: 'Faceless.', avatarUrl: undefined });
});

test('a webhook’s token is in no row and no log line', async () => {
  const { table, ann } = await openStage();
  table.inject(/^POST \/webhooks\//, { kind: 'reset' });
  await ann.run('/say', { text: 'Quiet words.' });
  await table.skip(0.1);
  const [{ token }] = table.discord.world.state.webhooks.values();
  expect(table.log()).toContain('could not be sent');
  expect(table.log() + dump(table)).not.toContain(token);
  expect(table.log()).not.toContain('Quiet words');
});

test('with no campaign, what was written is handed back', async () => {
  const { ann } = (await openTable()).people;
  expect((await ann.run('/say', { text: paragraphs(1) })).text).toContain(paragraphs(1));
});

test('the chronicle has each post under its name, as edited, and none from a private thread', async () => {
  const { table, gm, ann, bo } = await openStage();
  await ann.run('/say', { text: 'Frist.' });
  await bo.run('/journal', { text: 'Second.' });
  await bo.run('/say', { text: 'Regretted.' });
  await ann.in(table.addThread('Aside', { privateTo: [ann] })).run('/say', { text: 'Between us.' });
  await bo.menu('Delete post', table.last());
  await ann.menu('Edit post', 'Frist.');
  await ann.submit({ 'Your post': 'First.' });
  for (const reader of [gm, ann]) {
    const [{ text }] = (await reader.run('/campaign export', { format: 'markdown' })).files;
    expect(text).toMatch(/Doru.*First.*JC.*Second/s);
    expect(text).not.toMatch(/Frist|Regretted|Between us/);
  }
});
