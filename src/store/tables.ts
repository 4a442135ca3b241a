import type { SQLiteTable } from 'drizzle-orm/sqlite-core';
import { afterTheEndTables } from './schema/after-the-end.ts';
import { postSelfTables } from './schema/post-self.ts';
import { tableTables } from './schema/table.ts';
import { voiceTables } from './schema/voice.ts';

/** Every table that holds a campaign's state. */
export const stateTables: readonly SQLiteTable[] = [
  ...tableTables,
  ...voiceTables,
  ...afterTheEndTables,
  ...postSelfTables,
];
