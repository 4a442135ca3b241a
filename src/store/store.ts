import type { Database, Statement } from 'better-sqlite3';
import { getTableName } from 'drizzle-orm';
import type { SQLiteTable } from 'drizzle-orm/sqlite-core';
import { withId } from '../engine/by-id.ts';
import type { Campaign } from '../engine/campaign.ts';
import type { Change, Row, Rows, Shape, Source, Values } from '../engine/rows.ts';
import { Commits } from './commits.ts';
import { type Loaded, Recent } from './recent.ts';
import { Records } from './records.ts';
import { journalTable } from './schema/bookkeeping.ts';
import { campaigns } from './schema/campaigns.ts';
import { stateTables } from './tables.ts';

export type Entry = typeof journalTable.$inferSelect;

type StateRecords = Records<Row & Values>;

const ALL_ROWS = 'where campaign_id = ? order by id';
const OPEN_ROWS = 'where campaign_id = ? and closed = 0 order by id';
const NEWEST_CLOSED = 'and closed = 1 order by id desc limit ?';

/** Loads and saves campaigns. */
export class Store {
  readonly sqlite: Database;
  readonly commits: Commits;
  readonly campaigns: Records<Campaign>;
  readonly journal: Records<Entry>;
  /** Many reads are quicker inside this, since SQLite then takes its lock once. */
  readonly atOneMoment: <T>(read: () => T) => T;
  readonly #state = new Map<string, StateRecords>();
  readonly #recent = new Recent((name) => this.#shapeOf(name));
  readonly #campaigns: Records<Campaign>;
  readonly #lastEntryId: Statement<[number], number | null>;
  readonly #others = new Map<SQLiteTable, unknown>();

  constructor(sqlite: Database) {
    this.sqlite = sqlite;
    this.commits = new Commits(sqlite, () => this.forget());
    this.atOneMoment = sqlite.transaction((read) => read());
    this.#campaigns = new Records(sqlite, campaigns);
    this.campaigns = this.records(campaigns);
    this.journal = this.records(journalTable);
    this.#lastEntryId = sqlite.prepare<[number], number>('select max(id) from journal where campaign_id = ?').pluck();
    for (const table of stateTables) {
      this.#state.set(getTableName(table), new Records(sqlite, table, { unread: ['campaignId'] }) as StateRecords);
    }
  }

  /** Direct access to any table. Write only inside `commits`. */
  records<T extends SQLiteTable>(table: T): Records<T['$inferSelect']> {
    if (!this.#others.has(table)) {
      const holdsState = [campaigns, ...stateTables].includes(table);
      this.#others.set(table, new Records(this.sqlite, table, holdsState ? { onWrite: () => this.forget() } : {}));
    }
    return this.#others.get(table) as Records<T['$inferSelect']>;
  }

  campaign(id: number): Campaign | undefined {
    const loaded = this.#recent.of(id);
    loaded.campaign ??= this.campaigns.query('where id = ?', id)[0];
    return loaded.campaign;
  }

  /** The channel's running campaign, or else the last that ended there, or else the same of its parent. */
  campaignIn(channelId: string, parentId: string | null = null): Campaign | undefined {
    const known = this.#recent.runningIn(channelId);
    if (known) return known;
    const found = this.campaigns.query('where channel_id in (?, ?)', channelId, parentId);
    const rank = (it: Campaign): number => (it.channelId === channelId ? 0 : 2) + (it.phase === 'ended' ? 1 : 0);
    const [campaign] = found.sort((a, b) => rank(a) - rank(b) || b.id - a.id);
    if (campaign) this.#recent.found(campaign);
    return campaign;
  }

  entry(campaignId: number, id: number): Entry | undefined {
    return this.journal.query('where campaign_id = ? and id = ?', campaignId, id)[0];
  }

  /** Says whether it was added, which it is not if the journal has its cause already. */
  addEntry(entry: Entry): boolean {
    if (!this.journal.insertWhole(entry, 'on conflict (cause_id) do nothing')) return false;
    this.#recent.of(entry.campaignId).lastId = entry.id;
    return true;
  }

  /** What the outbox remembers of a campaign. It is forgotten with the rows, as when a commit is taken back. */
  memo(campaignId: number): Pick<Loaded, 'redrawOwed'> {
    return this.#recent.of(campaignId);
  }

  /** Reads each kind of row when it is first asked for. Use it within one turn of the event loop. */
  source(campaign: Campaign): Source {
    const campaignId = campaign.id;
    const recent = this.#recent.of(campaignId);
    const loaded = recent.open;
    const open = (name: string): readonly Row[] => {
      let rows = loaded.get(name);
      if (!rows) {
        const table = this.#table(name);
        rows = table.query(table.shape.closes ? OPEN_ROWS : ALL_ROWS, campaignId);
        loaded.set(name, rows);
      }
      return rows;
    };
    return {
      campaign,
      open,
      find: (name, id) => {
        const table = this.#table(name);
        // A table with no history is small, and is read whole so that the next look is free.
        const rows = table.shape.closes ? loaded.get(name) : open(name);
        const row = rows && withId(rows, id);
        return row || !table.shape.closes ? row : table.query('where campaign_id = ? and id = ?', campaignId, id)[0];
      },
      history: (name, where, limit, upTo) =>
        upTo === undefined
          ? this.#table(name).where({ campaignId, ...where }, NEWEST_CLOSED, limit)
          : this.#table(name).where({ campaignId, ...where }, `and id <= ? ${NEWEST_CLOSED}`, upTo, limit),
      lastId: () => {
        // A move's entry takes its id after all the rows that the move made.
        recent.lastId ??= this.#lastEntryId.get(campaignId) ?? 0;
        return recent.lastId;
      },
      shapeOf: this.#shapeOf,
    };
  }

  /** A row has a higher id than any that it refers to when it is made, so this order keeps foreign keys whole. */
  save(campaignId: number, changes: readonly Change[]): void {
    const byId = changes.toSorted((a, b) => a.id - b.id);
    for (const { table, before, after } of byId)
      if (!before) this.#table(table).insertWhole(after as Row & Values, '', campaignId);
    for (const { table, id, before, after } of byId) {
      if (!before || !after) continue;
      if (table === 'campaigns') this.#campaigns.update({ id }, after);
      else this.#table(table).update({ campaignId, id }, after);
    }
    for (const { table, id, after } of byId.reverse()) if (!after) this.#table(table).delete({ campaignId, id });
    this.#recent.follow(campaignId, changes);
  }

  /** Open and closed alike. No move calls this. */
  everyRow(name: string, campaignId: number): (Row & Values)[] {
    return this.#table(name).where({ campaignId });
  }

  /** Deletes rows that no rule will ask for again. Call it inside a commit. */
  clear<R extends Row>({ name }: Rows<R, unknown>, campaignId: number, where: Partial<R>): void {
    this.#table(name).delete({ ...where, campaignId });
    this.#recent.of(campaignId).open.delete(name);
  }

  /** Drops what is held in memory, so that the next read is from the database. */
  forget(): void {
    this.#recent.forget();
  }

  close(): void {
    this.commits.flush();
    this.sqlite.close();
  }

  readonly #shapeOf = (name: string): Shape => (name === 'campaigns' ? this.#campaigns : this.#table(name)).shape;

  #table(name: string): StateRecords {
    const table = this.#state.get(name);
    if (!table) throw new Error(`No table keeps ${name}`);
    return table;
  }
}
