import { setImmediate as nextTurn } from 'node:timers/promises';

/** How long, in milliseconds, a long job keeps the event loop from other tables. */
const STRETCH = 2;

/** Lets a long job take turns with everything else: `if (pacer.spent) await pacer.rest()`. */
export class Pacer {
  #since = performance.now();

  get spent(): boolean {
    return performance.now() - this.#since >= STRETCH;
  }

  async rest(): Promise<void> {
    await nextTurn();
    this.#since = performance.now();
  }
}
