import { DiscordSnowflake, Snowflake } from '@sapphire/snowflake';
import { type APIMessage, Routes } from 'discord-api-types/v10';
import { type Api, unlessRefused } from './api.ts';

/** Allows for a host's clock that runs ahead of Discord's. */
const CLOCK_SKEW = 60_000;
const PAGE = 100;
const MOST_PAGES = 20;

/** Ids rise with Discord's time. */
export function idAt(time: number): bigint {
  return DiscordSnowflake.generate({ timestamp: time, increment: 0n, workerId: 0n, processId: 0n });
}

/** An id below that of any message sent from this time on, by the host's clock. */
export function idBefore(time: number): bigint {
  return idAt(time - CLOCK_SKEW);
}

export function oldestFirst(one: APIMessage, other: APIMessage): number {
  return Snowflake.compare(one.id, other.id);
}

/** Oldest first, and none if the bot may not look. */
export async function messagesAfter(api: Api, channelId: string, id: bigint): Promise<APIMessage[]> {
  const found: APIMessage[] = [];
  for (let page = 0; page < MOST_PAGES && found.length === page * PAGE; page++) {
    const query = new URLSearchParams({ after: found.at(-1)?.id ?? String(id), limit: String(PAGE) });
    const messages = await unlessRefused(api.call<APIMessage[]>('get', Routes.channelMessages(channelId), { query }));
    found.push(...(messages ?? []).sort(oldestFirst));
  }
  return found;
}
