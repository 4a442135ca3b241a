import { setImmediate as nextTurn } from 'node:timers/promises';
import { sum } from '../engine/check.ts';

/** How long, in milliseconds, a long job keeps the event loop from other tables. */
const STRETCH = 2;
const SLICE = 2 ** 17;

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

/** `Buffer.concat` would hold the event loop for the whole copy. */
export async function joinSlowly(chunks: readonly Uint8Array[]): Promise<Buffer> {
  const bytes = Buffer.alloc(sum(chunks.map(({ length }) => length)));
  const pacer = new Pacer();
  let at = 0;
  for (const chunk of chunks) {
    for (let from = 0; from < chunk.length; from += SLICE) {
      const slice = chunk.subarray(from, from + SLICE);
      bytes.set(slice, at);
      at += slice.length;
      if (pacer.spent) await pacer.rest();
    }
  }
  return bytes;
}
