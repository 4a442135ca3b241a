import Database from 'better-sqlite3';
import { getTableColumns, getTableName } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { blanksOf } from '../../src/play/erasure/short-texts.ts';
import { stateTables } from '../../src/store/tables.ts';
import { giveOrder, openVoyage, respond } from '../after-the-end/voyage.ts';
import { openCampaign } from '../support/campaigns.ts';
import { addHistory, downloaded, erase, exported, onDisk, openStory, picture, undo, wholeRecap } from './support.ts';

const OF_THE_GAME = {
  async 'after-the-end'({ people: { gm, ann } }, zed) {
    await zed.run('/ship quick', { name: 'QQfirstship' });
    await zed.press('Edit');
    await zed.press(/^Name/);
    await zed.submit({ Name: 'QQship', Description: 'QQhull' });
    for (const person of [zed, ann]) await person.press('Approve', { on: /Resources/ });
    await zed.run('/character edit');
    await zed.press('Edit answers');
    await zed.submit({ Name: 'QQrenamed', Theory: 'QQtheory' });
    await zed.run('/ship search', { for: 'QQthing' });
    await gm.run('/conflict', { kind: 'individual', type: 'mind', stakes: 'A riddle.', who: 'QQrenamed' });
    await respond(zed, [], 'QQapproach');
    await undo(gm);
    return ['QQfirstship', 'QQship', 'QQhull', 'QQrenamed', 'QQtheory', 'QQthing', 'QQapproach'];
  },
  async 'post-self'({ people: { gm } }, zed) {
    await zed.run('/virtue set', { first: 'QQopen', second: 'hope', secret: 'QQsecret' });
    await zed.run('/leverage raise', { who: 'Annika', note: 'QQwhy' });
    await zed.run('/fork create', { purpose: 'QQundone' });
    await undo(zed);
    await zed.run('/fork create', { purpose: 'QQpurpose' });
    await gm.run('/ask-roll', { who: 'QQcharacter', stat: 'canny' });
    return ['QQopen', 'QQsecret', 'QQwhy', 'QQundone', 'QQpurpose'];
  },
};

test.each(Object.keys(OF_THE_GAME))(
  'in %s, nothing of an erased player is left in the file, and play goes on',
  async (game) => {
    const table = await openStory(game, { players: ['ann'], messageContent: true });
    const { gm, ann } = table.people;
    const zed = table.person('QQperson');
    await zed.run('/campaign join');
    await gm.press('Admit');
    await zed.run('/character quick', { name: 'QQcharacter' });
    const image = picture(64);
    await zed.run('/character portrait', { image });
    await zed.run('/me', { 'time-zone': 'Pacific/Chatham' });
    const plain = await zed.post('QQplain');
    const said = await zed.run('/say', { text: 'QQsaid' });
    await zed.run('/whisper', { text: 'QQwhisper' });
    await zed.run('/notes', { add: 'QQnote' });
    await ann.run('/say', { text: `Hello, <@${zed.id}>.` });
    const ofGame = await OF_THE_GAME[game](table, zed);
    await zed.run('/say');
    await zed.submit({ 'Your post': 'QQrefused'.padEnd(4000, '.'), More: '.'.repeat(4000) });

    const words = ['QQperson', 'QQplain', 'QQsaid', 'QQwhisper', 'QQnote', 'QQrefused', 'Pacific/Chatham', ...ofGame];
    const ids = [zed.id, plain.message.id, said.interaction.id];
    const marks = [...words, ...ids, 'QQcharacter', image.bytes.subarray(100, 160)];
    expect(onDisk(table, marks)).toEqual(marks);

    const [json, portrait] = await downloaded(zed.in('dm'));
    expect(JSON.parse(json.text)).toMatchObject({ format: 'afterword-personal-data', version: 1, userId: zed.id });
    for (const mark of [...words.filter((it) => it !== 'QQfirstship'), ...ids]) expect(json.text).toContain(mark);
    expect(portrait.bytes.equals(image.bytes)).toBe(true);

    await zed.in('dm').press('Erase my data');
    expect(onDisk(table, ['QQsaid'])).toEqual(['QQsaid']);
    expect((await zed.in('dm').press('Erase it all')).text).toContain('Your data is erased');
    expect(onDisk(table, marks)).toEqual([]);
    expect(table.last().text).toContain('A player has left, and had their data erased');
    expect(table.board().text).not.toContain('QQ');

    for (const text of [await exported(gm, 'json'), await wholeRecap(gm)]) {
      expect(text).toMatch(/Nameless \d+.*Hello, @someone/s);
      expect(text).not.toContain('QQ');
    }
    await exported(gm);
    while ((await gm.run('/undo')).buttons.includes('Undo it')) await gm.press('Undo it');
    expect((await ann.run('/roll', { dice: 'd6' })).private).toBe(false);
    await table.skip(100);
    expect(onDisk(table, marks)).toEqual([]);

    await zed.run('/campaign join');
    await gm.press('Admit');
    expect((await zed.run('/character quick', { name: 'Anew' })).all).toContain('Anew');
  },
);

test('after a long history, none of their posts is left, and all of the others’ are', async () => {
  const table = await openStory('post-self');
  await addHistory(table, 3000);
  await erase(table.people.ann);
  expect(onDisk(table, ['ann-', table.people.ann.id])).toEqual([]);
  const { entries } = JSON.parse(await exported(table.people.bo, 'json'));
  expect(entries.filter(({ kind }) => kind === 'post')).toHaveLength(1600);
});

test('a step that waited only on the erased player closes', async () => {
  const table = await openVoyage();
  await giveOrder(table);
  await table.people.bo.press('Support');
  expect((await erase(table.people.cy)).all).toMatch(/Vega: (YES|NO)/);
});

test('a GM is told who takes over, and the heir gets none of their secrets', async () => {
  const table = await openStory('post-self');
  const { gm, ann, bo } = table.people;
  await bo.run('/whisper', { text: 'QQwhisper' });
  await gm.run('/scene open', { title: 'QQtitle', description: 'QQopening' });
  await gm.run('/npc add', { name: 'QQnpc', notes: 'QQplot' });
  await gm.run('/track points', { who: 'Boris', name: 'QQpoints', change: 1 });
  const alone = table.addChannel('alone');
  await gm.in(alone).run('/campaign start', { game: 'post-self', name: 'QQsolo' });

  await gm.in(alone).run('/me');
  const warning = await gm.in(alone).press('Erase my data');
  expect(warning.text).toMatch(/Night Shift passes to Ann.*QQsolo is deleted/s);
  const done = await gm.in(alone).press('Erase it all');
  expect(done.pinged).toEqual(['Ann']);
  expect(onDisk(table, ['QQtitle', 'QQopening', 'QQnpc', 'QQplot', 'QQpoints', 'QQsolo', gm.id])).toEqual([]);
  expect(table.board().text).toContain('MC: Ann');
  expect(await wholeRecap(ann)).not.toContain('QQwhisper');
  expect(await wholeRecap(bo)).toContain('QQwhisper');
  expect((await ann.run('/ask-roll', { who: 'Boris', stat: 'whim' })).pinged).toEqual(['Bo']);
});

test('with no player to pass to, the campaign ends, and a moderator can then delete it', async () => {
  const table = await openCampaign('after-the-end', { players: ['ann'] });
  const { gm, ann, cy } = table.people;
  await ann.run('/campaign leave');
  await erase(gm);
  expect(gm.sees()).toMatch(/Night Shift ends, since.*the campaign has ended/s);
  expect(await exported(ann)).toContain('The end');
  expect((await ann.run('/campaign delete')).text).toContain('Only the EM');
  table.admin.addMember(table.guild, cy, ['ManageChannels']);
  await cy.run('/campaign delete');
  expect((await cy.press('Delete it all')).text).toContain('Cy deleted Night Shift');
});

test('while a backup is reading, the log is emptied within the hour instead', async () => {
  const table = await openStory('post-self');
  await table.people.ann.run('/say', { text: 'QQsaid' });
  const backup = new Database(table.databasePath, { readonly: true });
  backup.exec('begin; select count(*) from prose');
  expect((await erase(table.people.ann)).text).toContain('erased');
  expect(onDisk(table, ['QQsaid'])).toEqual(['QQsaid']);
  backup.close();
  await table.skip(1);
  expect(onDisk(table, ['QQsaid'])).toEqual([]);
});

/** Text columns that hold only the bot's own words or Discord's ids, or that erasure deals with in another way. */
const NOT_SHORT_TEXTS = {
  seats: 'userId name role standing spotlight',
  characters: 'kind fate',
  waits: 'step',
  prose: 'text audience',
  images: 'extension',
  reactions: 'emoji',
  scenes: 'threadId',
  posts: 'kind state',
  // These three are anonymous, so no word in them is anyone's.
  boundaries: 'lines veils',
  end_words: 'stage done givers drawn counts chosen tied',
  word_piles: 'words',
  word_ballots: 'picks',
  crew: 'wish standingStance',
  ships: 'stage type size approvals',
  ship_posts: 'name',
  store_searches: 'earlier finding',
  conflicts: 'kind type post stage target claims terms harm',
  ship_orders: 'tally',
  stances: 'side emoji',
  sheets: 'strong even weak strategy',
  forks: 'kept',
  tests: 'threadId stat feat strategy hands faces owes',
  aids: 'stance stage',
  leverage_shifts: 'post',
  dangers: 'moveIds',
};

test('every text column is either erased or known to hold nobody’s words', () => {
  const unaccounted = stateTables.flatMap((table) => {
    const name = getTableName(table);
    const known = [...Object.keys(blanksOf(name, 1)), ...(NOT_SHORT_TEXTS[name]?.split(' ') ?? [])];
    return Object.entries(getTableColumns(table))
      .filter(([field, column]) => column.getSQLType() === 'text' && !known.includes(field))
      .map(([field]) => `${name}.${field}`);
  });
  expect(unaccounted, 'list it in src/play/erasure/short-texts.ts, or above').toEqual([]);
});
