import { existsSync } from 'node:fs';
import { copyFile, rename, rm } from 'node:fs/promises';
import { refuse } from '../engine/refusal.ts';
import { backupPath, copyChecked, syncToDisk } from './backups.ts';
import { claim, explain, filesOf, keepPrivate, makeFolderFor } from './files.ts';
import { inspect } from './inspect.ts';
import { pendingIn, readMigrations } from './migrations.ts';

/** Puts a backup in the database's place, once it has passed its checks. Returns where the old database is kept. */
export async function restore(backup: string, database: string): Promise<string | undefined> {
  let release: (() => void) | undefined;
  try {
    release = claim(database);
    const known = readMigrations();
    if (inspect(backup, (sqlite) => pendingIn(sqlite, known)).length === known.length) {
      refuse(`${backup} is empty.`, 'Choose another backup.');
    }
    const staged = `${database}.restoring`;
    await rm(staged, { force: true });
    await copyChecked(backup, staged);

    const kept = existsSync(database) ? await setAside(database) : undefined;
    // The old database's log would be replayed into the new one.
    for (const file of filesOf(database).slice(1)) await rm(file, { force: true });
    await rename(staged, database);
    return kept;
  } catch (error) {
    return explain(error, database);
  } finally {
    release?.();
  }
}

/** Copies byte for byte, log and all, since the database being replaced may be too damaged to open. */
async function setAside(database: string): Promise<string> {
  const kept = backupPath(database, 'replaced', Date.now());
  makeFolderFor(kept);
  for (const suffix of ['', '-wal'].filter((suffix) => existsSync(database + suffix))) {
    await copyFile(database + suffix, kept + suffix);
    keepPrivate(kept + suffix);
    await syncToDisk(kept + suffix);
  }
  return kept;
}
