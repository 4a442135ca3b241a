import type { IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Fault, Faults } from './faults.ts';
import type { Upload } from './model.ts';
import { Refusal } from './refusals.ts';
import { handle, hasOwnToken } from './routes/index.ts';
import type { Request } from './routes/route.ts';

const REQUEST_LIMIT = 25 * 1024 * 1024;

export interface Call {
  /** Such as `POST /channels/123/messages`. */
  route: string;
  body?: unknown;
  /** 0 until it is answered, and for good if the connection was reset. */
  status: number;
  fault?: Fault['kind'];
}

export interface Refused {
  route: string;
  status: number;
  code: number;
  reason: string;
  detail: string;
}

export interface Answer {
  status: number;
  body?: unknown;
  headers?: Record<string, string>;
}

function parseJson(text: string): unknown {
  try {
    return text ? JSON.parse(text) : undefined;
  } catch {
    throw new Refusal('invalidJson');
  }
}

async function decode(bytes: Buffer, type = ''): Promise<Pick<Request, 'body' | 'files'>> {
  if (bytes.length > REQUEST_LIMIT) throw new Refusal('tooLarge');
  if (!type.startsWith('multipart/')) return { body: parseJson(String(bytes)), files: [] };
  const form = await new Response(new Uint8Array(bytes), { headers: { 'content-type': type } }).formData();
  const files: Upload[] = [];
  for (const part of form.values()) {
    if (typeof part === 'string') continue;
    files.push({ name: part.name, contentType: part.type, bytes: new Uint8Array(await part.arrayBuffer()) });
  }
  return { body: parseJson(String(form.get('payload_json') ?? '')), files };
}

function rateLimited(seconds: number, global: boolean): Answer {
  const scope: Answer['headers'] = global
    ? { 'x-ratelimit-scope': 'global', 'x-ratelimit-global': 'true' }
    : { 'x-ratelimit-scope': 'user', 'x-ratelimit-remaining': '0', 'x-ratelimit-reset-after': String(seconds) };
  const body = { message: 'You are being rate limited.', retry_after: seconds, global };
  return { status: 429, body, headers: { 'retry-after': String(seconds), ...scope } };
}

/** Discord's HTTP side: authorises, injects faults, runs the route and keeps a record. */
export class Api {
  readonly calls: Call[] = [];
  readonly refusals: Refused[] = [];
  readonly faults = new Faults();
  callsPerSecond = 50;
  private second = { endsAt: 0, calls: 0 };
  private readonly parts: Pick<Request, 'world' | 'gateway' | 'interactions'>;

  constructor(parts: Api['parts']) {
    this.parts = parts;
    parts.gateway.on('refused', (code) => {
      this.refusals.push({ route: 'GATEWAY', status: 0, code, reason: 'closed', detail: '' });
    });
  }

  /** No answer means that the connection is to be reset. */
  async answer(incoming: IncomingMessage, url: URL): Promise<Answer | undefined> {
    const route = `${incoming.method} ${decodeURIComponent(url.pathname).replace(/^\/api\/v10/, '')}`;
    const bytes = await buffer(incoming);
    const fault = this.faults.take(route);
    const call: Call = { route, status: 0, fault: fault?.kind };
    this.calls.push(call);
    const run = (): Promise<Answer> => this.run(call, incoming, url.searchParams, bytes);
    const answer = fault ? await this.misbehave(fault, route, run) : await run();
    call.status = answer?.status ?? 0;
    return answer;
  }

  private async misbehave(fault: Fault, route: string, run: () => Promise<Answer>): Promise<Answer | undefined> {
    const interaction = this.parts.interactions.find(route.split('/')[3] ?? '');
    if (interaction) interaction.spoiled = true;
    const earlier = fault.after ? await run() : undefined;
    switch (fault.kind) {
      case 'delay':
        await (typeof fault.until === 'number' ? sleep(fault.until) : fault.until);
        return earlier ?? run();
      case 'rate-limit':
        return rateLimited(fault.seconds ?? 0.05, false);
      case 'error':
        return { status: fault.status ?? 500, body: { message: 'Injected fault', code: fault.code ?? 0 } };
      case 'firewall':
        return { status: 403, headers: { 'content-type': 'text/html' } };
      case 'unknown-interaction':
        interaction?.settle('lapsed');
        return { status: 404, body: { message: 'Unknown interaction', code: 10062 } };
      case 'reset':
        return undefined;
    }
  }

  private async run(call: Call, { headers }: IncomingMessage, query: URLSearchParams, bytes: Buffer): Promise<Answer> {
    const { route } = call;
    try {
      if (!hasOwnToken(route)) {
        if (headers.authorization !== `Bot ${this.parts.world.token}`) throw new Refusal('unauthorized');
        const wait = this.secondsToWait();
        if (wait > 0) {
          this.refusals.push({ route, status: 429, code: 0, reason: 'rateLimited', detail: '' });
          return rateLimited(wait, true);
        }
      }
      const content = await decode(bytes, headers['content-type']);
      call.body = content.body;
      const body = handle(route, { ...this.parts, ...content, query });
      return { status: body === undefined ? 204 : 200, body };
    } catch (error) {
      const refusal = error instanceof Refusal ? error : undefined;
      const { status = 500, code = 0, reason = 'standInFault', detail = String(error), message } = refusal ?? {};
      this.refusals.push({ route, status, code, reason, detail });
      const errors = code === 50035 ? { _errors: [{ code: 'INVALID', message: detail }] } : undefined;
      return { status, body: { message, code, errors } };
    }
  }

  private secondsToWait(): number {
    const now = performance.now();
    if (now >= this.second.endsAt) this.second = { endsAt: now + 1000, calls: 0 };
    return ++this.second.calls > this.callsPerSecond ? (this.second.endsAt - now) / 1000 : 0;
  }
}
