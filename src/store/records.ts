import type { Database, RunResult } from 'better-sqlite3';
import { type Column, getTableColumns, getTableName } from 'drizzle-orm';
import type { SQLiteTable } from 'drizzle-orm/sqlite-core';
import { type StoredShape, shapeOf } from './shapes.ts';
import { Statements, type Verb } from './statements.ts';

interface Options {
  /** Fields that rows are read without. */
  unread?: readonly string[];
  onWrite?(): void;
}

/** Typed access to one table. */
export class Records<R extends object> {
  readonly #statements: Statements;
  readonly #read: [string, Column][];
  readonly #onWrite: Options['onWrite'];
  #shape: StoredShape<R> | undefined;

  constructor(sqlite: Database, table: SQLiteTable & { $inferSelect: R }, { unread = [], onWrite }: Options = {}) {
    const columns = new Map(Object.entries(getTableColumns(table)));
    this.#read = [...columns].filter(([field]) => !unread.includes(field));
    const selected = this.#read.map(([field]) => field);
    this.#statements = new Statements(sqlite, getTableName(table), columns, selected);
    this.#onWrite = onWrite;
  }

  get shape(): StoredShape<R> {
    this.#shape ??= shapeOf(this.#read);
    return this.#shape;
  }

  /** `clause` is fixed SQL that follows the table's name; values go in `params`. */
  query(clause: string, ...params: unknown[]): R[] {
    return this.#select({}, clause, params);
  }

  where(match: Partial<R>, tail = '', ...params: unknown[]): R[] {
    return this.#select(match, tail, params);
  }

  /** Gives the new row's rowid. `onConflict` is fixed SQL. */
  insert(row: Partial<R>, onConflict = ''): number {
    return Number(this.#write('insert', row, {}, onConflict).lastInsertRowid);
  }

  /** Quicker, for a row that has every field, with those that are `unread` given apart. Says whether it went in. */
  insertWhole(row: R, onConflict: string, ...unread: unknown[]): boolean {
    const statement = this.#statements.whole(onConflict);
    this.#onWrite?.();
    return statement.run(...this.shape.values(row), ...unread).changes > 0;
  }

  /** Inserts, or updates the row that is in the way. */
  put(row: Partial<R>): void {
    const set = Object.keys(row)
      .map((field) => this.#statements.quoted(field))
      .map((name) => `${name} = excluded.${name}`);
    this.insert(row, `on conflict do update set ${set}`);
  }

  /** Gives how many rows changed. `tail` is fixed SQL that narrows the match. */
  update(match: Partial<R>, values: Partial<R>, tail = ''): number {
    return this.#write('update', values, match, tail).changes;
  }

  delete(match: Partial<R>): number {
    return this.#write('delete', {}, match, '').changes;
  }

  #select(match: Partial<R>, tail: string, more: unknown[]): R[] {
    const params: unknown[] = [];
    const found = this.#statements.find('select', {}, match, tail, params).all(...params, ...more) as unknown[][];
    return found.map(this.shape.read);
  }

  #write(verb: Verb, values: Partial<R>, match: Partial<R>, tail: string): RunResult {
    const params: unknown[] = [];
    const statement = this.#statements.find(verb, values, match, tail, params);
    this.#onWrite?.();
    return statement.run(...params);
  }
}
