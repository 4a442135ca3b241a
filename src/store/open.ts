import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { drizzle } from 'drizzle-orm/better-sqlite3';
import { migrate } from 'drizzle-orm/better-sqlite3/migrator';
import { packagePath } from '../paths.ts';

/** Opens the database, creating and migrating it as needed. */
export async function openDatabase(path: string): Promise<Database.Database> {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const sqlite = new Database(path);
  sqlite.pragma('journal_mode = WAL');
  // A reopened WAL database falls back to NORMAL, which can lose the last moves in a power cut.
  sqlite.pragma('synchronous = FULL');
  sqlite.pragma('secure_delete = ON');
  // With foreign keys on, a migration that rebuilds a table silently deletes its children.
  sqlite.pragma('foreign_keys = OFF');
  migrate(drizzle(sqlite), { migrationsFolder: packagePath('migrations') });
  sqlite.pragma('foreign_keys = ON');
  return sqlite;
}
