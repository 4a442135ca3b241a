import { type APIThreadChannel, GatewayDispatchEvents as Events } from 'discord-api-types/v10';
import { listener, type Part } from '../kit/parts.ts';
import type { Services } from '../services.ts';
import { type Whereabouts, whereaboutsOf } from '../whereabouts.ts';
import { perBot } from './per-bot.ts';

// A message does not name its thread's parent. Discord lists the active threads on connecting and announces each one
// that opens, so the parent is known with no call.
const activeThreads = perBot(() => new Map<string, Whereabouts>());

export function whereaboutsOfMessage(services: Services, guildId: string, channelId: string): Whereabouts {
  return activeThreads(services).get(channelId) ?? { guildId, channelId, parentId: null, privateThread: false };
}

function learn(services: Services, guildId = '', threads: readonly APIThreadChannel[] = []): undefined {
  for (const thread of threads) {
    if (thread.thread_metadata?.archived) activeThreads(services).delete(thread.id);
    else activeThreads(services).set(thread.id, whereaboutsOf(guildId, thread));
  }
}

export const threadListeners: Part[] = [
  listener(Events.GuildCreate, ({ id, threads }, services) => learn(services, id, threads)),
  listener(Events.ThreadListSync, ({ guild_id, threads }, services) => learn(services, guild_id, threads)),
  listener(Events.ThreadCreate, (thread, services) => learn(services, thread.guild_id, [thread])),
  listener(Events.ThreadUpdate, (thread, services) => learn(services, thread.guild_id, [thread])),
  listener(Events.ThreadDelete, ({ id }, services) => void activeThreads(services).delete(id)),
];
