import type { Database, Statement } from 'better-sqlite3';
import { type Column, getTableColumns, getTableName } from 'drizzle-orm';
import type { SQLiteTable } from 'drizzle-orm/sqlite-core';

/**
 * Typed access to one table through statements that are prepared once. Building a query for each call costs five
 * to ten times as much as running it.
 */
export class Records<R extends object> {
  readonly #sqlite: Database;
  readonly #name: string;
  readonly #columns: Record<string, Column>;
  readonly #read: [string, Column][];
  readonly #statements = new Map<string, Statement>();

  /** Rows are read without the `unread` fields. */
  constructor(sqlite: Database, table: SQLiteTable & { $inferSelect: R }, unread: readonly string[] = []) {
    this.#sqlite = sqlite;
    this.#name = getTableName(table);
    this.#columns = getTableColumns(table);
    this.#read = Object.entries(this.#columns).filter(([field]) => !unread.includes(field));
  }

  has(field: string): boolean {
    return field in this.#columns;
  }

  /** `clause` is fixed SQL that follows the table's name; values go in `params`. */
  query(clause: string, ...params: unknown[]): R[] {
    const statement = this.#prepared(`select ${clause}`, () => {
      const columns = this.#read.map(([, { name }]) => `"${name}"`).join();
      return this.#sqlite.prepare(`select ${columns} from "${this.#name}" ${clause}`).raw();
    });
    return (statement.all(...params) as unknown[][]).map((values) => {
      const row: Record<string, unknown> = {};
      this.#read.forEach(([field, column], index) => {
        row[field] = values[index] === null ? null : column.mapFromDriverValue(values[index]);
      });
      return row as R;
    });
  }

  where(match: Partial<R>, tail = '', ...params: unknown[]): R[] {
    return this.query(`where ${this.#equal(match)} ${tail}`, ...this.#values(match), ...params);
  }

  /** Gives the new row's rowid. `onConflict` is fixed SQL. */
  insert(row: Partial<R>, onConflict = ''): number {
    const fields = Object.keys(row);
    const statement = this.#prepared(`insert ${fields} ${onConflict}`, () => {
      const names = fields.map((field) => this.#quoted(field));
      return this.#sqlite.prepare(
        `insert into "${this.#name}" (${names}) values (${names.map(() => '?')}) ${onConflict}`,
      );
    });
    return Number(statement.run(this.#values(row)).lastInsertRowid);
  }

  /** Inserts, or updates the row that is in the way. */
  put(row: Partial<R>): void {
    const set = Object.keys(row).map((field) => `${this.#quoted(field)} = excluded.${this.#quoted(field)}`);
    this.insert(row, `on conflict do update set ${set}`);
  }

  /** Gives how many rows changed. `tail` is fixed SQL that narrows the match. */
  update(match: Partial<R>, values: Partial<R>, tail = ''): number {
    const set = Object.keys(values).map((field) => `${this.#quoted(field)} = ?`);
    const sql = `update "${this.#name}" set ${set} where ${this.#equal(match)} ${tail}`;
    return this.#run(sql, [...this.#values(values), ...this.#values(match)]);
  }

  delete(match: Partial<R>): number {
    return this.#run(`delete from "${this.#name}" where ${this.#equal(match)}`, this.#values(match));
  }

  #run(sql: string, params: unknown[]): number {
    return this.#prepared(sql, () => this.#sqlite.prepare(sql)).run(params).changes;
  }

  #prepared(key: string, prepare: () => Statement): Statement {
    let statement = this.#statements.get(key);
    if (!statement) {
      statement = prepare();
      this.#statements.set(key, statement);
    }
    return statement;
  }

  #column(field: string): Column {
    const column = this.#columns[field];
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

  #values(row: Partial<R>): unknown[] {
    return Object.entries(row).map(([field, value]) =>
      value === null ? null : this.#column(field).mapToDriverValue(value),
    );
  }
}
