import type { Database } from 'better-sqlite3';
import { type MigrationMeta, readMigrationFiles } from 'drizzle-orm/migrator';
import { refuse } from '../engine/refusal.ts';
import { packagePath } from '../paths.ts';

/** drizzle's own record of the migrations applied, so that its tools still understand the file. */
const LEDGER = '__drizzle_migrations';

export function readMigrations(migrationsFolder = packagePath('migrations')): MigrationMeta[] {
  return readMigrationFiles({ migrationsFolder });
}

/** The migrations that the database lacks. Refuses one from a newer Afterword, or from another program. */
export function pendingIn(sqlite: Database, known: MigrationMeta[], path = sqlite.name): MigrationMeta[] {
  const tables = sqlite.prepare("select name from sqlite_schema where type = 'table'").pluck().all();
  if (tables.length === 0) return known;
  if (!tables.includes(LEDGER)) refuse(`${path} is not an Afterword database.`, 'Check the path.');

  const applied = sqlite.prepare(`select created_at from ${LEDGER}`).pluck().all();
  if (applied.some((made) => !known.some(({ folderMillis }) => folderMillis === made))) {
    refuse(
      `${path} was written by a newer Afterword, and has been left as it is.`,
      'Upgrade Afterword, or use a backup from before the upgrade.',
    );
  }
  return known.filter(({ folderMillis }) => !applied.includes(folderMillis));
}

/** All or nothing. drizzle's `migrate` would commit before anyone could see that rows had lost their parents. */
export function migrate(sqlite: Database, pending: MigrationMeta[]): void {
  // With foreign keys on, a migration that rebuilds a table silently deletes its children. The pragma in drizzle's
  // SQL does not help, since it has no effect inside a transaction.
  sqlite.pragma('foreign_keys = OFF');
  sqlite.transaction(() => {
    sqlite.exec(
      `create table if not exists ${LEDGER} (id integer primary key, hash text not null, created_at numeric)`,
    );
    const record = sqlite.prepare(`insert into ${LEDGER} (hash, created_at) values (?, ?)`);
    for (const { sql, hash, folderMillis } of pending) {
      for (const statement of sql) sqlite.exec(statement);
      record.run(hash, folderMillis);
    }
    if (hasOrphans(sqlite)) {
      refuse(`Upgrading ${sqlite.name} would lose data, so it is unchanged.`, 'Go back to the version that you had.');
    }
  })();
}

export function hasOrphans(sqlite: Database): boolean {
  return sqlite.prepare('pragma foreign_key_check').get() !== undefined;
}
