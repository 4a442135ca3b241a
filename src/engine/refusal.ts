/** A move that is not allowed. Both parts are plain text, shown to the caller alone. */
export class Refusal extends Error {
  readonly why: string;
  readonly instead: string;

  constructor(why: string, instead = '') {
    // The message stays fixed: the reason may quote a player, and errors can reach the log.
    super('Refused');
    this.why = why;
    this.instead = instead;
  }
}

export function refuse(why: string, instead?: string): never {
  throw new Refusal(why, instead);
}

/** For a move that nobody is waiting to hear of. */
export function ignoreRefusal(error: unknown): void {
  if (!(error instanceof Refusal)) throw error;
}

export function refuseGone(): never {
  refuseStale('That is no longer part of the game.');
}

/** For a button or form whose step has ended. */
export function refuseStale(why: string): never {
  refuse(why, 'See /status for what is open now.');
}
