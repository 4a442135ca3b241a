import { expect, test } from 'vitest';
import { dump, openStage, paragraphs, rowsOf, saying, WEBHOOK_DELETE, WEBHOOK_EDIT } from './stage.ts';

const doru = (table, channel?) => table.messages(channel).flatMap((it) => (it.author === 'Doru' ? it.raw : []));

test('anyone sees who wrote a post, and only its author changes it', async () => {
  const { table, gm, ann, onlooker } = await openStage();
  await ann.run('/say', { text: 'Mine.' });
  expect(await onlooker.menu('Who wrote this', 'Mine.')).toMatchObject({
    private: true,
    text: 'Ann (@Ann) wrote that.',
  });
  for (const who of [onlooker, gm]) {
    for (const menu of ['Edit post', 'Delete post']) {
      expect(await who.menu(menu, 'Mine.')).toMatchObject({
        private: true,
        text: expect.stringContaining('Only its author'),
      });
    }
  }
  await ann.menu('Edit post', 'Mine.');
  expect(await ann.submit({ 'Your post': '   ' })).toMatchObject({
    private: true,
    text: expect.stringContaining('empty'),
  });
  expect(doru(table)).toEqual(['Mine.']);
  expect((await ann.menu('Edit post', table.board())).text).toContain('not a character’s post');
});

test('an edit is made in place, grows and shrinks the post, and leaves none of the old text', async () => {
  const { table, ann } = await openStage();
  await ann.run('/say', { text: 'Tpyo.' });
  const first = table.last();
  const [head, tail] = [paragraphs(8), paragraphs(4)];
  await ann.menu('Edit post', first);
  await ann.submit({ 'Your post': head, More: tail });
  expect(doru(table).join('\n\n')).toBe(`${head}\n\n${tail}`);

  await ann.menu('Edit post', table.last());
  await ann.submit();
  expect(rowsOf(table, 'journal').filter(({ name }) => name === 'a change to a post')).toHaveLength(1);

  await ann.menu('Edit post', table.last());
  await ann.submit({ 'Your post': 'Typo.', More: '' });
  expect([doru(table), table.read(first).text]).toEqual([['Typo.'], 'Typo.']);
  expect(dump(table)).not.toMatch(/Tpyo|hull/);
});

test.each(['word '.repeat(1100).trim(), '👩‍🚀'.repeat(1100)])(
  'a long post with no paragraphs comes back whole',
  async (text) => {
    const { table, ann } = await openStage();
    await ann.run('/say', { text });
    const { form } = await ann.menu('Edit post', table.last());
    await ann.submit({ More: `${form.fields[1].value}!` });
    expect(rowsOf(table, 'prose').at(-1).text).toBe(`${text}!`);
  },
);

test('a deletion takes every part, and the text from the record, even after the end', async () => {
  const { table, gm, ann } = await openStage();
  await ann.run('/say', { text: paragraphs(12) });
  const last = table.last();
  await gm.run('/campaign end');
  await gm.press(/^End/);
  expect((await ann.menu('Delete post', last)).text).toContain('Part 11.');
  expect(doru(table)).toEqual([]);
  expect(dump(table)).not.toContain('hull');
});

test('edits and deletions outlast faults, a restart and an archived thread', async () => {
  const { table, ann } = await openStage();
  const thread = table.addThread('Hold');
  table.expectRefusal(50083, 10008);
  await ann.in(thread).run('/say', { text: 'Before.' });
  table.inject(WEBHOOK_EDIT, { kind: 'error' });
  await ann.menu('Edit post', 'Before.');
  await ann.submit({ 'Your post': 'After.' });
  table.admin.setThread(thread, { archived: true });
  await table.restart();
  await table.skip(0.1);
  expect(doru(table, thread)).toEqual(['After.']);

  table.inject(WEBHOOK_DELETE, { kind: 'reset' });
  await ann.menu('Delete post', table.last(thread));
  expect(doru(table, thread)).toEqual(['After.']);
  await table.restart();
  await table.skip(0.1);
  expect([doru(table, thread), ann.dms()]).toEqual([[], []]);
});

test('a post that the bot sent itself can be edited and deleted', async () => {
  const { table, ann } = await openStage();
  table.admin.overwrite(table.channel, table.botUser, { deny: ['ManageWebhooks'] });
  await ann.run('/say', { text: 'Before.' });
  const post = table.last();
  await ann.menu('Edit post', post);
  await ann.submit({ 'Your post': 'After.' });
  expect(table.read(post).text).toBe('Doru\nAfter.');
  await ann.menu('Delete post', post);
  expect([table.read(post), ann.dms()]).toEqual([undefined, []]);
});

test('once its webhook is gone an edit is posted anew, and the author told of the old message', async () => {
  const { table, ann } = await openStage();
  table.expectRefusal(10015, 50013);
  await ann.run('/say', { text: 'Before.' });
  table.admin.deleteWebhooks(table.channel);
  await ann.menu('Edit post', 'Before.');
  await ann.submit({ 'Your post': 'After.' });
  expect(doru(table)).toEqual(['Before.', 'After.']);
  expect(ann.dms().at(-1).text).toContain('Manage Messages');

  table.admin.deleteMessage(saying(table, 'Before.')[0]);
  await table.settle();
  expect(rowsOf(table, 'posts')).toMatchObject([{ state: 'edited' }]);
});

test('a post that a moderator deletes leaves the record with its last message', async () => {
  const { table, ann } = await openStage();
  await ann.run('/say', { text: paragraphs(12) });
  for (const part of saying(table, 'hull')) {
    expect(dump(table)).toContain('hull');
    table.admin.deleteMessage(part);
    await table.settle();
  }
  expect(dump(table)).not.toContain('hull');
});
