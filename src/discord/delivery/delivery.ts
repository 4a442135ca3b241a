import { type Owed, REFRESH } from '../../play/outbox.ts';
import { CALL_GAP } from '../api.ts';
import type { Services } from '../services.ts';
import { Carried } from './carried.ts';
import { refreshCards } from './live-cards.ts';
import { sendOwed } from './sending.ts';
import { afterSetback } from './setbacks.ts';

/** Lanes in flight at once, so that a slow channel holds up only itself. */
const MAX_LANES = 32;
const WHILE_DISK_FAILS = 5000;

/** Empties the outbox: each lane in order, results first, and no faster than Discord allows. */
export class Delivery {
  readonly carried: Carried;
  readonly #services: Services;
  readonly #busy = new Set<string>();
  /** Lanes whose last setback could not be written down, and when to try them again. */
  readonly #resting = new Map<string, number>();
  #timer: NodeJS.Timeout | undefined;
  #running = false;

  constructor(services: Services) {
    this.#services = services;
    this.carried = new Carried(services);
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
    const { carried } = this;
    carried.crossOff();
    if (!this.#running) return;
    const { play, brisk } = this.#services;
    const now = play.clock();
    for (const [lane, until] of this.#resting) if (until <= now) this.#resting.delete(lane);
    const room = Math.min(brisk ? MAX_LANES : 1, MAX_LANES - this.#busy.size);
    const due = play.outbox
      .due(now, this.#busy.size + this.#resting.size + carried.count + room)
      .filter((owed) => !this.#busy.has(owed.lane) && !this.#resting.has(owed.lane) && !carried.holdsUp(owed))
      .slice(0, room);
    for (const owed of due) this.#services.inBackground(this.#attempt(owed));
    if (due.length > 0) this.wake();
  }

  /** Called every second or so, for retries and refreshes whose time has come. */
  tick(): void {
    this.carried.retryReleases();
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
    services.play.outbox.noteAttempt(owed);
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
      services.play.outbox.noteAttempt(owed);
      this.#busy.delete(owed.lane);
      this.wake();
    }
  }
}
