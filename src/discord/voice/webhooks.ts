import {
  type APIChannel,
  type APIMessage,
  type APIWebhook,
  RESTJSONErrorCodes as Code,
  PermissionFlagsBits,
  Routes,
} from 'discord-api-types/v10';
import { LRUCache } from 'lru-cache';
import { type Api, codeOf, unlessRefused } from '../api.ts';
import type { Context } from '../context.ts';
import type { Services } from '../services.ts';
import { whereaboutsOf } from '../whereabouts.ts';
import { perBot } from './per-bot.ts';

const REMEMBERED = { max: 10_000 };
const DEAD = [Code.UnknownWebhook, Code.InvalidWebhookToken];

type Hook = Pick<APIWebhook, 'id' | 'token'>;

/** The channel whose webhook serves a place: a thread's parent, or else the place itself. */
interface Host {
  channelId: string;
  /** False if the last command there showed that asking for a webhook would be refused. */
  allowed: boolean;
}

const LOOKALIKES: Record<string, string> = { '@': '＠', '#': '＃', ':': '꞉', '`': 'ˋ' };

/** A name that reads the same and that Discord allows a webhook. A hair space breaks up the words that it bans. */
export function safeName(name: string): string {
  return name
    .replace(/[@#:`]/g, (mark) => LOOKALIKES[mark] ?? mark)
    .replace(/d(?=iscord)|c(?=lyde)|^e(?=veryone$)|^h(?=ere$)/gi, '$&\u200a');
}

/** The bot's webhook in each channel. Tokens are asked of Discord and kept in memory, so no file ever holds one. */
class Webhooks {
  readonly #api: Api;
  readonly #applicationId: string;
  readonly #hosts = new LRUCache<string, Host>(REMEMBERED);
  /** Promises, so that two threads of one channel do not make a webhook each. */
  readonly #hooks = new LRUCache<string, Promise<Hook | undefined>>(REMEMBERED);

  constructor({ api, applicationId }: Services) {
    this.#api = api;
    this.#applicationId = applicationId;
  }

  /** An interaction tells what would otherwise take a call to find out. */
  learnFrom({ where, interaction }: Context): void {
    const allowed = (BigInt(interaction.app_permissions) & PermissionFlagsBits.ManageWebhooks) !== 0n;
    if (where) this.#hosts.set(where.channelId, { channelId: where.parentId ?? where.channelId, allowed });
  }

  /** Gives nothing if the place can have no webhook. One that was deleted is replaced. */
  async post(channelId: string, body: object): Promise<APIMessage | undefined> {
    const execute = (): Promise<APIMessage | undefined> => this.#call('post', channelId, body);
    const sent = await execute().catch((error) => (isDead(error) ? execute() : Promise.reject(error)));
    if (!sent || sent.channel_id === channelId) return sent;
    // A moderator has pointed the webhook at another channel.
    await this.#call('delete', channelId, undefined, { messageId: sent.id, webhookId: sent.webhook_id ?? null })
      .finally(() => this.#hooks.delete(channelId))
      .catch(() => {});
    return execute();
  }

  /** Gives nothing if the webhook that sent it is gone, since no other may touch it. */
  change(method: 'patch' | 'delete', channelId: string, sent: Sent, body?: object): Promise<APIMessage | undefined> {
    return this.#call(method, channelId, body, sent);
  }

  async #call(
    method: 'post' | 'patch' | 'delete',
    channelId: string,
    body: object | undefined,
    sent?: Sent,
  ): Promise<APIMessage | undefined> {
    const host = await this.#hostOf(channelId);
    const hook = await this.#hookIn(host);
    if (!hook?.token || (sent && sent.webhookId !== hook.id)) return undefined;
    const route = sent
      ? Routes.webhookMessage(hook.id, hook.token, sent.messageId)
      : Routes.webhook(hook.id, hook.token);
    const query = new URLSearchParams({
      ...(!sent && { wait: 'true' }),
      ...(host.channelId !== channelId && { thread_id: channelId }),
    });
    try {
      return await this.#api.call(method, route, { body, query, auth: false });
    } catch (error) {
      // A webhook that was pointed at another channel no longer knows this one's threads.
      if (isDead(error) || codeOf(error) === Code.UnknownChannel) this.#hooks.delete(host.channelId);
      throw error;
    }
  }

  async #hostOf(channelId: string): Promise<Host> {
    const known = this.#hosts.get(channelId);
    if (known) return known;
    const { parentId } = whereaboutsOf('', await this.#api.call<APIChannel>('get', Routes.channel(channelId)));
    const host = { channelId: parentId ?? channelId, allowed: true };
    this.#hosts.set(channelId, host);
    return host;
  }

  /** A refusal is not remembered, so the next post tries again. */
  async #hookIn({ channelId, allowed }: Host): Promise<Hook | undefined> {
    const finding = this.#hooks.get(channelId) ?? (allowed ? unlessRefused(this.#findOrMake(channelId)) : undefined);
    this.#hooks.set(channelId, finding);
    let hook: Hook | undefined;
    try {
      hook = await finding;
      return hook;
    } finally {
      if (!hook) this.#hooks.delete(channelId);
    }
  }

  async #findOrMake(channelId: string): Promise<Hook> {
    const route = Routes.channelWebhooks(channelId);
    const all = await this.#api.call<APIWebhook[]>('get', route);
    const { id, token } =
      all.find((hook) => hook.application_id === this.#applicationId && hook.token) ??
      (await this.#api.call<APIWebhook>('post', route, { body: { name: 'Afterword' } }));
    return { id, token };
  }
}

interface Sent {
  messageId: string;
  webhookId: string | null;
}

function isDead(error: unknown): boolean {
  return DEAD.includes(codeOf(error) ?? 0);
}

export const webhooksOf = perBot((services) => new Webhooks(services));
