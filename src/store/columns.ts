import { type SQL, sql } from 'drizzle-orm';
import {
  type AnySQLiteColumn,
  type CheckBuilder,
  check,
  type ForeignKeyBuilder,
  foreignKey,
  getTableConfig,
  type IndexBuilder,
  index,
  integer,
  type PrimaryKeyBuilder,
  primaryKey,
  type SQLiteTable,
} from 'drizzle-orm/sqlite-core';
import type { Row, Rows } from '../engine/rows.ts';
import { campaigns } from './schema/campaigns.ts';

interface Keyed {
  campaignId: AnySQLiteColumn;
  id: AnySQLiteColumn;
}

// These two take their types from drizzle, whose column types are too long to write out.
export const ofCampaign = () => ({
  campaignId: integer('campaign_id')
    .notNull()
    .references(() => campaigns.id, { onDelete: 'cascade' }),
  id: integer('id').notNull(),
});

export const flag = (name: string) => integer(name, { mode: 'boolean' }).notNull();

export function key({ campaignId, id }: Keyed): PrimaryKeyBuilder {
  return primaryKey({ columns: [campaignId, id] });
}

/** A foreign key within one campaign. Ids of prose and images take none, which keeps deleting a campaign linear. */
export function refers(from: Keyed, column: AnySQLiteColumn, to: Keyed): ForeignKeyBuilder {
  return foreignKey({ columns: [from.campaignId, column], foreignColumns: [to.campaignId, to.id] });
}

/** Lets a move load a table's open rows without passing over its history. */
export function openIndex(name: string, table: Keyed & { closed: AnySQLiteColumn }): IndexBuilder {
  return index(`${name}_open`).on(table.campaignId, table.closed, table.id);
}

export function between(name: string, column: AnySQLiteColumn, low: number, high: number): CheckBuilder {
  const range: SQL = sql.raw(`between ${low} and ${high}`);
  return check(name, sql`${column} ${range}`);
}

/** Every kind of row that has a table, by the table's name. */
export const keptRows = new Map<string, Rows<Row, unknown>>();

/** Pairs a kind of row with its table. It compiles only if the table's columns fit the row. */
export function keeps<R extends Row>(
  rows: Rows<R, unknown>,
  table: SQLiteTable & { $inferSelect: NoInfer<R> },
): SQLiteTable {
  if (getTableConfig(table).name !== rows.name) throw new Error(`The table for ${rows.name} has another name`);
  keptRows.set(rows.name, rows);
  return table;
}
