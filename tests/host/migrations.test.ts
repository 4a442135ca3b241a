import { execFileSync } from 'node:child_process';
import { appendFileSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/paths.ts';
import { backupsOf } from '../../src/store/backups.ts';
import { openDatabase } from '../../src/store/open.ts';
import { contentOf, modeOf, refusalOf, scratchFolder } from './support.ts';

const schema = (rule) => `
  import { sql } from 'drizzle-orm';
  import { check, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
  export const ships = sqliteTable('ships', { id: integer().primaryKey(), name: text() }, () => [${rule}]);
  export const crew = sqliteTable('crew', {
    id: integer().primaryKey(),
    ship: integer().references(() => ships.id, { onDelete: 'cascade' }),
  });`;

/** A database in use, and then a migration from drizzle-kit that rebuilds its parent table. */
async function beforeRebuild() {
  const folder = scratchFolder();
  const [path, migrations] = [join(folder, 'game.db'), join(folder, 'migrations')];
  symlinkSync(packagePath('node_modules'), join(folder, 'node_modules'));
  const generate = (name, rule) => {
    writeFileSync(join(folder, 'schema.ts'), schema(rule));
    const options = ['--dialect=sqlite', '--schema=schema.ts', '--out=migrations', `--name=${name}`];
    execFileSync(process.execPath, ['node_modules/drizzle-kit/bin.cjs', 'generate', ...options], { cwd: folder });
  };
  generate('first', '');
  const sqlite = await openDatabase(path, migrations);
  sqlite.exec("insert into ships values (1, 'Petrel'); insert into crew values (1, 1), (2, 1)").close();
  generate('rebuild', "check('named', sql`name <> ''`)");
  return { path, migrations, rebuild: join(migrations, '0001_rebuild.sql'), content: contentOf(path) };
}

test('rebuilding a table keeps its children, after a backup; the older version then refuses the file', async () => {
  const { path, migrations, rebuild, content } = await beforeRebuild();
  expect(readFileSync(rebuild, 'utf8')).toContain('DROP TABLE `ships`');
  expect(backupsOf(path)).toEqual([]);

  const sqlite = await openDatabase(path, migrations);
  expect(() => sqlite.exec("insert into ships values (2, '')")).toThrow('CHECK');
  expect(() => sqlite.exec('insert into crew values (3, 9)')).toThrow('FOREIGN KEY');
  sqlite.close();
  expect(content.crew).toHaveLength(2);
  expect(contentOf(path)).toEqual(content);

  (await openDatabase(path, migrations)).close();
  expect(backupsOf(path).map((backup) => [backup.occasion, contentOf(backup.path)])).toEqual([['upgrade', content]]);

  const journal = join(migrations, 'meta/_journal.json');
  writeFileSync(journal, JSON.stringify({ entries: JSON.parse(readFileSync(journal, 'utf8')).entries.slice(0, 1) }));
  const bytes = readFileSync(path);
  expect(await refusalOf(() => openDatabase(path, migrations))).toContain('written by a newer Afterword');
  expect(readFileSync(path).equals(bytes)).toBe(true);
});

test('a migration that would orphan rows is rolled back, and none is tried without a backup', async () => {
  const { path, migrations, rebuild, content } = await beforeRebuild();
  appendFileSync(rebuild, '--> statement-breakpoint\nDELETE FROM ships;');
  const inTheWay = join(path, '../backups');
  writeFileSync(inTheWay, '');
  expect(await refusalOf(() => openDatabase(path, migrations))).toContain('cannot write');
  rmSync(inTheWay);
  expect(await refusalOf(() => openDatabase(path, migrations))).toContain('would lose data');
  expect(contentOf(path)).toEqual(content);
});

test('another program’s database, or a file that is none, is refused untouched', async () => {
  const [other, text] = ['other.db', 'notes.txt'].map((name) => join(scratchFolder(), name));
  new Database(other).exec('create table recipes (name)').close();
  writeFileSync(text, 'Not a database. '.repeat(100));
  const before = [other, text].map((path) => readFileSync(path));
  expect(await refusalOf(() => openDatabase(other))).toContain('is not an Afterword database');
  expect(await refusalOf(() => openDatabase(text))).toContain('no sound database');
  expect([other, text].map((path) => readFileSync(path))).toEqual(before);
});

test('a reopened database is fully synchronous, and all its files are the owner’s alone', async () => {
  const folder = join(scratchFolder(), 'data');
  (await openDatabase(join(folder, 'game.db'))).close();
  const sqlite = await openDatabase(join(folder, 'game.db'));
  sqlite.exec("insert into facts values ('a', 'b')");
  const pragmas = ['synchronous', 'secure_delete', 'foreign_keys'].map((name) => sqlite.pragma(name, { simple: true }));
  expect(pragmas).toEqual([2, 1, 1]);
  expect(modeOf(folder)).toBe(0o700);
  expect(readdirSync(folder).map((file) => modeOf(join(folder, file)))).toEqual([0o600, 0o600, 0o600, 0o600]);
  sqlite.close();
});
