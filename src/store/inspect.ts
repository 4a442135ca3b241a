import { existsSync } from 'node:fs';
import Database from 'better-sqlite3';
import { refuse } from '../engine/refusal.ts';
import { explain } from './files.ts';
import { hasOrphans } from './migrations.ts';

/** Looks at a database without changing it. Safe while the bot runs. */
export function inspect<T>(path: string, look: (sqlite: Database.Database) => T): T {
  if (!existsSync(path)) refuse(`There is no file at ${path}.`, 'Check the path, and the folder that you are in.');
  try {
    const sqlite = new Database(path, { readonly: true });
    try {
      return look(sqlite);
    } finally {
      sqlite.close();
    }
  } catch (error) {
    explain(error, path);
  }
}

/** Reads every page, so it does not belong in the bot's own process. */
export function checkSoundness(sqlite: Database.Database, path = sqlite.name): void {
  if (sqlite.pragma('integrity_check(1)', { simple: true }) !== 'ok' || hasOrphans(sqlite)) {
    refuse(`${path} is damaged.`, 'Put back a good backup with “afterword restore”.');
  }
}
