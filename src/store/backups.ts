import { execFile } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { dirname, join, parse } from 'node:path';
import { promisify } from 'node:util';
import { refuse } from '../engine/refusal.ts';
import { packagePath } from '../paths.ts';
import { explain, filesOf, makeFolderFor } from './files.ts';

export const DAY = 24 * 60 * 60 * 1000;
/** Rotation comes about daily, so nothing outlasts the 14 days that the privacy policy promises. */
const KEPT_FOR = 12 * DAY;
const MOST_OF_A_KIND = 7;
const NAME = /^(.+)-(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d\.\d{3}Z)-(daily|manual|upgrade|replaced)\.db(\.partial)?$/;

type Occasion = 'daily' | 'manual' | 'upgrade' | 'replaced';
export type Backup = { path: string; takenAt: number; occasion: string; finished: boolean };

export function backupPath(database: string, occasion: Occasion, now: number): string {
  const stamp = new Date(now).toISOString().replaceAll(':', '');
  return join(dirname(database), 'backups', `${parse(database).name}-${stamp}-${occasion}.db`);
}

/** Newest first. Files under any other name are the host's own, and are never touched. */
function filesInBackups(database: string): Backup[] {
  const folder = join(dirname(database), 'backups');
  const backups = (existsSync(folder) ? readdirSync(folder) : []).flatMap((file) => {
    const [, name, hour, minute, second, occasion = '', partial] = NAME.exec(file) ?? [];
    if (name !== parse(database).name) return [];
    return [
      { path: join(folder, file), takenAt: Date.parse(`${hour}:${minute}:${second}`), occasion, finished: !partial },
    ];
  });
  return backups.sort((a, b) => b.takenAt - a.takenAt);
}

export function backupsOf(database: string): Backup[] {
  return filesInBackups(database).filter(({ finished }) => finished);
}

export async function syncToDisk(path: string): Promise<void> {
  const file = await open(path, 'r+');
  await file.sync().finally(() => file.close());
}

/** Makes a checked copy of a database, which may be in use. If anything is wrong, no copy is left. */
export async function copyChecked(source: string, copy: string, signal?: AbortSignal): Promise<void> {
  try {
    const worker = [packagePath('dist/backup.worker.js'), source, copy];
    const { stdout } = await promisify(execFile)(process.execPath, worker, { signal });
    if (stdout) refuse(...(JSON.parse(stdout) as [why: string, instead: string]));
    await syncToDisk(copy);
  } catch (error) {
    await Promise.all([copy, `${copy}-journal`].map((file) => rm(file, { force: true })));
    throw error;
  }
}

/** Takes a backup and returns its path. Old ones go only once the new one has passed its check. */
export async function backUp(
  database: string,
  occasion: Occasion,
  now = Date.now(),
  signal?: AbortSignal,
): Promise<string> {
  const path = backupPath(database, occasion, now);
  try {
    if (existsSync(database)) makeFolderFor(path);
    await copyChecked(database, `${path}.partial`, signal);
    await rename(`${path}.partial`, path);
    await rotate(database, now);
    return path;
  } catch (error) {
    explain(error, path);
  }
}

async function rotate(database: string, now: number): Promise<void> {
  const counts = new Map<string, number>();
  for (const { path, takenAt, occasion, finished } of filesInBackups(database)) {
    if (finished) counts.set(occasion, (counts.get(occasion) ?? 0) + 1);
    const expired = now - takenAt > (finished ? KEPT_FOR : DAY);
    if (expired || (finished && (counts.get(occasion) ?? 0) > MOST_OF_A_KIND)) {
      await Promise.all([...filesOf(path), `${path}-journal`].map((file) => rm(file, { force: true })));
    }
  }
}
