import type { Campaign } from './campaign.ts';
import { refuseGone } from './refusal.ts';
import { type Change, isOpen, type Row, type Rows, type Source, type Values } from './rows.ts';

/** Both lists are in order of id. */
interface Shelf {
  lasting: boolean;
  /** The rows as loaded. */
  before: readonly Row[];
  /** Copies for the rule to change, and any that it adds. */
  rows: Row[];
  /** Whether every open row is here. */
  whole: boolean;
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
      const stored = this.#source.open(kind.name);
      if (shelf.before.length + shelf.rows.length > 0) for (const row of stored) load(shelf, row);
      else {
        shelf.before = stored;
        shelf.rows = stored.map((row) => ({ ...row }));
      }
      shelf.whole = true;
    }
    return shelf.rows.filter(isOpen) as R[];
  }

  /** The open rows as they were before this move. */
  before<R extends Row>({ name }: Rows<R, unknown>): readonly Readonly<R>[] {
    return this.#source.open(name) as readonly R[];
  }

  /** A row by id, open or closed. */
  find<R extends Row>(kind: Rows<R, unknown>, id: number): R | undefined {
    const shelf = this.#shelf(kind);
    const here = withId(shelf.rows, id);
    const stored = here ? undefined : this.#source.find(kind.name, id);
    return (stored ? load(shelf, stored) : here) as R | undefined;
  }

  get<R extends Row>(kind: Rows<R, unknown>, id: number): R {
    return this.find(kind, id) ?? refuseGone();
  }

  /** Rows that were closed before this move and match `where`, newest first. */
  history<R extends Row>(kind: Rows<R, unknown>, where: Partial<R>, limit: number): R[] {
    const shelf = this.#shelf(kind);
    return this.#source.history(kind.name, where, limit).flatMap((row) => load(shelf, row) ?? []) as R[];
  }

  add<R extends Row>(kind: Rows<R, unknown>, values: Omit<R, 'id'>, id = this.newId()): R {
    const row = { id, ...values } as R;
    row.id = id;
    const shelf = this.#shelf(kind);
    shelf.rows = including(shelf.rows, row);
    return row;
  }

  remove<R extends Row>(kind: Rows<R, unknown>, ...rows: R[]): void {
    const shelf = this.#shelf(kind);
    shelf.rows = shelf.rows.filter(({ id }) => !rows.some((row) => row.id === id));
  }

  newId(): number {
    return this.campaign.nextId++;
  }

  changes(): Change[] {
    const changes = [updateOf('campaigns', true, this.#source.campaign, this.campaign)];
    for (const [table, { lasting, before, rows }] of this.#shelves) {
      for (const row of rows) {
        const old = withId(before, row.id);
        changes.push(old ? updateOf(table, lasting, old, row) : { table, id: row.id, lasting, after: { ...row } });
      }
      for (const old of before)
        if (!withId(rows, old.id)) changes.push({ table, id: old.id, lasting, before: { ...old } });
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
      shelf = { lasting: lasting === true, before: [], rows: [], whole: false };
      this.#shelves.set(name, shelf);
    }
    return shelf;
  }
}

/** Where a row with this id is, or would go. */
function placeOf(rows: readonly Row[], id: number): number {
  let [low, high] = [0, rows.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((rows[middle] as Row).id < id) low = middle + 1;
    else high = middle;
  }
  return low;
}

function withId(rows: readonly Row[], id: number): Row | undefined {
  const row = rows[placeOf(rows, id)];
  return row?.id === id ? row : undefined;
}

function including(rows: readonly Row[], row: Row): Row[] {
  return rows.toSpliced(placeOf(rows, row.id), withId(rows, row.id) ? 1 : 0, row);
}

/** Gives the rule's copy of a stored row, unless it has removed it. */
function load(shelf: Shelf, row: Row): Row | undefined {
  if (!withId(shelf.before, row.id)) {
    shelf.before = including(shelf.before, row);
    shelf.rows = including(shelf.rows, { ...row });
  }
  return withId(shelf.rows, row.id);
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
