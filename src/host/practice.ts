import { join, parse } from 'node:path';
import { createLog } from '../log.ts';
import { startPractice } from '../practice/index.ts';
import type { Settings } from './settings.ts';
import { askedToStop } from './signals.ts';
import { WHERE_TOKENS_ARE } from './token.ts';

/** The practice table, on a file of its own beside the real database. */
export async function practice({ databasePath, token }: Settings): Promise<void> {
  const { dir, name } = parse(databasePath);
  const asked = askedToStop();
  const table = await startPractice({ databasePath: join(dir, `${name}-practice.db`), log: createLog('error') });
  console.log(`The practice table is at ${table.url} (Ctrl+C stops it).`);
  if (!token) {
    console.log(`To go live, put DISCORD_TOKEN=… in a file named .env, with the token from ${WHERE_TOKENS_ARE}`);
  }
  await asked;
  await table.stop();
  process.exit(0);
}
