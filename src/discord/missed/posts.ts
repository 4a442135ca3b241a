import { Snowflake } from '@sapphire/snowflake';
import {
  type APIMessage,
  GatewayDispatchEvents as Events,
  type GatewayGuildCreateDispatchData,
} from 'discord-api-types/v10';
import { lastCauseId } from '../../play/journal.ts';
import { factsTable } from '../../store/schema/bookkeeping.ts';
import { idAt, idBefore, messagesAfter, oldestFirst } from '../channel-history.ts';
import { listener, type Part } from '../kit/parts.ts';
import type { Services } from '../services.ts';
import { recordMissed, storyAt } from '../voice/plain-messages.ts';
import { type Whereabouts, whereaboutsOf } from '../whereabouts.ts';

/** The fact that holds the id up to which every message has been heard. */
const HEARD = 'heard up to';

/** A channel with messages after this id that the bot has not heard. */
interface Gap {
  where: Whereabouts;
  after: bigint;
}

function later(one: bigint, other: bigint): bigint {
  return Snowflake.compare(one, other) > 0 ? one : other;
}

/**
 * Finds the plain messages that were sent while the bot was not listening. A server tells of each channel's last
 * message when it connects, so only those with something new cost a call.
 */
export class MissedPosts {
  readonly #services: Services;
  /** The servers that have yet to connect, and the id up to which each was heard. */
  readonly #expected = new Map<string, bigint>();
  /** By campaign. */
  readonly #gaps = new Map<number, Gap[]>();

  constructor(services: Services) {
    this.#services = services;
  }

  get expectsServers(): boolean {
    return this.#expected.size > 0;
  }

  expect(guilds: readonly { id: string }[]): void {
    const [fact] = this.#services.store.records(factsTable).where({ name: HEARD });
    for (const { id } of guilds) this.#expected.set(id, BigInt(fact?.value ?? 0));
  }

  forget(guildId: string): void {
    this.#expected.delete(guildId);
  }

  findGaps(guild: GatewayGuildCreateDispatchData): undefined {
    const { id: guildId, unavailable, joined_at, channels, threads = [] } = guild;
    const { store } = this.#services;
    const expected = this.#expected.get(guildId);
    if (expected === undefined || unavailable) return;
    this.forget(guildId);
    // What was said while the bot was out of the server is none of its business.
    const heard = later(expected, idAt(Date.parse(joined_at) || 0));
    for (const channel of [...channels, ...threads]) {
      const last = BigInt(('last_message_id' in channel && channel.last_message_id) || 0);
      const where = whereaboutsOf(guildId, channel);
      const campaign = last > heard ? storyAt(this.#services, where) : undefined;
      if (!campaign) continue;
      // What came before the last move was heard, and if it was passed over then, as before joining, it stays so.
      const after = later(heard, BigInt(lastCauseId(store, campaign.id) ?? 0));
      if (last > after) this.addGap(campaign.id, { where, after });
    }
  }

  addGap(campaignId: number, gap: Gap): void {
    const gaps = this.#gaps.get(campaignId) ?? [];
    const covered = gaps.some(({ where, after }) => where.channelId === gap.where.channelId && after <= gap.after);
    // Always a new list, so that a read under way does not take it for done.
    this.#gaps.set(campaignId, covered ? [...gaps] : [...gaps, gap]);
    this.#services.missed.markUnread([campaignId]);
  }

  /** The campaign that has yet to read this channel, if there is one. */
  unreadIn(channelId: string): number | undefined {
    for (const [id, gaps] of this.#gaps) if (gaps.some(({ where }) => where.channelId === channelId)) return id;
    return undefined;
  }

  async read(campaignId: number): Promise<void> {
    const gaps = this.#gaps.get(campaignId);
    if (!gaps) return;
    const found: [APIMessage, Whereabouts][] = [];
    for (const { where, after } of gaps) {
      for (const message of await messagesAfter(this.#services.api, where.channelId, after))
        found.push([message, where]);
    }
    // In order, so that after a crash the last move says where to go on.
    found.sort(([one], [other]) => oldestFirst(one, other));
    for (const [message, where] of found) await recordMissed(this.#services, message, where);
    if (this.#gaps.get(campaignId) === gaps) this.#gaps.delete(campaignId);
  }

  /** Call it now and then, with when Discord last answered. A failure only means more to read after the next start. */
  async noteHeard(at: number): Promise<void> {
    const { store } = this.#services;
    const gaps = [...this.#gaps.values()].flat().map(({ after }) => after);
    const [heard] = [idBefore(at), ...this.#expected.values(), ...gaps].sort(Snowflake.compare);
    const fact = { name: HEARD, value: String(heard) };
    await store.commits.lazily(() => store.records(factsTable).put(fact)).catch(() => {});
  }
}

export const missedPostListeners: Part[] = [
  listener(Events.GuildCreate, (guild, { missed }) => missed.posts.findGaps(guild)),
  listener(
    Events.GuildDelete,
    ({ id, unavailable }, { missed }) => void (unavailable ? missed.posts.expect([{ id }]) : missed.posts.forget(id)),
  ),
];
