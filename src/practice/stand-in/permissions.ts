import { PermissionFlagsBits as Bits, ChannelType } from 'discord-api-types/v10';
import type { Channel, Message } from './model.ts';
import { Refusal } from './refusals.ts';
import { BOT_ID, type World } from './world.ts';

export type Permission = keyof typeof Bits;

export function bitsOf(names: Permission[]): bigint {
  return names.reduce((bits, name) => bits | Bits[name], 0n);
}

const EVERYTHING = bitsOf(Object.keys(Bits) as Permission[]);
const IN_A_DM = bitsOf([
  'ViewChannel',
  'SendMessages',
  'EmbedLinks',
  'AttachFiles',
  'ReadMessageHistory',
  'AddReactions',
  'UseApplicationCommands',
]);
export const MEMBER = IN_A_DM | bitsOf(['SendMessagesInThreads', 'CreatePublicThreads', 'CreatePrivateThreads']);
export const BOT = MEMBER | bitsOf(['ManageWebhooks', 'PinMessages']);

export function permissionsIn(world: World, channel: Channel, userId: string): bigint {
  if (!channel.guildId) return userId === BOT_ID || userId === channel.recipientId ? IN_A_DM : 0n;
  let bits = world.guild(channel.guildId).members.get(userId);
  if (bits === undefined) return 0n;
  if (bits & Bits.Administrator) return EVERYTHING;
  const { overwrites } = channel.parentId ? world.channel(channel.parentId) : channel;
  for (const overwrite of [overwrites.get(channel.guildId), overwrites.get(userId)]) {
    if (overwrite) bits = (bits & ~overwrite.deny) | overwrite.allow;
  }
  return bits & Bits.ViewChannel ? bits : 0n;
}

export function may(world: World, channel: Channel, userId: string, permission: Permission): boolean {
  return (permissionsIn(world, channel, userId) & Bits[permission]) !== 0n;
}

export function canView(world: World, channel: Channel, userId: string): boolean {
  const shutOut = channel.type === ChannelType.PrivateThread && !channel.thread?.members.has(userId);
  return may(world, channel, userId, shutOut ? 'ManageThreads' : 'ViewChannel');
}

export function canSee(world: World, message: Message, userId: string): boolean {
  const channel = world.state.channels.get(message.channelId);
  return channel !== undefined && (message.onlyFor ?? userId) === userId && canView(world, channel, userId);
}

export function toSendIn(channel: Channel): Permission {
  return channel.thread ? 'SendMessagesInThreads' : 'SendMessages';
}

export function botNeeds(world: World, channel: Channel, ...permissions: Permission[]): void {
  const missing = permissions.filter((it) => !may(world, channel, BOT_ID, it));
  if (missing.length > 0) throw new Refusal('missingPermissions', missing.join(', '));
}

/** A channel that the bot asks for by id. */
export function botChannel(world: World, id: string): Channel {
  const channel = world.channel(id);
  if (!canView(world, channel, BOT_ID)) throw new Refusal('missingAccess');
  return channel;
}
