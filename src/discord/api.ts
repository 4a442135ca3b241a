import { setTimeout as sleep } from 'node:timers/promises';
import { DiscordAPIError, REST, type RequestData, type RouteLike } from '@discordjs/rest';
import { RESTJSONErrorCodes as Code } from 'discord-api-types/v10';
import { Callbacks } from './callbacks.ts';
import { readyToUpload } from './uploads.ts';

/** Forty calls a second, against Discord's limit of fifty. */
export const CALL_GAP = 25;

/** Each 401 costs this many turns, which keeps a dead token far from Discord's 10,000 failures in ten minutes. */
const TURNS_AFTER_401 = 40;

/** discord.js gives up on a call after 15 seconds, which is too few for 10 MB from a home connection. */
const UPLOAD_TIMEOUT = 120_000;

const FOR_NOW_ONLY = [
  Code.Unauthorized,
  Code.OpeningDirectMessagesTooFast,
  Code.MaximumNumberOfEditsToMessagesOlderThanOneHourReached,
  Code.SendMessagesHasBeenTemporarilyDisabled,
  Code.CloudflareIsBlockingYourRequest,
];

/** Node has too many network errors to list, so they are known by having come out of a call. */
const fromCalls = new WeakSet<object>();

type Method = 'get' | 'post' | 'put' | 'patch' | 'delete';

/** Discord's code for a request that it refused, or nothing if the outcome is unknown or another try may work. */
export function codeOf(error: unknown): number | undefined {
  if (!(error instanceof DiscordAPIError)) return undefined;
  const { status, code } = error;
  if (status === 413) return Code.RequestEntityTooLarge;
  // An answer with no code is a page from a proxy or firewall on the way.
  if (typeof code !== 'number' || FOR_NOW_ONLY.includes(code) || (status === 401 && code === 0)) return undefined;
  return code;
}

/** Whether a call failed for the network's or Discord's own trouble, which is worth waiting out. */
export function isOutage(error: unknown): boolean {
  return fromCalls.has(Object(error)) && codeOf(error) === undefined;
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

/** Every call to Discord. No client repeats a request by itself, since a repeated POST is a second message. */
export class Api {
  readonly callbacks: Callbacks;
  /** Interactions are outside the call limit, and must not queue behind the outbox. */
  readonly #interactions: REST;
  /** For any call that carries a file. */
  readonly #uploads: REST;
  readonly #rest: REST;
  readonly #token: string;
  readonly #gap: number;
  #nextCallAt = 0;

  constructor(token: string, apiUrl: string, gap = CALL_GAP) {
    const options = { api: apiUrl, retries: 0, globalRequestsPerSecond: Infinity, handlerSweepInterval: 60_000 };
    this.callbacks = new Callbacks(apiUrl);
    this.#interactions = new REST(options);
    this.#uploads = new REST({ ...options, timeout: UPLOAD_TIMEOUT });
    this.#rest = new REST(options);
    this.#token = token;
    this.#gap = gap;
  }

  async call<T = unknown>(method: Method, route: RouteLike, data?: RequestData): Promise<T> {
    const now = performance.now();
    const turn = Math.max(now, this.#nextCallAt);
    this.#nextCallAt = turn + this.#gap;
    if (turn > now) await sleep(turn - now);
    try {
      return (await this.#send(this.#rest, method, route, data)) as T;
    } catch (error) {
      if (Object(error).status === 401) this.#nextCallAt += this.#gap * TURNS_AFTER_401;
      fromCalls.add(Object(error));
      throw error;
    }
  }

  /** For an interaction's own routes, whose address holds its token. */
  answer(method: Method, route: RouteLike, data: RequestData): Promise<unknown> {
    return this.#send(this.#interactions, method, route, { ...data, auth: false });
  }

  close(): void {
    for (const rest of [this.#interactions, this.#uploads, this.#rest]) {
      rest.clearHashSweeper();
      rest.clearHandlerSweeper();
    }
  }

  async #send(usual: REST, method: Method, route: RouteLike, data?: RequestData): Promise<unknown> {
    const [rest, request] = data?.files?.length ? [this.#uploads, await readyToUpload(data)] : [usual, data];
    // discord.js throws its token away at any 401, and would never call again.
    return rest.setToken(this.#token)[method](route, request);
  }
}
