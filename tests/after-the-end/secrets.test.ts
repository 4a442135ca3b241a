import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { openCampaign } from '../support/campaigns.ts';
import { openVoyage, respond } from './voyage.ts';

/** Every row of every table, as text. */
function rowsOf(table) {
  const database = new Database(table.databasePath, { readonly: true });
  const names = database.prepare("select name from sqlite_schema where type = 'table'").pluck().all();
  const rows = names.flatMap((name) =>
    database
      .prepare(`select * from "${name}"`)
      .all()
      .map((row) => `${name} ${JSON.stringify(row)}`),
  );
  database.close();
  return rows;
}

/** Every way of looking at a campaign that a person has. */
async function lookEverywhere(person) {
  for (const command of ['/status', '/inbox', '/recap', '/undo', '/prompts', '/ship search']) await person.run(command);
  for (const who of ['Vega', 'Rook']) await person.run('/sheet', { who });
  for (const format of ['html', 'markdown', 'json']) await person.run('/campaign export', { format });
  await person.complete('/sheet', 'who');
  return person.everSaw();
}

async function giveAll(pairs) {
  const table = await openCampaign('after-the-end', { players: ['ann', 'bo', 'cy'] });
  const { gm, ann, bo } = table.people;
  for (const [place, person] of [gm, ann, bo].entries()) {
    await person.run('/end-words', { first: pairs[place][0], second: pairs[place][1] });
  }
  await table.stop();
  return table;
}

test('the database is the same whoever gave which word', async () => {
  const one = await giveAll([
    ['zebra', 'Apple'],
    ['mango', 'kiwi'],
    ['apple', 'fig'],
  ]);
  const other = await giveAll([
    ['FIG', 'kiwi'],
    ['zebra', 'mango'],
    ['kiwi', 'apple'],
  ]);
  // Discord's own ids, of users and messages, differ from one server to the next.
  const stored = (table) =>
    rowsOf(table)
      .filter((row) => !/^(cards|facts) /.test(row))
      .map((row) => row.replace(/\d{17,}/g, ''));
  expect(stored(one)).toEqual(stored(other));
  expect(rowsOf(one).filter((row) => /kiwi/i.test(row))).toEqual([
    expect.stringMatching(/^word_piles .*APPLE.*FIG.*KIWI.*MANGO.*ZEBRA/),
  ]);
});

test('nobody sees an undrawn word, or who wrote or voted for a drawn one', async () => {
  const table = await openVoyage();
  const { gm, ann, bo, cy, onlooker } = table.people;
  const givers = [gm, ann, bo, cy];
  const words = givers.flatMap((_, place) => [`QUARK${place}A`, `QUARK${place}B`]);
  const before = table.messages().length;

  await ann.run('/end-words');
  await ann.submit({ First: 'QUARK1A', Second: 'two words' });
  expect(rowsOf(table).join()).not.toContain('QUARK');
  for (const [place, person] of givers.entries()) {
    expect((await person.run('/end-words', { first: words[place * 2], second: words[place * 2 + 1] })).private).toBe(
      true,
    );
  }
  const drawn = words.filter((word) => table.last().text.includes(word));
  for (const person of givers) {
    await person.press('Vote', { on: 'The words are drawn' });
    expect((await person.submit({ Words: [drawn[0]] })).private).toBe(true);
  }
  expect(
    table
      .messages()
      .slice(before)
      .map(({ caller }) => caller),
  ).toEqual([undefined, undefined]);

  const undrawn = new RegExp(words.filter((word) => !drawn.includes(word)).join('|'), 'i');
  expect(drawn).toHaveLength(4);
  for (const person of [gm, bo, onlooker]) expect(await lookEverywhere(person)).not.toMatch(undrawn);
  expect(table.log()).not.toMatch(/quark/i);
  const rows = rowsOf(table);
  expect(rows.filter((row) => undrawn.test(row) || row.startsWith('word_ballots'))).toEqual([]);
  expect(rows.filter((row) => /quark/i.test(row))).toEqual([expect.stringMatching(/^end_words /)]);
  const entries = rows.filter((row) => /^journal .*"name":"(two End words|a ballot)"/.test(row));
  expect(entries).toEqual(
    Array(8).fill(expect.stringMatching(/"seat_id":null,"cause_id":null.*"faces":"\[\]","touches":"\[\]"/)),
  );
}, 30_000);

async function withTheory() {
  const table = await openVoyage();
  const { gm, ann } = table.people;
  await ann.run('/character edit');
  await ann.press('Edit answers');
  await ann.submit({ Theory: 'MARKER-THEORY' });
  await gm.run('/conflict', { kind: 'individual', type: 'mind', stakes: 'Why?', who: 'Vega' });
  await respond(ann, ['Theory']);
  return table;
}

test('a theory is for its player and the EM, and prompts for the EM, through a death and the ending', async () => {
  const table = await withTheory();
  const { gm, ann, bo, cy, onlooker } = table.people;
  expect((await bo.press('Amend')).text).toContain('Only the EM');
  for (const person of [gm, ann, bo, cy])
    await person.run('/end-words', { first: 'salt', second: person === cy ? 'ice' : 'ash' });
  await gm.run('/prompts');
  await gm.press('Change synonyms');
  await gm.submit({ SALT: 'MARKER-PROMPT' });
  await gm.run('/crew harm', { who: 'Vega', fatal: true });
  await gm.press('Confirm death');
  await bo.press('Their sheet');
  await lookEverywhere(bo);
  await gm.run('/campaign end');
  await gm.press('End the campaign');

  for (const person of [bo, onlooker]) expect(await lookEverywhere(person)).not.toContain('MARKER');
  expect(await lookEverywhere(ann)).not.toContain('MARKER-PROMPT');
  expect((await gm.run('/sheet', { who: 'Vega' })).text).toContain('MARKER-THEORY');
  expect(table.log()).not.toContain('MARKER');
  expect(rowsOf(table).filter((row) => row.includes('MARKER') && !row.startsWith('prose '))).toEqual([]);
}, 30_000);

test('a shared theory that is changed is secret again', async () => {
  const { ann, bo } = (await withTheory()).people;
  await ann.press('Share my theory');
  await ann.press('Share it');
  expect((await bo.run('/sheet', { who: 'Vega' })).text).toContain('MARKER-THEORY');
  await ann.run('/character edit');
  await ann.press('Edit answers');
  await ann.submit({ Theory: 'MARKER-SECOND' });
  expect(await lookEverywhere(bo)).not.toContain('MARKER-SECOND');
});

test('a forced hand-over passes on no theory', async () => {
  const table = await withTheory();
  const { bo, onlooker } = table.people;
  table.admin.addMember(table.guild, onlooker, ['ManageChannels']);
  await onlooker.run('/campaign hand-over', { to: bo });
  expect((await bo.press('Amend')).form.fields[0].options).toEqual(['Theory']);
  expect(await lookEverywhere(bo)).not.toContain('MARKER');
});
