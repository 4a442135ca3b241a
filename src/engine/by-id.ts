// Lists of rows that are kept in order of id.
import type { Row } from './rows.ts';

/** Where a row with this id is, or would go. */
export function placeOf(rows: readonly Row[], id: number): number {
  let [low, high] = [0, rows.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((rows[middle] as Row).id < id) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function withId(rows: readonly Row[], id: number): Row | undefined {
  const row = rows[placeOf(rows, id)];
  return row?.id === id ? row : undefined;
}

export function including(rows: readonly Row[], row: Row): Row[] {
  const at = placeOf(rows, row.id);
  return at === rows.length ? [...rows, row] : rows.toSpliced(at, rows[at]?.id === row.id ? 1 : 0, row);
}
