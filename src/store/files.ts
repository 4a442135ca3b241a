import { chmodSync, mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { refuse } from '../engine/refusal.ts';

const FULL = ['The disk is full', 'Free some space and try again.'] as const;
const FORBIDDEN = [
  'Afterword cannot write',
  'Give this user the folder and its files, or set DATABASE_PATH to a file in a folder that it can write to.',
] as const;
const DAMAGED = ['There is no sound database', 'Put back a good backup with “afterword restore”.'] as const;
const CAUSES: [codes: RegExp, cause: readonly [string, string]][] = [
  [/^(ENOSPC|EDQUOT|SQLITE_FULL|SQLITE_IOERR_(WRITE|SHMSIZE))/, FULL],
  [/^(EACCES|EPERM|EROFS|EEXIST|ENOTDIR|SQLITE_CANTOPEN|SQLITE_READONLY)/, FORBIDDEN],
  [/^SQLITE_(NOTADB|CORRUPT)/, DAMAGED],
];

/** The code that Node or SQLite gives an error, such as ENOSPC. */
export function errorCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** Rethrows an error of the disk or of SQLite as a refusal that tells the host what to do, if it is of a known kind. */
export function explain(error: unknown, path: string): never {
  const [why, instead] = CAUSES.find(([codes]) => codes.test(errorCode(error)))?.[1] ?? [];
  if (why) refuse(`${why} at ${path} (${errorCode(error)}).`, instead);
  throw error;
}

export function makeFolderFor(path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
}

/** Leaves the file, if there is one, readable by its owner only. */
export function keepPrivate(path: string): void {
  if ((statSync(path, { throwIfNoEntry: false })?.mode ?? 0) & 0o077) chmodSync(path, 0o600);
}

/** A database's own file and the two that SQLite keeps beside it while it is open. */
export function filesOf(path: string): [database: string, log: string, index: string] {
  return [path, `${path}-wal`, `${path}-shm`];
}

/**
 * Claims the database for this process, and returns the way to let go. The claim is an open transaction on an empty
 * file beside it: the system drops that lock however the process ends, and backups can still read the database.
 */
export function claim(path: string): () => void {
  makeFolderFor(path);
  const lock = new Database(`${path}.lock`, { timeout: 0 });
  try {
    keepPrivate(lock.name);
    lock.exec('pragma journal_mode = memory; begin exclusive');
    return () => void lock.close();
  } catch (error) {
    lock.close();
    if (errorCode(error) !== 'SQLITE_BUSY') throw error;
    refuse(`Another Afterword is already running on ${path}.`, 'Stop that one first.');
  }
}
