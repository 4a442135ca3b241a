import type { Campaign } from './campaign.ts';
import { refuseStale } from './refusal.ts';
import { type Change, isOpen, type Row, type Rows, type Source, type Values } from './rows.ts';

interface Shelf {
  lasting: boolean;
  /** The rows as loaded, by id. */
  before: Map<number, Row>;
  /** Copies for the rule to change. */
  rows: Map<number, Row>;
  /** Whether every open row is here. */
  whole: boolean;
  /** `rows`, oldest first, until one comes or goes. */
  inOrder: Row[] | undefined;
}

/**
 * A scratch copy of a campaign. A rule assigns to its rows freely; the source is never touched, and `changes()`
 * gives the difference. A list or object in a column is replaced whole, never changed in place.
 */
export class Draft {
  readonly campaign: Campaign;
  readonly #source: Source;
  readonly #shelves = new Map<string, Shelf>();

  constructor(source: Source) {
    this.#source = source;
    this.campaign = { ...source.campaign };
  }

  /** The open rows, oldest first. */
  all<R extends Row>(kind: Rows<R, unknown>): R[] {
    const shelf = this.#shelf(kind);
    if (!shelf.whole) {
      for (const row of this.#source.open(kind.name)) this.#copy(shelf, row);
      shelf.whole = true;
    }
    shelf.inOrder ??= [...shelf.rows.values()].sort((a, b) => a.id - b.id);
    return shelf.inOrder.filter(isOpen) as R[];
  }

  /** A row by id, open or closed. */
  find<R extends Row>(kind: Rows<R, unknown>, id: number): R | undefined {
    const shelf = this.#shelf(kind);
    const stored = shelf.rows.has(id) ? undefined : this.#source.find(kind.name, id);
    if (stored) this.#copy(shelf, stored);
    return shelf.rows.get(id) as R | undefined;
  }

  get<R extends Row>(kind: Rows<R, unknown>, id: number): R {
    return this.find(kind, id) ?? refuseStale('That is no longer part of the game.');
  }

  /** Rows that were closed before this move and match `where`, newest first. */
  history<R extends Row>(kind: Rows<R, unknown>, where: Partial<R>, limit: number): R[] {
    const shelf = this.#shelf(kind);
    const stored = this.#source.history(kind.name, where, limit);
    for (const row of stored) this.#copy(shelf, row);
    return stored.flatMap(({ id }) => (shelf.rows.get(id) as R | undefined) ?? []);
  }

  add<R extends Row>(kind: Rows<R, unknown>, values: Omit<R, 'id'>, id = this.newId()): R {
    const row = Object.assign({}, values, { id }) as R;
    const shelf = this.#shelf(kind);
    shelf.rows.set(id, row);
    shelf.inOrder = undefined;
    return row;
  }

  remove<R extends Row>(kind: Rows<R, unknown>, ...rows: R[]): void {
    const shelf = this.#shelf(kind);
    for (const { id } of rows) shelf.rows.delete(id);
    shelf.inOrder = undefined;
  }

  newId(): number {
    return this.campaign.nextId++;
  }

  changes(): Change[] {
    const changes = [updateOf('campaigns', true, this.#source.campaign, this.campaign)];
    for (const [table, { lasting, before, rows }] of this.#shelves) {
      for (const [id, row] of rows) {
        const old = before.get(id);
        changes.push(old ? updateOf(table, lasting, old, row) : { table, id, lasting, after: { ...row } });
      }
      for (const [id, old] of before) if (!rows.has(id)) changes.push({ table, id, lasting, before: { ...old } });
    }
    return changes.filter((change) => change !== undefined);
  }

  /** The state as the draft leaves it. */
  asSource(): Source {
    return {
      campaign: this.campaign,
      open: (name) => this.all({ name, sight: () => undefined }),
      find: (name, id) => this.find({ name, sight: () => undefined }, id),
      history: (name, where, limit) => this.#source.history(name, where, limit),
    };
  }

  #shelf({ name, lasting }: Pick<Rows<Row>, 'name' | 'lasting'>): Shelf {
    let shelf = this.#shelves.get(name);
    if (!shelf) {
      shelf = { lasting: lasting === true, before: new Map(), rows: new Map(), whole: false, inOrder: undefined };
      this.#shelves.set(name, shelf);
    }
    return shelf;
  }

  #copy(shelf: Shelf, row: Row): void {
    if (shelf.before.has(row.id)) return;
    shelf.before.set(row.id, row);
    shelf.rows.set(row.id, { ...row });
    shelf.inOrder = undefined;
  }
}

function updateOf<R extends Row>(table: string, lasting: boolean, old: R, row: R): Change | undefined {
  let change: (Change & { before: Values; after: Values }) | undefined;
  for (const column in row) {
    if (row[column] === old[column]) continue;
    change ??= { table, id: row.id, lasting, before: {}, after: {} };
    change.before[column] = old[column];
    change.after[column] = row[column];
  }
  return change;
}
