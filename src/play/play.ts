import { type Campaign, newCampaign, start } from '../engine/campaign.ts';
import { characters } from '../engine/characters.ts';
import type { Dice } from '../engine/dice.ts';
import { type GameEvent, mannerOf } from '../engine/events.ts';
import { applyMove, type Move } from '../engine/move.ts';
import { Refusal, refuse } from '../engine/refusal.ts';
import type { Change, Source } from '../engine/rows.ts';
import { everyone } from '../engine/seats.ts';
import { Seen } from '../engine/seen.ts';
import type { Person, Place } from '../engine/table.ts';
import { gameOf } from '../games/index.ts';
import type { Touch } from '../store/schema/bookkeeping.ts';
import type { Store } from '../store/store.ts';
import { Outbox, type Owed } from './outbox.ts';
import { checkMayStart } from './people.ts';
import { dmLane, route } from './routing.ts';

export type Clock = () => number;

/** Who made a move, and how. The clock's moves have none of it. */
export interface Cause {
  person?: Person | undefined;
  place?: Place | undefined;
  /** The id of the interaction or message, so that a repeat is dropped. */
  id?: string;
  /** An interaction is waiting: `publicly` if its response can still be a message in the channel. */
  answers?: 'publicly' | 'privately';
}

export interface Played<Result> {
  result: Result;
  /** Null if nothing came of the move. */
  entryId: number | null;
  seatId: number | null;
  events: GameEvent[];
  /** The campaign just after the move. */
  after: Source;
  /** Messages that the interaction is to carry itself, then report on. */
  held: Owed[];
  forMover: GameEvent[];
}

/** The same interaction or message has made its move already. */
export class Repeated extends Error {}

/** Makes moves: each applies once, and is on disk with all that it owes before anyone hears of it. */
export class Play {
  readonly store: Store;
  readonly outbox: Outbox;
  readonly clock: Clock;
  readonly dice: Dice;
  /** Called after a commit that leaves something in the outbox to send. */
  onOwed: () => void = () => {};
  readonly #refreshDelay: number;

  constructor(store: Store, clock: Clock, dice: Dice, refreshDelay = 0) {
    this.store = store;
    this.outbox = new Outbox(store);
    this.clock = clock;
    this.dice = dice;
    this.#refreshDelay = refreshDelay;
  }

  campaign(id: number): Campaign {
    return this.store.campaign(id) ?? refuse('That campaign has been deleted.', 'Use /campaign start.');
  }

  /** With no `userId`, what the whole channel may see. */
  see(campaign: Campaign, userId?: string, source: Source = this.store.source(campaign)): Seen {
    return new Seen(source, gameOf(campaign), this.clock(), userId);
  }

  /** Rejects with a `Refusal` if the rules say no. */
  move<Input, Result>(
    campaignId: number,
    cause: Cause,
    move: Move<Input, Result>,
    input: Input,
  ): Promise<Played<Result>> {
    return this.commit(() => this.apply(campaignId, cause, move, input), { repeatable: true });
  }

  start(fields: Parameters<typeof newCampaign>[0], cause: Cause): Promise<Played<void>> {
    return this.commit(() => {
      this.checkFree(fields.channelId);
      if (cause.person) checkMayStart(this.store, cause.person.userId);
      this.outbox.retryLane(fields.channelId, this.clock());
      return this.apply(this.store.campaigns.insert(newCampaign(fields)), cause, start, undefined);
    });
  }

  checkFree(channelId: string): void {
    if ((this.store.campaignIn(channelId)?.phase ?? 'ended') === 'ended') return;
    refuse('That channel has a campaign already.', 'Use another channel or a thread, or /campaign end there first.');
  }

  /** For work that must share a transaction with a move: call `apply` inside it. */
  async commit<T>(work: () => T, options?: { repeatable: boolean }): Promise<T> {
    const result = await this.store.commits.now(work, options);
    this.onOwed();
    return result;
  }

  apply<Input, Result>(campaignId: number, cause: Cause, move: Move<Input, Result>, input: Input): Played<Result> {
    const { store, outbox } = this;
    const anonymous = move.policy === 'anonymous';
    const causeId = (!anonymous && cause.id) || null;
    if (causeId && store.journal.query('where cause_id = ?', causeId).length > 0) throw new Repeated();

    const campaign = this.campaign(campaignId);
    const now = this.clock();
    const { person } = cause;
    // Where an anonymous move was made could point to who made it.
    const place = anonymous ? undefined : cause.place;
    const circumstances = { game: gameOf(campaign), now, dice: this.dice, person, place };
    const outcome = applyMove(store.source(campaign), circumstances, move, input);
    if (outcome instanceof Refusal) throw outcome;

    const { result, entryId, seatId, events, faces, changes, after } = outcome;
    const played: Played<Result> = { result, entryId, seatId, events, after, held: [], forMover: [] };
    if (entryId === null) return played;

    store.save(campaignId, changes);
    const touched = anonymous ? [] : changes.filter(({ lasting }) => !lasting);
    const final = events.some((event) => mannerOf(event).final);
    const undoable = move.policy === 'undoable' && !final && touched.length + faces.length > 0;
    // A post stays, but undo can reopen the rolls that it let stand. An NPC that it introduced stays met.
    const onlyLetStand = ({ table, before, after }: Change): boolean =>
      outcome.narrated && table !== characters.name && before !== undefined && after !== undefined;
    store.journal.insert({
      campaignId,
      id: entryId,
      at: now,
      name: move.name,
      seatId,
      causeId,
      events,
      faces: anonymous ? [] : faces,
      touches: touched.map((change) => touchOf(change, undoable || onlyLetStand(change))),
      undo: undoable ? 'possible' : 'never',
    });

    const moverId = cause.answers && person?.userId;
    const seated = everyone(this.see(after.campaign, undefined, after));
    const { parcels, forMover } = route(events, after.campaign, seated, place, moverId);
    const first = parcels.find(({ lane }) => lane === place?.channelId);
    for (const parcel of parcels) {
      const asResponse = cause.answers === 'publicly' && parcel === first && parcel.quick;
      const held = asResponse || (moverId !== undefined && parcel.lane === dmLane(moverId));
      const owed = outbox.owe(campaignId, entryId, parcel, now, held);
      if (held) played.held.push(owed);
    }
    outbox.oweRefresh(after.campaign, now + this.#refreshDelay);
    if (person) outbox.retryFailed(campaignId, now);
    played.forMover = events.filter((_, index) => forMover.includes(index));
    return played;
  }
}

function touchOf({ table, id, before, after }: Change, reversible: boolean): Touch {
  if (!before) return { table, id, how: 'insert' };
  const earlier = reversible ? { before } : {};
  if (!after) return { table, id, how: 'delete', ...earlier };
  return { table, id, how: 'update', columns: Object.keys(after), ...earlier };
}
