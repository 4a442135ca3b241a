import type { Campaign } from '../engine/campaign.ts';
import type { Records } from '../store/records.ts';
import { outboxTable, type ResponseNote } from '../store/schema/bookkeeping.ts';
import type { Store } from '../store/store.ts';
import type { Parcel } from './routing.ts';

export type Owed = typeof outboxTable.$inferSelect;

export const REFRESH = 2;
/** The due time of a message that waits for somebody's next move. */
export const PARKED = Number.MAX_SAFE_INTEGER;

/** A response takes a number and leaves no row, so each run starts its count well past the last one stored. */
const LEAP = 1_000_003;

const FIRST_IN_LANE = `not exists (
  select 1 from outbox as earlier
  where earlier.lane = outbox.lane and (earlier.priority, earlier.id) < (outbox.priority, outbox.id))`;

/**
 * The messages that are owed. They are written with their move and deleted once Discord has them. Most go as an
 * interaction's own response, and are only noted on the move's entry unless that fails.
 */
export class Outbox {
  readonly rows: Records<Owed>;
  readonly #store: Store;
  /** Numbers the messages. */
  #count: number;

  constructor(store: Store) {
    this.#store = store;
    this.rows = store.records(outboxTable);
    const stored = store.sqlite.prepare("select seq from sqlite_sequence where name = 'outbox'").pluck().get();
    this.#count = Number(stored ?? 0) + LEAP;
  }

  /** A `held` message is left to the interaction that caused it. */
  owe(campaignId: number, entryId: number, parcel: Parcel, now: number, held: boolean): Owed {
    const owed = rowOf(campaignId, entryId, ++this.#count, parcel, now, held);
    this.rows.insert(owed);
    return owed;
  }

  /** Writes nothing: the move's entry is to keep `noteOf` it. */
  leaveToResponse(campaignId: number, entryId: number, parcel: Parcel, now: number): Owed {
    return rowOf(campaignId, entryId, ++this.#count, parcel, now, true);
  }

  /** The response has carried all of it. */
  crossOffResponse({ campaignId, entryId: id, lane: channelId }: Owed, messageId: string): void {
    const { journal } = this.#store;
    if (journal.update({ campaignId, id, messageId: null }, { response: null, channelId, messageId }) > 0) return;
    journal.update({ campaignId, id }, { response: null });
  }

  /** Gives a response a row after all, unless its campaign has been deleted since. */
  takeOverResponse(owed: Owed, now: number): void {
    const entry = { campaignId: owed.campaignId, id: owed.entryId };
    if (this.#store.journal.update(entry, { response: null }, 'and response is not null') === 0) return;
    this.rows.insert({ ...owed, dueAt: now });
  }

  /** Owes a redraw of the campaign's cards, and if a person moved, tries its failed messages again. */
  afterMove(campaign: Campaign, now: number, redrawAt: number, byPerson: boolean): void {
    const memo = this.#store.memo(campaign.id);
    if (memo.redrawOwed) return;
    this.oweRefresh(campaign, redrawAt);
    if (!byPerson) return;
    this.retryFailed(campaign.id, now);
    memo.redrawOwed = true;
  }

  /** Call it before and after trying to send a row, since either may leave the next move something to do. */
  noteAttempt({ campaignId }: Owed): void {
    this.#store.memo(campaignId).redrawOwed = false;
  }

  /** Many moves share one refresh. Each changes its `sent`, so one that comes during the redraw is not lost. */
  oweRefresh({ id: campaignId, channelId: lane }: Pick<Campaign, 'id' | 'channelId'>, dueAt: number): void {
    const id = ++this.#count;
    if (this.rows.update({ campaignId }, { sent: id }, `and priority = ${REFRESH}`) > 0) return;
    this.rows.insert({ id, campaignId, lane, priority: REFRESH, entryId: 0, events: [], dueAt, sent: id, failures: 0 });
  }

  /** A move shows that the channel may work again. */
  retryFailed(campaignId: number, now: number): void {
    this.rows.update({ campaignId }, { dueAt: now }, 'and failures > 0 and due_at is not null');
  }

  /** What an earlier campaign left unsent in a channel must not block the next one there. */
  retryLane(lane: string, now: number): void {
    this.rows.update({ lane }, { dueAt: now }, 'and failures > 0 and due_at is not null');
  }

  /** What could not be posted in a campaign's old channel goes to its new one. */
  redirect(campaign: Campaign, lane: string, now: number): void {
    const changes = { lane, dueAt: now, sendingSince: null, failures: 0 };
    this.rows.update({ campaignId: campaign.id, lane: campaign.channelId }, changes, 'and due_at is not null');
    this.retryLane(lane, now);
  }

  /** Call it at each start, since no interaction is left to carry what it held. */
  resume(now: number): void {
    this.#store.sqlite.prepare("update sqlite_sequence set seq = ? where name = 'outbox'").run(this.#count);
    this.rows.update({ dueAt: null }, { dueAt: now });
    for (const { campaignId, id, at, response } of this.#store.journal.query('where response is not null')) {
      if (response) this.takeOverResponse(rowOf(campaignId, id, response.id, response, at, true), now);
    }
  }

  /** The head of each lane that is due, results first. */
  due(now: number, limit: number): Owed[] {
    return this.rows.query(`where due_at <= ? and ${FIRST_IN_LANE} order by priority, id limit ?`, now, limit);
  }

  backlog(): number {
    return this.#store.sqlite.prepare('select count(*) from outbox').pluck().get() as number;
  }
}

export function noteOf({ id, lane, events }: Owed): ResponseNote {
  return { id, lane, events };
}

function rowOf(
  campaignId: number,
  entryId: number,
  id: number,
  { lane, events, patient }: Pick<Parcel, 'lane' | 'events'> & Partial<Parcel>,
  now: number,
  held: boolean,
): Owed {
  return {
    id,
    campaignId,
    lane,
    priority: patient ? 1 : 0,
    entryId,
    events,
    sealedFor: null,
    dueAt: held ? null : now,
    sendingSince: held ? now : null,
    sent: 0,
    failures: 0,
  };
}
