import type { Statement } from 'better-sqlite3';
import type { Store } from './store.ts';

/** A foreign key, as the database itself lists it. */
interface Reference {
  child: string;
  column: string;
  parent: string;
  /** Finds the children of one parent. It is prepared on first use. */
  children?: Statement;
}

const known = new WeakMap<Store, Reference[]>();

export function references(store: Store): Reference[] {
  const sql = `select t.name as child, k."from" as "column", k."table" as parent
    from sqlite_schema as t, pragma_foreign_key_list(t.name) as k where t.type = 'table' and k."to" = 'id'`;
  const found = known.get(store) ?? (store.sqlite.prepare(sql).all() as Reference[]);
  known.set(store, found);
  return found;
}

/** The ids of rows whose foreign keys point at this one, up to `limit` for each key. */
export function rowsReferringTo(store: Store, campaignId: number, table: string, id: number, limit: number): number[] {
  return references(store)
    .filter(({ parent }) => parent === table)
    .flatMap((key) => {
      const sql = `select id from "${key.child}" where campaign_id = ? and "${key.column}" = ? limit +?`;
      key.children ??= store.sqlite.prepare(sql).pluck();
      return key.children.all(campaignId, id, limit) as number[];
    });
}
