import { LRUCache } from 'lru-cache';
import type { Records } from '../store/records.ts';
import { refusedFormsTable } from '../store/schema/bookkeeping.ts';
import type { Store } from '../store/store.ts';
import type { Typed } from './kit/fields.ts';

type Stored = typeof refusedFormsTable.$inferSelect;
export type FormKey = Omit<Stored, 'typed'>;

/** For each person in a campaign. Past it, the oldest is let go. */
const MAX_KEPT = 20;

/** What people typed into forms that were refused, so that Fix can give it back. */
export class RefusedForms {
  readonly #store: Store;
  readonly #rows: Records<Stored>;
  /** For anonymous forms and those of people with no seat, which must leave no row. */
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
    await this.#store.commits.now(() => this.#write(key, typed)).catch(inMemory);
  }

  #write(key: FormKey, typed: Typed): void {
    const own = { campaignId: key.campaignId, userId: key.userId };
    this.#rows.delete(key);
    this.#rows.insert({ ...key, typed });
    for (const { form } of this.#rows.where(own, 'order by rowid desc').slice(MAX_KEPT))
      this.#rows.delete({ ...own, form });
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
