import { setTimeout as sleep } from 'node:timers/promises';
import { DefaultRestOptions, DefaultUserAgent } from '@discordjs/rest';
import { getGlobalDispatcher } from 'undici';

const HEADERS = ['content-type', 'application/json', 'user-agent', DefaultUserAgent];
/** An interaction is void after this many seconds, so a longer wait would only hold up its channel. */
const LONGEST_WAIT = 3;
const { timeout, version } = DefaultRestOptions;

/**
 * Posts an interaction's first answer. It needs no bot token and has no rate-limit bucket, so it is spared discord.js's
 * queueing and goes straight to the connections underneath.
 */
export class Callbacks {
  readonly #origin: string;
  readonly #base: string;

  constructor(apiUrl: string) {
    const { origin, pathname } = new URL(`${apiUrl}/v${version}`);
    this.#origin = origin;
    this.#base = pathname;
  }

  /** Gives Discord's reply, or null if it has none. */
  async post(route: string, body: object): Promise<unknown> {
    const { status, text } = await this.#request(this.#base + route, JSON.stringify(body));
    if (status < 300) return text ? JSON.parse(text) : null;
    // A proxy or firewall on the way answers with a page.
    const { code, message = 'Refused', retry_after } = text.startsWith('{') ? JSON.parse(text) : {};
    if (status === 429 && retry_after < LONGEST_WAIT) {
      await sleep(retry_after * 1000);
      return this.post(route, body);
    }
    throw Object.assign(new Error(message), { status, code });
  }

  #request(path: string, body: string): Promise<{ status: number; text: string }> {
    return new Promise((resolve, reject) => {
      const chunks: Buffer[] = [];
      let status = 0;
      getGlobalDispatcher().dispatch(
        {
          origin: this.#origin,
          path,
          method: 'POST',
          headers: HEADERS,
          body,
          headersTimeout: timeout,
          bodyTimeout: timeout,
        },
        {
          onConnect() {},
          onHeaders(statusCode) {
            status = statusCode;
            return true;
          },
          onData: (chunk) => chunks.push(chunk) > 0,
          onComplete: () => resolve({ status, text: Buffer.concat(chunks).toString() }),
          onError: reject,
        },
      );
    });
  }
}
