import { setTimeout as sleep } from 'node:timers/promises';
import { DiscordAPIError, REST, type RequestData, type RouteLike } from 'discord.js';

/** Forty calls a second, against Discord's limit of fifty. */
export const CALL_GAP = 25;

type Method = 'get' | 'post' | 'put' | 'patch' | 'delete';

/** Discord's code for a request that it refused, or nothing if the outcome is unknown. */
export function codeOf(error: unknown): number | undefined {
  return error instanceof DiscordAPIError ? Number(error.code) : undefined;
}

/** Runs a call that Discord may refuse without harm. An unknown outcome still throws. */
export async function unlessRefused<T>(call: Promise<T>): Promise<T | undefined> {
  try {
    return await call;
  } catch (error) {
    if (codeOf(error) === undefined) throw error;
    return undefined;
  }
}

/** Every call to Discord. Neither client repeats a request by itself, since a repeated POST is a second message. */
export class Api {
  /** Interactions are outside the call limit, and must not queue behind the outbox. */
  readonly interactions: REST;
  readonly #rest: REST;
  readonly #gap: number;
  #nextCallAt = 0;

  constructor(token: string, apiUrl: string, gap = CALL_GAP) {
    const options = { api: apiUrl, retries: 0, globalRequestsPerSecond: Infinity, handlerSweepInterval: 60_000 };
    this.interactions = new REST(options);
    this.#rest = new REST(options).setToken(token);
    this.#gap = gap;
  }

  async call<T = unknown>(method: Method, route: RouteLike, data?: RequestData): Promise<T> {
    const now = performance.now();
    const turn = Math.max(now, this.#nextCallAt);
    this.#nextCallAt = turn + this.#gap;
    if (turn > now) await sleep(turn - now);
    return (await this.#rest[method](route, data)) as T;
  }

  close(): void {
    for (const rest of [this.interactions, this.#rest]) {
      rest.clearHashSweeper();
      rest.clearHandlerSweeper();
    }
  }
}
