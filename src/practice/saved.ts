import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { Refusal } from '../engine/refusal.ts';
import type { Furniture } from './room.ts';
import type { State } from './stand-in/model.ts';

/** The half of a practice table that Discord would hold. The other half is the bot's database. */
export interface Saved {
  state: State;
  /** How far the practice clock has been moved, in milliseconds. */
  skipped: number;
  /** Missing until the samples are complete. */
  furniture?: Furniture;
}

const fileBeside = (databasePath: string): string => `${databasePath}.chat`;

/** Reset deletes the database, so one that the practice table did not make is never taken on. */
export function load(databasePath: string): Saved | undefined {
  const file = fileBeside(databasePath);
  const startAfresh = `To start afresh, move or delete ${databasePath} and ${file}.`;
  if (!existsSync(databasePath)) return undefined;
  try {
    return deserialize(readFileSync(file));
  } catch {
    throw new Refusal(`The practice table’s messages, ${file}, are missing or damaged.`, startAfresh);
  }
}

export function save(databasePath: string, saved: Saved): void {
  const file = fileBeside(databasePath);
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  writeFileSync(`${file}.new`, serialize(saved), { mode: 0o600, flush: true });
  renameSync(`${file}.new`, file);
}
