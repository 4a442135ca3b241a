import type { Database, RunResult, Statement } from 'better-sqlite3';
import { type Column, getTableColumns, getTableName } from 'drizzle-orm';
import type { SQLiteTable } from 'drizzle-orm/sqlite-core';

interface Options {
  /** Fields that rows are read without. */
  unread?: readonly string[];
  onWrite?(): void;
}

/**
 * Typed access to one table through statements that are prepared once. Building a query for each call costs five
 * to ten times as much as running it.
 */
export class Records<R extends object> {
  readonly #sqlite: Database;
  readonly #name: string;
  readonly #columns: Map<string, Column>;
  readonly #read: [string, Column][];
  /** Rows are copies of this, since an object that grows a field at a time becomes a slow dictionary. */
  readonly #blank: Record<string, unknown>;
  readonly #onWrite: Options['onWrite'];
  readonly #queries = new Map<string, Statement>();
  readonly #writes = new Map<string, Statement>();

  constructor(sqlite: Database, table: SQLiteTable & { $inferSelect: R }, { unread = [], onWrite }: Options = {}) {
    this.#sqlite = sqlite;
    this.#name = getTableName(table);
    this.#columns = new Map(Object.entries(getTableColumns(table)));
    this.#read = [...this.#columns].filter(([field]) => !unread.includes(field));
    this.#blank = Object.fromEntries(this.#read.map(([field]) => [field, null]));
    this.#onWrite = onWrite;
  }

  has(field: string): boolean {
    return this.#columns.has(field);
  }

  /** `clause` is fixed SQL that follows the table's name; values go in `params`. */
  query(clause: string, ...params: unknown[]): R[] {
    let statement = this.#queries.get(clause);
    if (!statement) {
      const columns = this.#read.map(([field]) => this.#quoted(field));
      statement = this.#sqlite.prepare(`select ${columns} from "${this.#name}" ${clause}`).raw();
      this.#queries.set(clause, statement);
    }
    return (statement.all(...params) as unknown[][]).map((values) => {
      const row = { ...this.#blank };
      let index = 0;
      for (const [field, column] of this.#read) {
        const value = values[index++];
        if (value !== null) row[field] = column.mapFromDriverValue(value);
      }
      return row as R;
    });
  }

  where(match: Partial<R>, tail = '', ...params: unknown[]): R[] {
    return this.query(`where ${this.#equal(match)} ${tail}`, ...this.#values(match), ...params);
  }

  /** Gives the new row's rowid. `onConflict` is fixed SQL. */
  insert(row: Partial<R>, onConflict = ''): number {
    const sql = (): string => {
      const names = Object.keys(row).map((field) => this.#quoted(field));
      return `insert into "${this.#name}" (${names}) values (${names.map(() => '?')}) ${onConflict}`;
    };
    return Number(this.#write(`insert ${Object.keys(row)} ${onConflict}`, sql, this.#values(row)).lastInsertRowid);
  }

  /** Inserts, or updates the row that is in the way. */
  put(row: Partial<R>): void {
    const set = Object.keys(row).map((field) => `${this.#quoted(field)} = excluded.${this.#quoted(field)}`);
    this.insert(row, `on conflict do update set ${set}`);
  }

  /** Gives how many rows changed. `tail` is fixed SQL that narrows the match. */
  update(match: Partial<R>, values: Partial<R>, tail = ''): number {
    const sql = (): string => {
      const set = Object.keys(values).map((field) => `${this.#quoted(field)} = ?`);
      return `update "${this.#name}" set ${set} where ${this.#equal(match)} ${tail}`;
    };
    const shape = `update ${Object.keys(values)} ${Object.keys(match)} ${tail}`;
    return this.#write(shape, sql, this.#values(match, this.#values(values))).changes;
  }

  delete(match: Partial<R>): number {
    const sql = (): string => `delete from "${this.#name}" where ${this.#equal(match)}`;
    return this.#write(`delete ${Object.keys(match)}`, sql, this.#values(match)).changes;
  }

  #write(shape: string, sql: () => string, params: unknown[]): RunResult {
    let statement = this.#writes.get(shape);
    if (!statement) {
      statement = this.#sqlite.prepare(sql());
      this.#writes.set(shape, statement);
    }
    this.#onWrite?.();
    return statement.run(...params);
  }

  #column(field: string): Column {
    const column = this.#columns.get(field);
    if (!column) throw new Error(`${this.#name} has no column for ${field}`);
    return column;
  }

  #quoted(field: string): string {
    return `"${this.#column(field).name}"`;
  }

  #equal(match: Partial<R>): string {
    return Object.keys(match)
      .map((field) => `${this.#quoted(field)} is ?`)
      .join(' and ');
  }

  #values(row: Partial<R>, values: unknown[] = []): unknown[] {
    for (const field in row) values.push(row[field] === null ? null : this.#column(field).mapToDriverValue(row[field]));
    return values;
  }
}
