import type { Column } from 'drizzle-orm';
import type { Shape } from '../engine/rows.ts';

export interface StoredShape<R> extends Shape<R> {
  /** From a query's values, which are in the order of the columns. */
  read(values: unknown[]): R;
  /** For a statement, in that same order. */
  values(row: R): unknown[];
}

/**
 * Writes out, field by field, the functions that handle a table's rows. A move copies and compares dozens of rows,
 * and one loop that serves every table takes several times as long. Only the schema's own names go into the code.
 */
export function shapeOf<R>(columns: readonly [field: string, Column][]): StoredShape<R> {
  const each = (code: (field: string, at: number) => string): string[] => columns.map(([field], at) => code(field, at));
  const decoded = (at: number): string =>
    `values[${at}] === null ? null : columns[${at}].mapFromDriverValue(values[${at}])`;
  const encoded = (field: string, at: number): string =>
    `row.${field} === null ? null : columns[${at}].mapToDriverValue(row.${field})`;
  const closes = columns.some(([field]) => field === 'closed');
  const code = `return {
    closes: ${closes},
    open: (rows) => ${closes} && rows.some((row) => row.closed) ? rows.filter((row) => !row.closed) : rows,
    values: (row) => [${each(encoded)}],
    read: (values) => ({ ${each((field, at) => `${field}: ${decoded(at)}`)} }),
    copy: (row) => ({ ${each((field) => `${field}: row.${field} ?? null`)} }),
    same: (one, other) => ${each((field) => `one.${field} === other.${field}`).join(' && ')},
  }`;
  return new Function('columns', code)(columns.map(([, column]) => column));
}
