import type { Owed } from '../../play/outbox.ts';
import type { Services } from '../services.ts';
import { type Composed, recipientOf, recordArrival } from './compose.ts';

/** The messages that interactions carry themselves, from their move's commit until each arrives or fails. */
export class Carried {
  readonly #services: Services;
  readonly #onTheirWay = new Set<Owed>();
  /** The ids of responses that have arrived. If a crash loses them, the channel is searched. */
  #receipts: [Owed, string][] = [];
  /** Messages that the disk would not let go of. */
  readonly #unreleased = new Set<Owed>();

  constructor(services: Services) {
    this.#services = services;
  }

  get count(): number {
    return this.#onTheirWay.size;
  }

  /** Until the response has `arrived` or is released, whatever comes after it in its channel waits. */
  begin(owed: Owed): void {
    this.#onTheirWay.add(owed);
  }

  holdsUp({ lane, priority, id }: Owed): boolean {
    for (const owed of this.#onTheirWay) if (owed.lane === lane && (priority > 0 || owed.id < id)) return true;
    return false;
  }

  arrived(owed: Owed, messageId: string, { messages, live }: Composed): void {
    const services = this.#services;
    if (messages.length === 1 && !live) {
      this.#receipts.push([owed, messageId]);
      this.#end(owed);
      return;
    }
    const { play } = services;
    const recorded = play.commit(() => {
      play.outbox.takeOverResponse(owed, play.clock());
      recordArrival(services, owed, { id: messageId, channel_id: owed.lane }, 0, messages.length, live);
    });
    services.inBackground(
      recorded.then(
        () => this.#end(owed),
        () => this.release(owed),
      ),
    );
  }

  /** Writes down the receipts so far, with the next commit. */
  crossOff(): void {
    const receipts = this.#receipts;
    if (receipts.length === 0) return;
    this.#receipts = [];
    const { store, play } = this.#services;
    const crossed = store.commits.lazily(() => {
      for (const [owed, messageId] of receipts) play.outbox.crossOffResponse(owed, messageId);
    });
    this.#services.inBackground(
      crossed.catch(() => {
        for (const [owed] of receipts) this.release(owed);
      }),
    );
  }

  /** Hands a message over to the outbox. */
  release(owed: Owed): void {
    const { play } = this.#services;
    this.#unreleased.delete(owed);
    const released = play.commit(() =>
      recipientOf(owed)
        ? play.outbox.rows.update({ id: owed.id }, { dueAt: play.clock() })
        : play.outbox.takeOverResponse(owed, play.clock()),
    );
    this.#services.inBackground(
      released.then(
        () => this.#end(owed),
        () => this.#unreleased.add(owed),
      ),
    );
  }

  retryReleases(): void {
    for (const owed of [...this.#unreleased]) this.release(owed);
  }

  #end(owed: Owed): void {
    this.#onTheirWay.delete(owed);
    this.#services.delivery.wake();
  }
}
