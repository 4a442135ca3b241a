import { getTableColumns, getTableName } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { campaigns } from '../../src/store/schema/campaigns.ts';
import { shapeOf } from '../../src/store/shapes.ts';
import { stateTables } from '../../src/store/tables.ts';

const tables = [campaigns, ...stateTables].map((table) => [getTableName(table), table]);

test.each(tables)('a copy of a row of %s has every field, and a change to any is noticed', (_, table) => {
  const columns = Object.entries(getTableColumns(table));
  const shape = shapeOf(columns);
  const row = Object.fromEntries(columns.map(([field], at) => [field, [0, '', false, null, [at]][at % 5]]));
  const copy = shape.copy(row);
  expect(copy).toStrictEqual(row);
  expect(copy).not.toBe(row);
  expect(shape.same(row, copy)).toBe(true);
  const rows = [row, { ...row, closed: true }];
  expect(shape.open(rows)).toEqual('closed' in row ? rows.filter(({ closed }) => !closed) : rows);
  expect(columns.filter(([field]) => shape.same(row, { ...row, [field]: 'other' }))).toEqual([]);
});
