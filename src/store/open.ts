import { existsSync } from 'node:fs';
import Database from 'better-sqlite3';
import { claim, explain, filesOf, keepPrivate } from './files.ts';
import { inspect } from './inspect.ts';
import { migrate, pendingIn, readMigrations } from './migrations.ts';

const LOG_BYTES = 32 * 2 ** 20;

/** A connection that holds the claim on its file until it is closed. */
class ClaimedDatabase extends Database {
  readonly #release: () => void;

  constructor(path: string, release: () => void) {
    super(path);
    this.#release = release;
  }

  override close(): this {
    super.close();
    this.#release();
    return this;
  }
}

/** Opens the database for this process alone, creating it, or backing it up and migrating it, as needed. */
export async function openDatabase(path: string, migrationsFolder?: string): Promise<Database.Database> {
  let release: (() => void) | undefined;
  let sqlite: Database.Database | undefined;
  try {
    release = path === ':memory:' ? () => {} : claim(path);
    const known = readMigrations(migrationsFolder);
    const pending = existsSync(path) ? inspect(path, (found) => pendingIn(found, known)) : known;
    if (pending.length > 0 && pending.length < known.length) {
      const { backUp } = await import('./backups.ts');
      await backUp(path, 'upgrade');
    }

    sqlite = new ClaimedDatabase(path, release);
    for (const file of filesOf(path)) keepPrivate(file);
    // A move changes a few bytes on each of many pages, and each is written whole. Only a new file takes this.
    sqlite.pragma('page_size = 2048');
    sqlite.pragma('journal_mode = WAL');
    // A reopened WAL database falls back to NORMAL, which can lose the last moves in a power cut.
    sqlite.pragma('synchronous = FULL');
    sqlite.pragma('secure_delete = ON');
    // Savepoints copy each page that they touch, and would otherwise spill those copies to a file.
    sqlite.pragma('temp_store = MEMORY');
    // The system keeps the file in memory too, and after a page splits, SQLite's commit walks its whole cache.
    sqlite.pragma('cache_size = -4000');
    // A longer log lets a page that many moves touch be copied to the database once.
    sqlite.pragma(`wal_autocheckpoint = ${LOG_BYTES / Number(sqlite.pragma('page_size', { simple: true }))}`);
    if (pending.length > 0) migrate(sqlite, pending);
    sqlite.pragma('foreign_keys = ON');
    return sqlite;
  } catch (error) {
    sqlite?.close();
    release?.();
    explain(error, path);
  }
}
