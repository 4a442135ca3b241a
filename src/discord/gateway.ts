import { once } from 'node:events';
import {
  type APIApplication,
  type APIInteraction,
  ApplicationFlags,
  Client,
  Events,
  GatewayDispatchEvents,
  GatewayIntentBits,
  Options,
  Routes,
  SimpleIdentifyThrottler,
  Status,
} from 'discord.js';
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

/** The connection to Discord. Events are read raw, so nothing depends on what discord.js happens to have cached. */
export class Gateway {
  /** When the last new session began. Deadlines that fell before it get more time. */
  upSince = 0;
  /** Resolves with the close code if Discord ends a connection and will not take it back. */
  readonly closedForGood: Promise<number>;
  readonly #client: Client;
  readonly #services: Services;

  /** `beforeLogin` is awaited before each new session but the first, since each spends one of the day's logins. */
  constructor(services: Services, apiUrl: string, beforeLogin: () => Promise<void> | undefined) {
    const { catalog, log, play } = services;
    const { Guilds, GuildMessages, GuildMessageReactions, MessageContent } = GatewayIntentBits;
    const client = new Client({
      shards: 'auto',
      intents: [Guilds, GuildMessages, GuildMessageReactions, ...(catalog.readsMessages ? [MessageContent] : [])],
      rest: { api: apiUrl },
      ws: {
        buildIdentifyThrottler: async (manager) => {
          const { session_start_limit } = await manager.fetchGatewayInformation();
          const spacing = new SimpleIdentifyThrottler(session_start_limit.max_concurrency);
          return {
            waitForIdentify: async (shard, signal) => {
              // Not knowing how many logins are left is no reason to stay away.
              if (this.upSince > 0) await beforeLogin()?.catch(() => {});
              signal.throwIfAborted();
              await spacing.waitForIdentify(shard, signal);
            },
          };
        },
      },
      makeCache: Options.cacheWithLimits({
        MessageManager: 0,
        GuildMessageManager: 0,
        DMMessageManager: 0,
        ReactionManager: 0,
        ThreadMemberManager: 0,
        UserManager: 0,
        GuildMemberManager: 0,
        GuildEmojiManager: 0,
        GuildStickerManager: 0,
      }),
    });
    this.#client = client;
    this.#services = services;
    this.closedForGood = new Promise((resolve) => client.once(Events.ShardDisconnect, ({ code }) => resolve(code)));

    const router = new Router(services);
    client.ws.on(GatewayDispatchEvents.InteractionCreate, (interaction: APIInteraction) => {
      services.inBackground(router.handle(interaction));
    });
    client.ws.on(GatewayDispatchEvents.Ready, () => {
      this.upSince = play.clock();
      services.reactions.markAllUnread();
    });
    for (const { event, hear } of catalog.all('listener')) {
      client.ws.on(event, (data: unknown) => services.inBackground((async () => hear(data, services))()));
    }
    client.on(Events.Error, (error) => services.report(error, 'gateway'));
    client.on(Events.ShardError, (error, shard) => log.warn({ shard, fault: faultOf(error) }, 'The gateway failed'));
    client.on(Events.ShardDisconnect, ({ code }, shard) =>
      log.warn({ shard, code }, 'Discord closed the gateway for good'),
    );
  }

  /** Whether every shard is listening. */
  get up(): boolean {
    return this.#client.isReady() && this.#client.ws.shards.every(({ status }) => status === Status.Ready);
  }

  async connect(token: string): Promise<void> {
    await Promise.all([once(this.#client, Events.ClientReady), this.#client.login(token)]);
    this.#services.log.info({ shards: this.#client.ws.shards.size }, 'Connected to Discord');
  }

  close(): Promise<void> {
    return this.#client.destroy();
  }
}
