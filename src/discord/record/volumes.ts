import { refuse } from '../../engine/refusal.ts';
import { joinSlowly } from '../../play/pacing.ts';
import type { Context } from '../context.ts';
import type { Card } from '../kit/card.ts';
import { layout } from '../kit/layout.ts';
import { perBot } from '../voice/per-bot.ts';

/** Larger files would be allowed in some servers, but are slow to send and to open on a phone. */
const LARGEST_FILE = 10 * 2 ** 20;
/** Kept free for a file's head and tail. */
const COVERS = 16 * 2 ** 10;
const CHUNK = 2 ** 16;

export interface Written {
  text: string;
  /** Its line in the table of contents. */
  listing?: string;
}

export interface Numbering {
  part: number;
  last: boolean;
}

/** One file in the writing, which must be whole without the others. */
export interface Volume<Item> {
  write(item: Item): Written | Promise<Written>;
  covers(numbering: Numbering, listings: readonly string[]): [head: string, tail: string];
}

/** Writes items into as many files as it takes, holding one at a time. */
export async function* bind<Item>(
  items: AsyncIterable<Item>,
  newVolume: () => Volume<Item>,
  limit: number,
): AsyncGenerator<Numbering & { bytes: Buffer }> {
  let part = 1;
  let sheaf = new Sheaf(newVolume(), limit);
  for await (const item of items) {
    if (await sheaf.takes(item)) continue;
    yield sheaf.close({ part: part++, last: false });
    sheaf = new Sheaf(newVolume(), limit);
    await sheaf.takes(item);
  }
  yield sheaf.close({ part, last: true });
}

class Sheaf<Item> {
  readonly #volume: Volume<Item>;
  readonly #chunks: Buffer[] = [];
  readonly #listings: string[] = [];
  #loose = '';
  #room: number;

  constructor(volume: Volume<Item>, limit: number) {
    this.#volume = volume;
    this.#room = limit - COVERS;
  }

  async takes(item: Item): Promise<boolean> {
    const { text, listing } = await this.#volume.write(item);
    this.#room -= Buffer.byteLength(text + (listing ?? ''));
    if (this.#room < 0 && (this.#loose || this.#chunks.length > 0)) return false;
    if (listing) this.#listings.push(listing);
    this.#loose += text;
    if (this.#loose.length > CHUNK) {
      this.#chunks.push(Buffer.from(this.#loose));
      this.#loose = '';
    }
    return true;
  }

  async close(numbering: Numbering): Promise<Numbering & { bytes: Buffer }> {
    const [head, tail] = this.#volume.covers(numbering, this.#listings);
    const chunks = [Buffer.from(head), ...this.#chunks.splice(0), Buffer.from(this.#loose + tail)];
    return { ...numbering, bytes: await joinSlowly(chunks) };
  }
}

/** A JSON object whose last field, `list`, holds the items, one to a line. */
export function jsonVolume<Item>(list: string, front: () => object, shape: (item: Item) => object): Volume<Item> {
  let written = 0;
  return {
    write: (item) => ({ text: `${written++ > 0 ? ',' : ''}\n${JSON.stringify(shape(item))}` }),
    covers: (numbering) => [JSON.stringify({ ...front(), ...numbering, [list]: [] }).slice(0, -2), '\n]}\n'],
  };
}

export function fileLimit({ interaction }: Context): number {
  return Math.min(interaction.attachment_size_limit ?? LARGEST_FILE, LARGEST_FILE);
}

export function fileName(stem: string, { part, last }: Numbering, extension: string): string {
  return `${stem}${part === 1 && last ? '' : `-part-${part}`}.${extension}`;
}

/** Sends a card with a file in private, and refuses if it did not arrive. */
export async function handOut(ctx: Context, card: Card): Promise<void> {
  for (const message of layout(card, 0)) {
    if (!(await ctx.responder.inPrivate(message))) refuse('Discord would not take the file.', 'Try again in a minute.');
  }
}

/** Each holds a file in memory and takes its share of every turn of the event loop. */
const MOST_JOBS = 6;
const jobsOf = perBot(() => new Set<string>());

/** Defers, and runs a long job unless one with the same key is running. */
export async function oneAtATime(ctx: Context, key: string, busy: string, job: () => Promise<void>): Promise<void> {
  const underway = jobsOf(ctx.services);
  if (underway.has(key)) refuse(busy, 'Try again in a minute.');
  if (underway.size >= MOST_JOBS) refuse('I am busy with other people’s files.', 'Try again in a minute.');
  underway.add(key);
  try {
    await ctx.defer();
    await job();
  } finally {
    underway.delete(key);
  }
}
