import type { Campaign } from '../engine/campaign.ts';
import type { Records } from '../store/records.ts';
import { outboxTable } from '../store/schema/bookkeeping.ts';
import type { Store } from '../store/store.ts';
import type { Parcel } from './routing.ts';

export type Owed = typeof outboxTable.$inferSelect;

export const REFRESH = 2;
/** The due time of a message that waits for somebody's next move. */
export const PARKED = Number.MAX_SAFE_INTEGER;

const FIRST_IN_LANE = `not exists (
  select 1 from outbox as earlier
  where earlier.lane = outbox.lane and (earlier.priority, earlier.id) < (outbox.priority, outbox.id))`;

/** The messages that are owed. They are written with their move and deleted once Discord has them. */
export class Outbox {
  readonly rows: Records<Owed>;
  readonly #store: Store;
  /** Starts from the time, so that it never meets a count left by an earlier run. */
  #refreshes = Date.now() * 1000;

  constructor(store: Store) {
    this.#store = store;
    this.rows = store.records(outboxTable);
  }

  /** A `held` message is left to the interaction that caused it. */
  owe(campaignId: number, entryId: number, parcel: Parcel, now: number, held: boolean): Owed {
    const { lane, events, patient } = parcel;
    const row = {
      campaignId,
      lane,
      priority: patient ? 1 : 0,
      entryId,
      events,
      sealedFor: null,
      sent: 0,
      failures: 0,
      dueAt: held ? null : now,
      sendingSince: held ? now : null,
    };
    return { id: this.rows.insert(row), ...row };
  }

  /** Many moves share one refresh. Each changes its `sent`, so one that comes during the redraw is not lost. */
  oweRefresh({ id: campaignId, channelId: lane }: Pick<Campaign, 'id' | 'channelId'>, dueAt: number): void {
    const sent = ++this.#refreshes;
    if (this.rows.update({ campaignId }, { sent }, `and priority = ${REFRESH}`) > 0) return;
    this.rows.insert({ campaignId, lane, priority: REFRESH, entryId: 0, events: [], dueAt, sent, failures: 0 });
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

  /** After a restart, no interaction is left to carry what it held. */
  releaseHeld(now: number): void {
    this.rows.update({ dueAt: null }, { dueAt: now });
  }

  /** The head of each lane that is due, results first. */
  due(now: number, limit: number): Owed[] {
    return this.rows.query(`where due_at <= ? and ${FIRST_IN_LANE} order by priority, id limit ?`, now, limit);
  }

  backlog(): number {
    return this.#store.sqlite.prepare('select count(*) from outbox').pluck().get() as number;
  }
}
