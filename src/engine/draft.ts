import { including, withId } from './by-id.ts';
import type { Campaign } from './campaign.ts';
import { Known } from './known.ts';
import { refuseGone } from './refusal.ts';
import type { Change, Reader, Row, Rows, Shape, Source, Values } from './rows.ts';

/** Both lists are in order of id. */
interface Shelf {
  table: string;
  lasting: boolean;
  shape: Shape;
  /** The rows as loaded. */
  before: readonly Row[];
  /** Copies for the rule to change, and any that it adds. */
  rows: readonly Row[];
  /** Whether every open row is here. */
  whole: boolean;
}

/**
 * A scratch copy of a campaign. A rule assigns to its rows freely; the source is never touched, and `changes()`
 * gives the difference. A list or object in a column is replaced whole, never changed in place.
 */
export class Draft {
  readonly campaign: Campaign;
  nextId: number;
  readonly #source: Source;
  readonly #shelves: Shelf[] = [];
  #known: Known | undefined;

  constructor(source: Source) {
    this.#source = source;
    this.campaign = source.shapeOf('campaigns').copy(source.campaign) as Campaign;
    this.nextId = source.lastId() + 1;
  }

  /** The open rows, oldest first. */
  all<R extends Row>(kind: Rows<R, unknown>): readonly R[] {
    return this.#open(this.#shelf(kind)) as readonly R[];
  }

  /** The open rows as they were before this move. */
  before<R extends Row>({ name }: Rows<R, unknown>): readonly Readonly<R>[] {
    return this.#source.open(name) as readonly R[];
  }

  /** A row by id, open or closed. */
  find<R extends Row>(kind: Rows<R, unknown>, id: number): R | undefined {
    return this.#find(this.#shelf(kind), id) as R | undefined;
  }

  get<R extends Row>(kind: Rows<R, unknown>, id: number): R {
    return this.find(kind, id) ?? refuseGone();
  }

  /** Rows that were closed before this move and match `where`, newest first. */
  history<R extends Row>(kind: Rows<R, unknown>, where: Partial<R>, limit: number): R[] {
    const shelf = this.#shelf(kind);
    return this.#source.history(kind.name, where, limit).flatMap((row) => load(shelf, row) ?? []) as R[];
  }

  derived<T>(derive: (r: Reader) => T): T {
    return this.#known ? this.#known.once(derive, () => derive(this)) : derive(this);
  }

  /** For a `look` that changes no row, so that whatever it derives is worked out once. */
  still<T>(look: () => T): T {
    this.#known = new Known();
    try {
      return look();
    } finally {
      this.#known = undefined;
    }
  }

  add<R extends Row>(kind: Rows<R, unknown>, values: Omit<R, 'id'>, id = this.newId()): R {
    const shelf = this.#shelf(kind);
    const row = shelf.shape.copy(values as R) as R;
    row.id = id;
    shelf.rows = including(shelf.rows, row);
    return row;
  }

  remove<R extends Row>(kind: Rows<R, unknown>, ...rows: R[]): void {
    const shelf = this.#shelf(kind);
    shelf.rows = shelf.rows.filter(({ id }) => !rows.some((row) => row.id === id));
  }

  newId(): number {
    return this.nextId++;
  }

  changes(): Change[] {
    const changes: Change[] = [];
    const [old, campaign] = [this.#source.campaign, this.campaign];
    if (!this.#source.shapeOf('campaigns').same(old, campaign))
      changes.push(updateOf('campaigns', true, old, campaign));
    for (const shelf of this.#shelves) noteChanges(shelf, changes);
    return changes;
  }

  /** The state as the draft leaves it. */
  asSource(): Source {
    const source = this.#source;
    return {
      campaign: this.campaign,
      open: (name) => {
        const shelf = this.#shelved(name);
        return shelf ? this.#open(shelf) : source.open(name);
      },
      find: (name, id) => {
        const shelf = this.#shelved(name);
        return shelf ? this.#find(shelf, id) : source.find(name, id);
      },
      lastId: () => this.nextId - 1,
      history: source.history,
      shapeOf: source.shapeOf,
    };
  }

  #open(shelf: Shelf): readonly Row[] {
    if (!shelf.whole) {
      const stored = this.#source.open(shelf.table);
      if (shelf.before.length + shelf.rows.length > 0) for (const row of stored) load(shelf, row);
      else {
        shelf.before = stored;
        shelf.rows = stored.map(shelf.shape.copy);
      }
      shelf.whole = true;
    }
    return shelf.shape.open(shelf.rows);
  }

  #find(shelf: Shelf, id: number): Row | undefined {
    const here = withId(shelf.rows, id);
    if (here || (shelf.whole && !shelf.shape.closes)) return here;
    const stored = this.#source.find(shelf.table, id);
    return stored && load(shelf, stored);
  }

  #shelf(kind: Rows<Row, unknown>): Shelf {
    const table = kind.name;
    let shelf = this.#shelved(table);
    if (!shelf) {
      const shape = this.#source.shapeOf(table);
      shelf = { table, lasting: kind.lasting === true, shape, before: [], rows: [], whole: false };
      this.#shelves.push(shelf);
    }
    return shelf;
  }

  #shelved(name: string): Shelf | undefined {
    return this.#shelves.find(({ table }) => table === name);
  }
}

/** Gives the rule's copy of a stored row, unless it has removed it. */
function load(shelf: Shelf, row: Row): Row | undefined {
  if (!withId(shelf.before, row.id)) {
    shelf.before = including(shelf.before, row);
    shelf.rows = including(shelf.rows, shelf.shape.copy(row));
  }
  return withId(shelf.rows, row.id);
}

function noteChanges({ table, lasting, shape, before, rows }: Shelf, changes: Change[]): void {
  let kept = 0;
  for (const row of rows) {
    // Unless rows were removed, the next that was loaded is this one.
    const old = before[kept]?.id === row.id ? before[kept] : withId(before, row.id);
    if (old) kept++;
    if (!old) changes.push({ table, id: row.id, lasting, before: undefined, after: shape.copy(row) as Row & Values });
    else if (!shape.same(old, row)) changes.push(updateOf(table, lasting, old, row));
  }
  if (kept === before.length) return;
  for (const old of before) {
    if (!withId(rows, old.id)) changes.push({ table, id: old.id, lasting, before: { ...old }, after: undefined });
  }
}

function updateOf<R extends Row>(table: string, lasting: boolean, old: R, row: R): Change {
  const before: Values = {};
  const after: Values = {};
  for (const column in row) {
    if (row[column] === old[column]) continue;
    before[column] = old[column];
    after[column] = row[column];
  }
  return { table, id: row.id, lasting, before, after };
}
