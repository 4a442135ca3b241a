import type { Audience } from './audience.ts';

/** How news of an event travels. By default it is a card in the move's own message. */
export interface Manner {
  /** A card of its own, redrawn as the game moves. Its data names a `subject`; a newer card on it replaces the old. */
  live?: true;
  /** A message of its own, never the interaction's response: for anything slow, such as a post or a picture. */
  alone?: true;
  /** Goes in the record and to nobody. */
  quiet?: true;
  /** Housekeeping, left out of recap and chronicle. */
  fleeting?: true;
  /** Goes to the campaign's own channel, even from one of its threads. */
  home?: true;
  /** Reaches even the mover by direct message. */
  direct?: true;
  /** Whichever move brings it about, the clock's included, cannot be undone. */
  final?: true;
  /** Lets results go first. */
  patient?: true;
}

/** Event data holds ids and numbers. Players' words go in prose, where they can be erased. */
export interface EventKind<Data> extends Manner {
  type: string;
  /** Never set; it carries the type. */
  data?: Data;
}

export interface GameEvent<Data = unknown> {
  type: string;
  audience: Audience;
  data: Data;
}

const kinds = new Map<string, Manner>();

export function event<Data>(type: string, manner: Manner = {}): EventKind<Data> {
  if (kinds.has(type)) throw new Error(`Two events are called ${type}`);
  kinds.set(type, manner);
  return { type, ...manner };
}

export function mannerOf({ type }: { type: string }): Manner {
  return kinds.get(type) ?? {};
}
