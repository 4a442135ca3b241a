import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { backUpIfDue } from '../../src/host/backups.ts';
import { createLog } from '../../src/log.ts';
import { backUp, backupPath, backupsOf, DAY } from '../../src/store/backups.ts';
import { openDatabase } from '../../src/store/open.ts';
import { openTable } from '../support/table.ts';
import { afterword, contentOf, modeOf, refusalOf, scratchFolder } from './support.ts';

const NOW = Date.parse('2027-03-01T12:00:00Z');
const namesIn = (path) => contentOf(path).campaigns.map(({ name }) => name);
const startCampaign = (table, name) =>
  table.people.gm.in(table.addChannel(name)).run('/campaign start', { game: 'post-self', name });

async function emptyDatabase() {
  const path = join(scratchFolder(), 'game.db');
  (await openDatabase(path)).close();
  return path;
}

function damage(path) {
  const bytes = readFileSync(path);
  writeFileSync(path, bytes.fill(0xff, bytes.length / 2));
}

test('a backup of a running bot restores after a crash, and what it replaces is kept whole', async () => {
  const table = await openTable({ process: true });
  await startCampaign(table, 'first');
  expect(await afterword(table, ['backup'])).toMatchObject({ code: 0, output: expect.stringContaining('manual.db') });
  const [backup] = backupsOf(table.databasePath);
  expect([modeOf(dirname(backup.path)), modeOf(backup.path)]).toEqual([0o700, 0o600]);
  await startCampaign(table, 'second');

  expect((await afterword(table, ['restore'])).output).toContain(backup.path);
  expect((await afterword(table, ['restore', backup.path])).output).toContain('already running');
  await table.stop('SIGKILL');
  expect((await afterword(table, ['restore', basename(backup.path)])).code).toBe(0);

  const [replaced] = backupsOf(table.databasePath);
  expect(namesIn(replaced.path)).toEqual(['first', 'second']);
  expect([modeOf(replaced.path), modeOf(table.databasePath)]).toEqual([0o600, 0o600]);
  await table.start();
  await startCampaign(table, 'third');
  expect(namesIn(table.databasePath)).toEqual(['first', 'third']);
});

test('restore refuses a bad file and changes nothing, and mends a damaged database', async () => {
  const table = await openTable();
  await startCampaign(table, 'first');
  await table.stop();
  const [good, damaged, newer, empty] = await Promise.all(
    [1, 2, 3, 4].map((n) => backUp(table.databasePath, 'manual', NOW + n)),
  );
  damage(damaged);
  new Database(newer).exec("insert into __drizzle_migrations (hash, created_at) values ('', 9e12)").close();
  writeFileSync(empty, '');

  const before = readFileSync(table.databasePath);
  const causes = [
    [damaged, /no sound database|is damaged/],
    [newer, /newer Afterword/],
    [empty, /is empty/],
    ['missing.db', /no file at/],
  ];
  for (const [file, cause] of causes) {
    expect(await afterword(table, ['restore', file])).toEqual({ code: 78, output: expect.stringMatching(cause) });
  }
  expect(readFileSync(table.databasePath).equals(before)).toBe(true);

  damage(table.databasePath);
  expect((await afterword(table, ['restore', good])).code).toBe(0);
  expect(namesIn(table.databasePath)).toEqual(['first']);
});

test('a backup is a sound snapshot though writes go on all through it', async () => {
  const path = await emptyDatabase();
  const sqlite = await openDatabase(path);
  let written = 0;
  const writer = setInterval(() =>
    sqlite.prepare("insert into facts values (?, 'a'), (?, 'b')").run(written++, written++),
  );
  const copy = await backUp(path, 'manual').finally(() => clearInterval(writer));
  sqlite.close();
  const { length } = contentOf(copy).facts;
  expect(length).toBeGreaterThan(0);
  expect(length % 2).toBe(0);
});

test('rotation keeps seven of a kind and none for long, and leaves other files alone', async () => {
  const path = await emptyDatabase();
  const folder = dirname(await backUp(path, 'upgrade', NOW - 13 * DAY));
  await backUp(path, 'manual', NOW - 11 * DAY);
  for (let age = 1; age <= 9; age++) writeFileSync(backupPath(path, 'daily', NOW - age * DAY), '');
  const others = ['mine.db', basename(backupPath('game-practice.db', 'daily', 0))];
  for (const file of others) writeFileSync(join(folder, file), '');
  writeFileSync(`${backupPath(path, 'daily', NOW - 2 * DAY)}.partial`, '');

  await backUp(path, 'daily', NOW);
  const ages = backupsOf(path).map(({ takenAt }) => (NOW - takenAt) / DAY);
  expect(ages).toEqual([0, 1, 2, 3, 4, 5, 6, 11]);
  expect(readdirSync(folder)).toEqual(expect.arrayContaining(others));
  expect(readdirSync(folder)).toHaveLength(10);
});

test('a damaged database makes no backup and pushes out no old one', async () => {
  const path = await emptyDatabase();
  const old = await backUp(path, 'daily', NOW - 30 * DAY);
  damage(path);
  expect(await refusalOf(() => backUp(path, 'daily', NOW))).toContain('afterword restore');
  expect(readdirSync(dirname(old))).toEqual([basename(old)]);
});

test('the daily backup comes once a day, and a failure is logged', async () => {
  const path = await emptyDatabase();
  const lines = [];
  const log = createLog('error', { write: (line) => lines.push(line) });
  for (const days of [0, 0.5, 0.99, 1, 1.5]) await backUpIfDue(path, log, NOW + days * DAY);
  expect(backupsOf(path).map(({ takenAt }) => takenAt)).toEqual([NOW + DAY, NOW]);
  damage(path);
  await backUpIfDue(path, log, NOW + 2 * DAY);
  expect(lines).toEqual([expect.stringContaining('The daily backup failed')]);
});
