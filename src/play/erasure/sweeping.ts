import type { Store } from '../../store/store.ts';

/** Does a little, and says whether there is more. */
export type Step = () => boolean;

/** Each step is a commit of its own, so other tables' moves come in between. */
export async function inSteps({ commits }: Store, step: Step): Promise<void> {
  while (await commits.now(step));
}

/**
 * Erased bytes are overwritten in the database file, but its log keeps old pages until it is emptied. If a backup is
 * reading just now this does nothing, rather than hold up every table, and the hourly chore does it instead.
 */
export function emptyLog({ sqlite }: Store): void {
  const patience = sqlite.pragma('busy_timeout', { simple: true });
  sqlite.pragma('busy_timeout = 0');
  try {
    sqlite.pragma('wal_checkpoint(TRUNCATE)');
  } finally {
    sqlite.pragma(`busy_timeout = ${patience}`);
  }
}
