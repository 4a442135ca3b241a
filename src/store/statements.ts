import type { Database, Statement } from 'better-sqlite3';
import type { Column } from 'drizzle-orm';
import type { Values } from '../engine/rows.ts';

export type Verb = 'select' | 'insert' | 'update' | 'delete';

/** A statement is found by following its fixed SQL and its fields, one at a time, so no call has to build its text. */
class Trail {
  column: Column | undefined;
  statement: Statement | undefined;
  readonly #next = new Map<string, Trail>();

  to(key: string): Trail {
    let trail = this.#next.get(key);
    if (!trail) {
      trail = new Trail();
      this.#next.set(key, trail);
    }
    return trail;
  }
}

/** One table's statements, each prepared once. Building a query for each call costs five to ten times its running. */
export class Statements {
  readonly #sqlite: Database;
  readonly #table: string;
  readonly #columns: ReadonlyMap<string, Column>;
  readonly #selected: readonly string[];
  readonly #start = new Trail();

  /** A select gives the `selected` fields, as a list of values. */
  constructor(sqlite: Database, table: string, columns: ReadonlyMap<string, Column>, selected: readonly string[]) {
    this.#sqlite = sqlite;
    this.#table = table;
    this.#columns = columns;
    this.#selected = selected;
  }

  /** Gives the statement and adds its parameters to `params`. */
  find(verb: Verb, values: Values, match: Values, tail: string, params: unknown[]): Statement {
    let trail = this.#start.to(tail);
    for (const field in values) trail = this.#bind(trail, field, values[field], params);
    trail = trail.to(verb);
    for (const field in match) {
      trail = match[field] === null ? trail.to(`no ${field}`) : this.#bind(trail, field, match[field], params);
    }
    trail.statement ??= this.#prepare(verb, Object.keys(values), match, tail);
    return trail.statement;
  }

  /** Inserts all the fields: first the selected ones, then the rest. */
  whole(tail: string): Statement {
    const trail = this.#start.to(tail).to('whole row');
    trail.statement ??= this.#prepare('insert', [...new Set([...this.#selected, ...this.#columns.keys()])], {}, tail);
    return trail.statement;
  }

  quoted(field: string): string {
    return `"${this.#column(field).name}"`;
  }

  #bind(from: Trail, field: string, value: unknown, params: unknown[]): Trail {
    const trail = from.to(field);
    trail.column ??= this.#column(field);
    params.push(value === null ? null : trail.column.mapToDriverValue(value));
    return trail;
  }

  #prepare(verb: Verb, fields: readonly string[], match: Values, tail: string): Statement {
    // SQLite plans around the value of a bare `limit ?`, and so would prepare the statement again at every call.
    const statement = this.#sqlite.prepare(
      `${this.#sql(verb, fields, match)} ${tail.replaceAll('limit ?', 'limit +?')}`,
    );
    return verb === 'select' ? statement.raw() : statement;
  }

  #sql(verb: Verb, fields: readonly string[], match: Values): string {
    const table = `"${this.#table}"`;
    const names = (some: readonly string[]): string[] => some.map((field) => this.quoted(field));
    // Unlike `is`, `=` tells SQLite that an index without the nulls will do.
    const tests = Object.keys(match).map(
      (field) => `${this.quoted(field)} ${match[field] === null ? 'is null' : '= ?'}`,
    );
    const where = ` where ${tests.join(' and ')}`;
    // Only a read may go without a match. A write with none is an error, and not a write to every row.
    if (verb === 'select') return `select ${names(this.#selected)} from ${table}${tests.length > 0 ? where : ''}`;
    if (verb === 'update') return `update ${table} set ${names(fields).map((it) => `${it} = ?`)}${where}`;
    if (verb === 'delete') return `delete from ${table}${where}`;
    return `insert into ${table} (${names(fields)}) values (${fields.map(() => '?')})`;
  }

  #column(field: string): Column {
    const column = this.#columns.get(field);
    if (!column) throw new Error(`${this.#table} has no column for ${field}`);
    return column;
  }
}
