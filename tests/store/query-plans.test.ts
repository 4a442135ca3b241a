import Database from 'better-sqlite3';
import { getTableName } from 'drizzle-orm';
import { expect, onTestFinished, test, vi } from 'vitest';
import { stateTables } from '../../src/store/tables.ts';
import { Company, GAMES } from '../support/company.ts';
import { openTable } from '../support/table.ts';
import { Reach } from '../support/wanderer-reach.ts';
import { Luck } from '../support/wanderer-values.ts';

/** These grow with a campaign's history, as does every table with a `closed` flag. */
const PILING_UP = ['journal', 'prose', 'posts', 'showings', 'cards'];

/** Statements that may pass over many rows, each with the reason. */
const EXCUSED = [
  // Once at a start or a new gateway session.
  /^update "outbox" set "due_at" = \? where "due_at" is null/,
  /from "journal" where response is not null$|sqlite_sequence/,
  /from "cards" where stage <> 'settled' and subject <> 0$/,
  // Hourly chores.
  /from "?stranded"?(\)| where since <= \?)$/,
  // It reads in the order of an index, and stops at the first that are due.
  /from "outbox" where due_at <= /,
  // SQLite reads the last key of the index and no more.
  /^select max\(id\) from journal where campaign_id = \?$/,
  // A bookmark lags by a fixed number of ids, and a debt names the test to start from.
  /from "journal" where campaign_id = \? and seat_id = \? and id > \? and id <= \?/,
  /from "tests" where "campaign_id" = \? and "debt_id" = \? and id <= \?/,
  // Deleting a campaign, and a person's download or erasure, have to go through it all.
  /^delete from (cards|showings|"campaigns") where|^delete from "\w+" where rowid in/,
  /from "(store_searches|scenes|characters)" where "campaign_id" = \? $/,
];

/** Every post is closed, and a subject has a card or two, so testing these row by row passes over nothing. */
const IDLE_TESTS = ['posts.closed', 'cards.type'];

/** Whatever in a statement's plan could cost more with more history or more campaigns. */
function scansIn(sqlite, sql: string): string[] {
  const blanks = Array.from(sql.matchAll(/\?/g), () => null);
  const steps = sqlite.prepare(`explain query plan ${sql}`).all(...blanks);
  const compared = Array.from(
    sql.split(/\bwhere\b/)[1]?.matchAll(/(\w+)"? (?:is null|= \?)/g) ?? [],
    ([, column]) => column,
  );
  const pilesUp = (table) =>
    PILING_UP.includes(table) || sqlite.pragma(`table_info(${table})`).some(({ name }) => name === 'closed');

  return steps
    .map(({ detail }) => detail)
    .filter((step, at) => {
      const [, how, table, index, terms = ''] =
        step.match(/^(SCAN|SEARCH) (\w+)(?:.* INDEX (\w+))?.*?(?:\((.*)\))?$/) ?? [];
      if (/TEMP B-TREE/.test(step)) return pilesUp(sql.match(/ from "?(\w+)/)[1]);
      // A recursive query scans the one row that it is working on.
      if (how === 'SCAN') return table !== 'CONSTANT' && !sql.includes(`with recursive ${table}(`);
      if (!how || !pilesUp(table) || /\b(id|rowid|message_id|cause_id)=/.test(terms)) return false;
      const partial = sqlite.pragma(`index_list(${table})`).some((it) => it.name === index && it.partial);
      if (terms === 'campaign_id=?') return !partial;
      // Later steps check foreign keys. In the first, a column that the index lacks is tested row by row.
      return (
        at === 0 &&
        compared.some((column) => !terms.includes(`${column}=`) && !IDLE_TESTS.includes(`${table}.${column}`))
      );
    });
}

test('no statement of a wander through both games passes over history or over other campaigns', async () => {
  const prepare = vi.spyOn(Database.prototype, 'prepare');
  onTestFinished(() => prepare.mockRestore());
  const table = await openTable({ messageContent: true });
  const { gm, ann, bo, cy } = table.people;
  const reach = new Reach();
  for (const game of GAMES) {
    const company = await new Company(table, game, [gm, ann, bo, cy], { luck: new Luck(1), reach }).gather();
    for (let step = 0; step < 250; step++) await company.step();
    await company.disband();
  }

  const { sqlite } = table.bot.services.store;
  const statements = [...new Set(prepare.mock.calls.map(([sql]) => sql))].filter(
    (sql) => /^(select|insert|update|delete)/.test(sql) && !/sqlite_schema|migrations/.test(sql),
  );
  expect(reach.accepted.size).toBeGreaterThan(180);
  expect(statements.length).toBeGreaterThan(150);
  // Undo can delete any row but a seat or a Post-Self sheet, and each delete checks the foreign keys that point at it.
  const undoable = stateTables.map(getTableName).filter((name) => name !== 'seats' && name !== 'sheets');
  statements.push(...undoable.map((name) => `delete from "${name}" where campaign_id = ? and id = ?`));
  const offending = statements.filter((sql) => !EXCUSED.some((it) => it.test(sql)));
  const found = offending.flatMap((sql) =>
    scansIn(sqlite, sql).map((step) => `${sql.replace(/^select .*? from/, 'select … from')}: ${step}`),
  );
  expect(found).toEqual([]);
  expect(
    statements.filter((sql) => sql.includes('limit ?')),
    'SQLite prepares these anew at each call',
  ).toEqual([]);

  for (const clause of [
    "journal where name = 'x'",
    'prose where campaign_id = ?',
    'journal where campaign_id = ? and id > ? and seat_id = ?',
  ]) {
    expect(scansIn(sqlite, `select * from ${clause}`), clause).toHaveLength(1);
  }
}, 180_000);
