import type { Values } from '../../engine/rows.ts';
import type { Touch } from '../../store/schema/bookkeeping.ts';
import type { Entry, Store } from '../../store/store.ts';
import { entryThatMade } from '../journal.ts';
import { blanksOf, tablesWithShortTexts } from './short-texts.ts';

interface ShortText {
  table: string;
  id: number;
  words: Values;
}

/** Works out which names and titles are one person's words. Those rows name no author, but the journal does. */
export class Authorship {
  readonly #seatId: number;
  /** By row and column: whether this person wrote it last. */
  readonly #theirs = new Map<string, boolean>();
  /** Rows that have held their words at some time. */
  readonly #marked = new Set<number>();

  constructor(seatId: number) {
    this.#seatId = seatId;
  }

  /** Give it every entry, oldest first. */
  read({ seatId, touches, undo }: Entry): void {
    for (const { table, id, how, columns } of touches) {
      const written = Object.keys(blanksOf(table, id)).filter((column) => columns?.includes(column) ?? true);
      if (how === 'delete' || written.length === 0) continue;
      if (seatId === this.#seatId) this.#marked.add(id);
      if (undo !== 'done') for (const column of written) this.#theirs.set(`${id} ${column}`, seatId === this.#seatId);
    }
  }

  /** The touch without their words among its earlier values, or nothing if it has none of them. */
  scrubbed(touch: Touch): Touch | undefined {
    const { table, id, before, left } = touch;
    if (!this.#marked.has(id) || !(before ?? left)) return undefined;
    const blanks = Object.entries(blanksOf(table, id));
    const scrub = (values: Values): Values => ({
      ...values,
      ...Object.fromEntries(blanks.filter(([column]) => column in values)),
    });
    return { ...touch, ...(before && { before: scrub(before) }), ...(left && { left: scrub(left) }) };
  }

  /** What they wrote last, and the names of their own characters whoever wrote them. */
  standing(store: Store, campaignId: number): ShortText[] {
    return tablesWithShortTexts.flatMap((table) =>
      store.everyRow(table, campaignId).flatMap((row) => {
        const { id } = row;
        const isTheirs = (column: string): boolean =>
          (table === 'characters' && row.seatId === this.#seatId) ||
          // Rows that undo leaves alone are not among the touches.
          (this.#theirs.get(`${id} ${column}`) ?? entryThatMade(store, campaignId, id)?.seatId === this.#seatId);
        const columns = Object.keys(blanksOf(table, id)).filter((column) => row[column] && isTheirs(column));
        const words = Object.fromEntries(columns.map((column) => [column, row[column]]));
        return columns.length > 0 ? { table, id, words } : [];
      }),
    );
  }
}
