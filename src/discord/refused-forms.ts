import { LRUCache } from 'lru-cache';
import type { Records } from '../store/records.ts';
import { refusedFormsTable } from '../store/schema/bookkeeping.ts';
import type { Store } from '../store/store.ts';
import type { Typed } from './kit/fields.ts';

type Stored = typeof refusedFormsTable.$inferSelect;
export type FormKey = Omit<Stored, 'typed'>;

/** What people typed into forms that were refused, so that Fix can give it back. */
export class RefusedForms {
  readonly #store: Store;
  readonly #rows: Records<Stored>;
  /** For anonymous forms and those of no campaign, which must leave no row. */
  readonly #unwritten = new LRUCache<string, Typed>({ max: 200 });

  constructor(store: Store) {
    this.#store = store;
    this.#rows = store.records(refusedFormsTable);
  }

  find(key: FormKey): Typed | undefined {
    return this.#unwritten.get(JSON.stringify(key)) ?? this.#rows.where(key)[0]?.typed;
  }

  async keep(key: FormKey, typed: Typed, onDisk: boolean): Promise<void> {
    const inMemory = (): void => void this.#unwritten.set(JSON.stringify(key), typed);
    if (!onDisk) return inMemory();
    // A full disk may be why the form was refused.
    await this.#store.commits.now(() => this.#rows.put({ ...key, typed })).catch(inMemory);
  }

  /** Everything that one person typed, on disk or not. */
  allBy(userId: string): Stored[] {
    const unwritten = [...this.#unwritten].map(([key, typed]): Stored => ({ ...JSON.parse(key), typed }));
    return [...this.#rows.where({ userId }), ...unwritten.filter((form) => form.userId === userId)];
  }

  async forget(key: FormKey): Promise<void> {
    this.#unwritten.delete(JSON.stringify(key));
    if (this.find(key)) await this.#store.commits.now(() => this.#rows.delete(key));
  }
}
