import type { StandIn } from './stand-in/index.ts';
import type { Interaction } from './stand-in/interactions.ts';

/** What the page needs to know that Discord would not. It is saved with the stand-in's state. */
export interface Furniture {
  /** In the order shown. */
  seats: { id: string; role: string }[];
  /** The seat that a new visitor takes. */
  firstSeat: string;
  /** What to try, in markdown, by channel id. */
  hints: Map<string, string>;
  /** The newest message that each seat has seen, keyed by seat id and channel id. */
  read: Map<string, string>;
}

/** All that the page shows and drives. */
export interface Room {
  discord: StandIn;
  furniture: Furniture;
  /** The interaction that opened each seat's form, until the form is sent or closed. */
  forms: Map<string, Interaction>;
  /** Set while the table is being made again, when there is nothing to show. */
  busy?: Promise<void>;
  skip(hours: number): Promise<unknown>;
  reset(): Promise<void>;
}
