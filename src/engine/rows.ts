import type { Viewer } from './audience.ts';
import type { Campaign } from './campaign.ts';

/** Ids are unique across all of a campaign's rows. A row with `closed: true` is history and loads only by id. */
export interface Row {
  id: number;
}

export function isOpen(row: Row & { closed?: boolean }): boolean {
  return row.closed !== true;
}

/** One kind of row in a campaign's state, and what of it each viewer may see. */
export interface Rows<R extends Row, Shown = R> {
  /** Its table in the database. */
  name: string;
  /** Lists what the viewer may see of a row, or gives nothing to hide it. */
  sight(row: R, viewer: Viewer): Shown | undefined;
  /** Undo leaves these rows alone. */
  lasting?: true;
}

/** Rows with nothing secret in them. */
export function openRows<R extends Row>(name: string, options: { lasting?: true } = {}): Rows<R> {
  return { name, sight: (row) => row, ...options };
}

/** How the rows of one table are copied and compared. */
export interface Shape<R = Row> {
  /** Whether its rows can become history. */
  closes: boolean;
  /** The open rows among these. */
  open(rows: readonly R[]): readonly R[];
  copy(row: R): R;
  same(one: R, other: R): boolean;
}

/** A campaign's stored state, read a kind at a time as it is needed. */
export interface Source {
  campaign: Campaign;
  open(name: string): readonly Row[];
  find(name: string, id: number): Row | undefined;
  /** Closed rows, newest first, from the id `upTo` down. */
  history(name: string, where: Values, limit: number, upTo?: number): readonly Row[];
  /** The highest id that has been given out. */
  lastId(): number;
  shapeOf(name: string): Shape;
}

/** What rules and views have in common, so that a query over public rows is written once. */
export interface Reader {
  readonly campaign: Readonly<Campaign>;
  all<R extends Row>(rows: Rows<R>): readonly R[];
  get<R extends Row>(rows: Rows<R>, id: number): R;
  history<R extends Row>(rows: Rows<R>, where: Partial<R>, limit: number): readonly R[];
  /** Works something out from the rows. While they cannot change, as in a view, that is done once. */
  derived<T>(derive: (r: Reader) => T): T;
}

/** The one row of a kind that every campaign of its game has. */
export function sole<R extends Row>(r: Pick<Reader, 'all'>, kind: Rows<R>): R {
  const [row] = r.all(kind);
  if (!row) throw new Error(`A campaign has no ${kind.name}`);
  return row;
}

export type Values = Record<string, unknown>;

/** An insert has no `before`, a delete no `after`; an update holds only the columns that changed. */
export interface Change {
  table: string;
  id: number;
  before: Values | undefined;
  after: Values | undefined;
  lasting: boolean;
}
