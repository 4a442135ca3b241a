import { type Owed, REFRESH } from '../../play/outbox.ts';
import { CALL_GAP } from '../api.ts';
import type { Services } from '../services.ts';
import { refreshCards } from './live-cards.ts';
import { sendOwed } from './sending.ts';
import { afterSetback } from './setbacks.ts';

/** Lanes in flight at once, so that a slow channel holds up only itself. */
const MAX_LANES = 32;
const WHILE_DISK_FAILS = 5000;

interface Receipt {
  owed: Owed;
  record(): void;
}

/** Empties the outbox: each lane in order, results first, and no faster than Discord allows. */
export class Delivery {
  readonly #services: Services;
  readonly #busy = new Set<string>();
  /** Lanes whose last setback could not be written down, and when to try them again. */
  readonly #resting = new Map<string, number>();
  /** Held messages that the disk would not let go of. */
  readonly #unreleased = new Set<number>();
  /** Held messages that have arrived, and wait for a commit to be crossed off in. */
  #receipts: Receipt[] = [];
  #timer: NodeJS.Timeout | undefined;
  #running = false;

  constructor(services: Services) {
    this.#services = services;
  }

  start(): void {
    this.#running = true;
    this.wake();
  }

  stop(): void {
    this.#running = false;
    clearTimeout(this.#timer);
  }

  wake(): void {
    if (!this.#running) return;
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.pump();
    }, CALL_GAP);
  }

  pump(): void {
    if (!this.#running) return;
    const { play, brisk } = this.#services;
    const now = play.clock();
    for (const [lane, until] of this.#resting) if (until <= now) this.#resting.delete(lane);
    const room = Math.min(brisk ? MAX_LANES : 1, MAX_LANES - this.#busy.size);
    const due = play.outbox
      .due(now, this.#busy.size + this.#resting.size + room)
      .filter(({ lane }) => !this.#busy.has(lane) && !this.#resting.has(lane))
      .slice(0, room);
    for (const owed of due) this.#services.inBackground(this.#attempt(owed));
    if (due.length > 0) this.wake();
  }

  /** Crosses off a held message that its interaction has carried. Unless `urgent`, that forces no commit. */
  noteCarried(owed: Owed, record: () => void, urgent: boolean): void {
    const { commits } = this.#services.store;
    const receipts = urgent ? [] : this.#receipts;
    receipts.push({ owed, record });
    // The first has asked for a commit, and the rest join it until that is made.
    if (receipts.length > 1) return;
    const take = (): Receipt[] => {
      if (this.#receipts === receipts) this.#receipts = [];
      return receipts;
    };
    const recordAll = (): void => {
      for (const receipt of take()) receipt.record();
    };
    const releaseAll = (): void => {
      for (const receipt of take()) this.release(receipt.owed);
    };
    const recorded = urgent ? commits.now(recordAll) : commits.lazily(recordAll);
    this.#services.inBackground(recorded.then(() => this.wake(), releaseAll));
  }

  /** Hands a held message over to the outbox. */
  release({ id }: Pick<Owed, 'id'>): void {
    const { play } = this.#services;
    this.#unreleased.delete(id);
    const released = play.commit(() => play.outbox.rows.update({ id }, { dueAt: play.clock() }));
    this.#services.inBackground(released.catch(() => this.#unreleased.add(id)));
  }

  /** Called every second or so, for retries and refreshes whose time has come. */
  tick(): void {
    for (const id of [...this.#unreleased]) this.release({ id });
    this.wake();
  }

  /** Sends a held message now, once, and says whether it arrived. If not, the caller shows it another way. */
  async sendOrDrop(owed: Owed): Promise<boolean> {
    const { play } = this.#services;
    try {
      await sendOwed(this.#services, { ...owed, sendingSince: null });
      return true;
    } catch {
      await play.commit(() => play.outbox.rows.delete({ id: owed.id }));
      return false;
    }
  }

  async #attempt(owed: Owed): Promise<void> {
    const services = this.#services;
    this.#busy.add(owed.lane);
    try {
      await (owed.priority === REFRESH ? refreshCards : sendOwed)(services, owed);
    } catch (error) {
      await services.play
        .commit(() => afterSetback(services, owed, error))
        .catch((fault) => {
          this.#resting.set(owed.lane, services.play.clock() + WHILE_DISK_FAILS);
          throw fault;
        });
    } finally {
      this.#busy.delete(owed.lane);
      this.wake();
    }
  }
}
