import { expect, test } from 'vitest';
import { doom } from '../../src/play/erasure/deletion.ts';
import { addHistory, onDisk, openStory, picture } from './support.ts';

const DAY = 24;
const rowsLeft = ({ bot }) => {
  const { sqlite } = bot.services.store;
  const tables = sqlite.prepare("select name from sqlite_schema where type = 'table' and sql like '%campaign_id%'");
  return ['campaigns', ...tables.pluck().all()].filter((name) => sqlite.prepare(`select 1 from ${name}`).get());
};

test.each(['after-the-end', 'post-self'])('/campaign delete asks once and erases all of %s', async (game) => {
  const table = await openStory(game);
  const { gm, ann } = table.people;
  const image = picture(64);
  await ann.run('/character portrait', { image });
  await ann.run('/notes', { add: 'MARK-NOTE' });
  await addHistory(table, 500);
  const marks = [
    'MARK-NOTE',
    'Night Shift',
    'Annika',
    'dark* hatch',
    ann.id,
    table.channel.id,
    image.bytes.subarray(100, 160),
  ];
  expect(onDisk(table, marks)).toEqual(marks);
  const board = table.board();

  expect((await ann.run('/campaign delete')).text).toMatch(/Only the (EM|MC)/);
  expect((await gm.run('/campaign delete')).text).toContain('for good');
  expect(rowsLeft(table)).toContain('journal');
  const reply = await gm.press('Delete it all');
  expect(reply).toMatchObject({ private: false, text: expect.stringContaining('GM deleted Night Shift') });
  expect(rowsLeft(table)).toEqual([]);
  expect(onDisk(table, marks)).toEqual([]);
  expect(table.read(board)).toBeUndefined();
  expect((await gm.press('Delete it all')).text).toContain('has been deleted');
  expect((await ann.run('/campaign start', { game, name: 'Anew' })).text).toContain('Anew');
});

test('deleting leaves other campaigns alone, and an old button does nothing for a former GM', async () => {
  const table = await openStory('post-self');
  const { gm, ann } = table.people;
  const other = table.addChannel('other');
  await gm.in(other).run('/campaign start', { game: 'post-self', name: 'Other' });
  await gm.run('/campaign delete');
  await gm.run('/campaign hand-over', { to: ann });
  expect((await gm.press('Delete it all')).text).toContain('Only the MC');
  await ann.run('/campaign delete');
  await ann.press('Delete it all');
  expect((await gm.in(other).run('/status')).text).toContain('Other');
});

test('a deletion that a crash cut short is finished after the restart', async () => {
  const table = await openStory('post-self');
  const { store } = table.bot.services;
  await store.commits.now(() => doom(store, store.campaignIn(table.channel.id).id));
  await table.restart();
  await table.skip(1);
  expect(rowsLeft(table)).toEqual([]);
});

test.each(['up', 'down'])('a server’s data goes 30 days after the bot is removed while %s', async (state) => {
  const table = await openStory('post-self', { shards: 2 });
  const elsewhere = table.addGuild('Elsewhere');
  const channel = table.addChannel('far', { guild: elsewhere });
  const zed = table.person('Zed', elsewhere).in(channel);
  await zed.run('/campaign start', { game: 'post-self', name: 'Far Away' });

  if (state === 'down') await table.stop();
  table.admin.removeBot(table.guild);
  await (state === 'down' ? table.start() : table.settle());
  expect(await table.skip(29 * DAY)).toEqual([]);
  await table.restart();
  await table.skip(DAY - 2);
  expect(onDisk(table, ['Annika'])).toEqual(['Annika']);
  await table.skip(2);
  expect(onDisk(table, ['Annika', 'Night Shift', 'Far Away'])).toEqual(['Far Away']);
});

test.each(['up', 'down'])(
  'adding the bot back while %s cancels that, and the clocks go on from where they stood',
  async (state) => {
    const table = await openStory('post-self');
    table.admin.removeBot(table.guild);
    await table.settle();
    await table.skip(20 * DAY);
    if (state === 'down') await table.stop();
    table.admin.addBot(table.guild);
    await (state === 'down' ? table.start() : table.settle());

    expect(table.board().text).not.toContain('Paused');
    expect(await table.skip(35)).toEqual([]);
    expect((await table.skip(2))[0].text).toContain('The table is waiting');
    await table.skip(30 * DAY);
    expect((await table.people.ann.run('/status')).text).toContain('Night Shift');
  },
);

test('an outage is no removal, and the GM’s own pause outlasts one', async () => {
  const table = await openStory('post-self');
  await table.people.gm.run('/campaign pause');
  table.admin.outage(table.guild);
  await table.settle();
  await table.skip(31 * DAY);
  table.admin.removeBot(table.guild);
  table.admin.addBot(table.guild);
  await table.settle();
  await table.skip(31 * DAY);
  expect((await table.people.ann.run('/status')).text).toContain('Paused');
});
