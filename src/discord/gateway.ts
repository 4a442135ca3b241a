import { REST } from '@discordjs/rest';
import {
  type IIdentifyThrottler,
  type SessionInfo,
  WebSocketShardEvents as Shard,
  SimpleIdentifyThrottler,
  WebSocketManager,
} from '@discordjs/ws';
import {
  type APIApplication,
  ApplicationFlags,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  type GatewayDispatchPayload,
  GatewayIntentBits,
  Routes,
} from 'discord-api-types/v10';
import { faultOf } from '../log.ts';
import type { Api } from './api.ts';
import { Router } from './router.ts';
import type { Services } from './services.ts';

export interface Application {
  id: string;
  /** The host has switched on Message Content. Asking for it otherwise would close the connection. */
  readsMessages: boolean;
}

/** Also proves the token, without spending one of the day's logins. */
export async function fetchApplication(api: Api): Promise<Application> {
  const { id, flags } = await api.call<APIApplication>('get', Routes.currentApplication());
  const content = ApplicationFlags.GatewayMessageContent | ApplicationFlags.GatewayMessageContentLimited;
  return { id, readsMessages: (flags & content) !== 0 };
}

/** Connecting again would only be refused again. */
const FOR_GOOD = [
  GatewayCloseCodes.AuthenticationFailed,
  GatewayCloseCodes.InvalidShard,
  GatewayCloseCodes.ShardingRequired,
  GatewayCloseCodes.InvalidAPIVersion,
  GatewayCloseCodes.InvalidIntents,
  GatewayCloseCodes.DisallowedIntents,
];

interface Login {
  token: string;
  apiUrl: string;
  /** Awaited before each new session but the first, since each spends one of the day's logins. */
  beforeLogin(): Promise<void> | undefined;
}

/** The connection to Discord. Events are read raw, and nothing of a server is cached. */
export class Gateway {
  /** When the last new session began. Deadlines that fell before it get more time. */
  upSince = 0;
  /** Resolves with the close code if Discord ends a connection and will not take it back. */
  readonly closedForGood: Promise<number>;
  readonly #shards: WebSocketManager;
  /** The shards that are listening, and when Discord last answered each. */
  readonly #listening = new Map<number, number>();
  readonly #services: Services;
  readonly #router: Router;

  constructor(services: Services, { token, apiUrl, beforeLogin }: Login) {
    const { catalog, log } = services;
    const { Guilds, GuildMessages, GuildMessageReactions, MessageContent } = GatewayIntentBits;
    // The library would keep them in one place for the whole process, and a later bot resume this one's.
    const sessions = new Map<number, SessionInfo | null>();
    const shards = new WebSocketManager({
      token,
      intents: Guilds | GuildMessages | GuildMessageReactions | (catalog.readsMessages ? MessageContent : 0),
      rest: new REST({ api: apiUrl, hashSweepInterval: 0, handlerSweepInterval: 0 }).setToken(token),
      retrieveSessionInfo: (shard) => sessions.get(shard) ?? null,
      updateSessionInfo: (shard, session) => void sessions.set(shard, session),
      buildIdentifyThrottler: () => this.#loginQueue(beforeLogin),
    });
    this.#shards = shards;
    this.#services = services;
    this.#router = new Router(services);

    shards.on(Shard.Dispatch, (event) => this.#hear(event));
    // A shard that is cut off tries again twice a second, and one line in the log will do.
    const failing = new Set<number>();
    const failed = (error: Error, shard: number): void => {
      if (!failing.has(shard)) log.warn({ shard, fault: faultOf(error) }, 'The gateway failed');
      failing.add(shard);
    };
    const connected = (shard: number): void => {
      failing.delete(shard);
      this.#listening.set(shard, Date.now());
    };
    shards.on(Shard.Error, failed).on(Shard.SocketError, failed);
    shards.on(Shard.Ready, (_, shard) => connected(shard)).on(Shard.Resumed, connected);
    shards.on(Shard.HeartbeatComplete, (_, shard) => this.#listening.has(shard) && connected(shard));
    this.closedForGood = new Promise((resolve) =>
      shards.on(Shard.Closed, (code, shard) => {
        this.#listening.delete(shard);
        if (!FOR_GOOD.includes(code)) return;
        log.warn({ shard, code }, 'Discord closed the gateway for good');
        resolve(code);
      }),
    );
  }

  /** Whether every shard is listening. */
  get up(): boolean {
    return this.#listening.size === this.#shards.options.shardCount;
  }

  /** In milliseconds. A connection seems up for a while after it has died, as when the machine has slept. */
  get silentFor(): number {
    return Date.now() - Math.min(...this.#listening.values());
  }

  async connect(): Promise<void> {
    await this.#shards.connect();
    this.#services.log.info({ shards: this.#shards.options.shardCount }, 'Connected to Discord');
  }

  async close(): Promise<void> {
    await this.#shards.destroy();
  }

  #hear(event: GatewayDispatchPayload): void {
    const services = this.#services;
    if (event.t === GatewayDispatchEvents.InteractionCreate) {
      services.inBackground(this.#router.handle(event.d));
      return;
    }
    if (event.t === GatewayDispatchEvents.Ready) {
      this.upSince = services.play.clock();
      services.missed.newSession(event.d);
    }
    for (const listener of services.catalog.all('listener')) {
      if (listener.event === event.t) services.inBackground((async () => listener.hear(event.d, services))());
    }
  }

  async #loginQueue(beforeLogin: Login['beforeLogin']): Promise<IIdentifyThrottler> {
    const { session_start_limit } = await this.#shards.fetchGatewayInformation();
    const spacing = new SimpleIdentifyThrottler(session_start_limit.max_concurrency);
    return {
      waitForIdentify: async (shard, signal) => {
        // Not knowing how many logins are left is no reason to stay away.
        if (this.upSince > 0) await beforeLogin()?.catch(() => {});
        signal.throwIfAborted();
        await spacing.waitForIdentify(shard, signal);
      },
    };
  }
}
