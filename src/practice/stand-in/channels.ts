import { ChannelType, GatewayIntentBits as Intent } from 'discord-api-types/v10';
import type { Channel, Thread } from './model.ts';
import { channelPayload } from './payloads.ts';
import { canView, may } from './permissions.ts';
import { Refusal } from './refusals.ts';
import { BOT_ID, type Dispatch, type World } from './world.ts';

type NewChannel = Pick<Channel, 'type' | 'name'> & Partial<Channel>;

export function announceChannel(world: World, channel: Channel, name: Dispatch['name'], extra: object = {}): void {
  const { guildId } = channel;
  const told = channel.thread ? canView(world, channel, BOT_ID) : guildId && world.guild(guildId).members.has(BOT_ID);
  if (!told) return void world.emit('change');
  world.dispatch({
    name,
    guildId,
    intent: Intent.Guilds,
    data: () => ({ ...channelPayload(world, channel), ...extra }),
  });
}

export function createChannel(world: World, fields: NewChannel): Channel {
  const channel: Channel = {
    overwrites: new Map(),
    messageIds: [],
    pins: new Set(),
    webhookIds: new Set(),
    ...fields,
    id: fields.id ?? world.newId(),
  };
  world.state.channels.set(channel.id, channel);
  if (channel.thread) announceChannel(world, channel, 'THREAD_CREATE', { newly_created: true });
  else announceChannel(world, channel, 'CHANNEL_CREATE');
  return channel;
}

export function createThread(
  world: World,
  parent: Channel,
  fields: NewChannel,
  members: [string, ...string[]],
): Channel {
  const thread: Thread = {
    archived: false,
    locked: false,
    changedAt: world.clock(),
    archiveAfter: 4320,
    ownerId: members[0],
    members: new Set(members),
  };
  return createChannel(world, { ...fields, guildId: parent.guildId, parentId: parent.id, thread });
}

export function openDm(world: World, userId: string): Channel {
  const user = world.user(userId);
  user.dmId ??= createChannel(world, { type: ChannelType.DM, name: world.user(BOT_ID).name, recipientId: userId }).id;
  return world.channel(user.dmId);
}

export function changeThread(world: World, channel: Channel, change: Partial<Thread>): void {
  if (!channel.thread) throw new Refusal('wrongChannelType');
  Object.assign(channel.thread, change, { changedAt: world.clock() });
  announceChannel(world, channel, 'THREAD_UPDATE');
}

export function isLockedTo(world: World, channel: Channel, userId: string): boolean {
  return channel.thread?.locked === true && !may(world, channel, userId, 'ManageThreads');
}

/** Sending reopens an archived thread, unless it is locked. */
export function reopen(world: World, channel: Channel, userId: string): void {
  if (isLockedTo(world, channel, userId)) throw new Refusal('lockedThread');
  if (channel.thread?.archived) changeThread(world, channel, { archived: false });
}

export function checkActive(channel: Channel): void {
  if (channel.thread?.archived) throw new Refusal('archivedThread');
}
