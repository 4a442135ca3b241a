import type { Reacted } from './reactions.ts';
import type { Table } from './table.ts';
import type { Need, Step } from './waits.ts';

/** What a game gives the engine. Its moves are called by its own commands. */
export interface Game {
  id: string;
  title: string;
  /** What the game calls the person who runs it. */
  gm: string;
  steps: readonly Step[];
  /** Lays out the rows that a new campaign starts with. */
  setUp?(t: Table): void;
  /** Runs after every move: closes any step that is complete, and tidies up after anyone who has gone. */
  settle(t: Table): void;
  /** What the game is waiting for, and from whom. It changes nothing. */
  needs(t: Table): Need[];
  /** The GM has posted or passed, so the rolls on the table stand. */
  narrated?(t: Table): void;
  reacted?(t: Table, reacted: Reacted): void;
}
