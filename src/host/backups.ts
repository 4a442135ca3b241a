import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Logger } from 'pino';
import { Refusal } from '../engine/refusal.ts';
import { faultOf } from '../log.ts';
import { backUp, backupsOf, DAY } from '../store/backups.ts';
import { restore } from '../store/restore.ts';
import type { Settings } from './settings.ts';

/** The first look waits until the rush of a start is over. */
const FIRST_LOOK = 60_000;
const BETWEEN_LOOKS = 60 * 60_000;

/** Goes by the files, so restarts neither skip a day's backup nor repeat it. One that fails is tried in an hour. */
export async function backUpIfDue(database: string, log: Logger, now: number, signal?: AbortSignal): Promise<void> {
  try {
    const isTodays = (takenAt: number): boolean => takenAt <= now && now - takenAt < DAY;
    if (backupsOf(database).some(({ occasion, takenAt }) => occasion === 'daily' && isTodays(takenAt))) return;
    log.info({ file: await backUp(database, 'daily', now, signal) }, 'Took the daily backup');
  } catch (error) {
    if (signal?.aborted) return;
    log.error(error instanceof Refusal ? { cause: error.why } : { fault: faultOf(error) }, 'The daily backup failed');
  }
}

export function backUpDaily(database: string, log: Logger, signal: AbortSignal): void {
  const look = async (): Promise<void> => {
    await backUpIfDue(database, log, Date.now(), signal);
    setTimeout(look, BETWEEN_LOOKS).unref();
  };
  setTimeout(look, FIRST_LOOK).unref();
}

export async function backUpNow({ databasePath }: Settings): Promise<void> {
  console.log(`Checked and saved: ${await backUp(databasePath, 'manual')}`);
}

export async function restoreFrom({ databasePath }: Settings, file: string | undefined): Promise<void> {
  const backups = backupsOf(databasePath).map(({ path }) => path);
  if (file === undefined) {
    const heading = 'Stop the bot, then run “afterword restore FILE”. The backups, newest first:';
    return console.log(backups.length > 0 ? [heading, ...backups].join('\n') : `${databasePath} has no backups yet.`);
  }
  const inBackups = resolve(databasePath, '../backups', file);
  const backup = !existsSync(file) && backups.includes(inBackups) ? inBackups : resolve(file);
  const kept = await restore(backup, databasePath);
  console.log(`Checked ${backup} and restored it to ${databasePath}.`);
  if (kept) console.log(`The database that it replaced is kept as ${kept}.`);
}
