import { type Campaign, newCampaign, start } from '../engine/campaign.ts';
import type { Dice } from '../engine/dice.ts';
import type { GameEvent } from '../engine/events.ts';
import { applyMove, type Move } from '../engine/move.ts';
import { Refusal, refuse } from '../engine/refusal.ts';
import type { Source } from '../engine/rows.ts';
import { Seen } from '../engine/seen.ts';
import type { Person, Place } from '../engine/table.ts';
import { gameOf } from '../games/index.ts';
import type { Store } from '../store/store.ts';
import { lastGameMoveId } from './journal.ts';
import { noteOf, Outbox, type Owed } from './outbox.ts';
import { checkMayStart } from './people.ts';
import { dmLane, route } from './routing.ts';
import { undoRecordOf } from './undo/touches.ts';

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
  /** What the interaction is to say in public as its own response, then report on. */
  response: Owed | undefined;
  /** The mover's direct messages, which the interaction is to send itself. */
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
    return this.store.commits.now(() => this.apply(campaignId, cause, move, input), { repeatable: true });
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
  commit<T>(work: () => T): Promise<T> {
    return this.store.commits.now(work);
  }

  apply<Input, Result>(campaignId: number, cause: Cause, move: Move<Input, Result>, input: Input): Played<Result> {
    const { store, outbox } = this;
    const anonymous = move.policy === 'anonymous';
    const causeId = (!anonymous && cause.id) || null;
    const campaign = this.campaign(campaignId);
    const now = this.clock();
    const { person } = cause;
    // Where an anonymous move was made could point to who made it.
    const place = anonymous ? undefined : cause.place;
    const circumstances = { game: gameOf(campaign), now, dice: this.dice, person, place };
    const outcome = applyMove(store.source(campaign), circumstances, move, input);
    if (outcome instanceof Refusal || outcome.entryId === null) {
      // A repeat that would change something is stopped by the journal's own index, and needs no look beforehand.
      if (causeId && store.journal.query('where cause_id = ?', causeId).length > 0) throw new Repeated();
      if (outcome instanceof Refusal) throw outcome;
      return { ...outcome, response: undefined, held: [], forMover: [] };
    }

    const { result, entryId, seatId, events, faces, changes, after } = outcome;
    const moverId = cause.answers && person?.userId;
    const routes = route(events, after, place, moverId);
    const first = routes.parcels.find(({ lane }) => lane === place?.channelId);
    const quick = cause.answers === 'publicly' && first?.quick ? first : undefined;
    const response = quick && outbox.leaveToResponse(campaignId, entryId, quick, now);

    const { touches, undo } = undoRecordOf(move, outcome);
    const isNew = store.addEntry({
      campaignId,
      id: entryId,
      at: now,
      name: move.name,
      seatId,
      causeId,
      events,
      faces: anonymous ? [] : faces,
      touches,
      undo,
      lastMoveId: undo === 'never' && touches.length === 0 ? lastGameMoveId(store, campaignId) : null,
      response: response ? noteOf(response) : null,
      channelId: null,
      messageId: null,
    });
    if (!isNew) throw new Repeated();
    store.save(campaignId, changes);

    const held: Owed[] = [];
    for (const parcel of routes.parcels) {
      if (parcel === quick) continue;
      const toMover = moverId !== undefined && parcel.lane === dmLane(moverId);
      const owed = outbox.owe(campaignId, entryId, parcel, now, toMover);
      if (toMover) held.push(owed);
    }
    outbox.afterMove(after.campaign, now, now + this.#refreshDelay, person !== undefined);
    const forMover = events.filter((_, index) => routes.forMover.includes(index));
    return { result, entryId, seatId, events, after, response, held, forMover };
  }
}
