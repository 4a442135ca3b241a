import type { SQLiteTable } from 'drizzle-orm/sqlite-core';

export const voiceTables: SQLiteTable[] = [];
