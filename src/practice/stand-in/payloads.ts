import { createHash } from 'node:crypto';
import {
  type APIAttachment,
  type APIChannel,
  type APIGuildMember,
  type APIMessage,
  type APIReaction,
  type APIUser,
  type APIWebhook,
  ChannelType,
  InteractionType,
  MessageType,
  WebhookType,
} from 'discord-api-types/v10';
import type { Attachment, Channel, Guild, Message, User, Webhook } from './model.ts';
import type { Component } from './shapes/components.ts';
import { attachedAs, mediaIn } from './shapes/tree.ts';
import { BOT_ID, type World } from './world.ts';

const LINK_LIFE_SECONDS = 24 * 60 * 60;
const JOINED = '2026-01-01T00:00:00.000Z';
const iso = (time: number): string => new Date(time).toISOString();

export function userPayload({ id, name, bot }: Pick<User, 'id' | 'name' | 'bot'>): APIUser {
  const names = bot ? { username: name, global_name: null, bot } : { username: name.toLowerCase(), global_name: name };
  return { id, discriminator: '0', avatar: null, ...names };
}

/** Each member's permissions are shown as a role that has the member's own id. */
export function memberPayload(userId: string): Omit<APIGuildMember, 'user'> {
  const flags = 0 as APIGuildMember['flags'];
  return { nick: null, roles: [userId], joined_at: JOINED, deaf: false, mute: false, flags };
}

export function channelPayload(world: World, channel: Channel): APIChannel {
  const { id, type, name, thread, guildId } = channel;
  if (channel.recipientId) {
    return { id, type: ChannelType.DM, name: null, recipients: [userPayload(world.user(channel.recipientId))] };
  }
  const last_message_id = channel.messageIds.findLast((it) => !world.message(it).onlyFor) ?? null;
  const shared = { id, type, name, guild_id: guildId, parent_id: channel.parentId ?? null, flags: 0, last_message_id };
  if (thread) {
    const thread_metadata = {
      archived: thread.archived,
      locked: thread.locked,
      auto_archive_duration: thread.archiveAfter,
      archive_timestamp: iso(thread.changedAt),
    };
    return { ...shared, owner_id: thread.ownerId, thread_metadata } as APIChannel;
  }
  const permission_overwrites = [...channel.overwrites].map(([target, { allow, deny }]) => ({
    id: target,
    type: target === guildId ? 0 : 1,
    allow: String(allow),
    deny: String(deny),
  }));
  return { ...shared, position: 0, nsfw: false, permission_overwrites } as APIChannel;
}

export function guildPayload(world: World, guild: Guild, channels: Channel[]): object {
  const role = (id: string, name: string, bits = 0n): object => ({ id, name, position: 0, permissions: String(bits) });
  const payloads = (some: Channel[]): APIChannel[] => some.map((it) => channelPayload(world, it));
  return {
    id: guild.id,
    name: guild.name,
    owner_id: guild.id,
    unavailable: false,
    joined_at: iso(guild.joinedAt ?? 0),
    member_count: guild.members.size,
    roles: [
      role(guild.id, '@everyone'),
      ...[...guild.members].map(([id, bits]) => role(id, world.user(id).name, bits)),
    ],
    members: [{ ...memberPayload(BOT_ID), user: userPayload(world.user(BOT_ID)) }],
    channels: payloads(channels.filter((it) => !it.thread)),
    threads: payloads(channels.filter((it) => it.thread && !it.thread.archived)),
  };
}

export function signature(attachmentId: string, expiry: string): string {
  return createHash('sha256').update(`${attachmentId} ${expiry}`).digest('hex');
}

export function attachmentPayload(world: World, file: Attachment): APIAttachment {
  const issued = Math.floor(world.clock() / 1000);
  const ex = (issued + LINK_LIFE_SECONDS).toString(16);
  const query = new URLSearchParams({ ex, is: issued.toString(16), hm: signature(file.id, ex) });
  const url = `${world.origin}/attachments/${file.channelId}/${file.id}/${encodeURIComponent(file.name)}?${query}`;
  const { id, name: filename, contentType: content_type, description } = file;
  return { id, filename, content_type, description, size: file.bytes.length, url, proxy_url: url };
}

function withLinks(world: World, message: Message): Component[] {
  if (message.attachments.length === 0) return message.components;
  const components = structuredClone(message.components);
  for (const media of mediaIn(components)) {
    const file = attachedAs(media.url, message.attachments);
    if (!file) continue;
    const { url, content_type } = attachmentPayload(world, file);
    Object.assign(media, { url, proxy_url: url, content_type, attachment_id: file.id });
  }
  return components;
}

function reactionsPayload(message: Message): APIReaction[] {
  return [...message.reactions].map(([name, all]) => {
    const burst = all.filter((it) => it.burst).length;
    return {
      emoji: { id: null, name },
      count: all.length,
      count_details: { burst, normal: all.length - burst },
      me: all.some((it) => it.userId === BOT_ID),
      me_burst: false,
      burst_colors: [],
    };
  });
}

function originPayload(world: World, { webhook, interaction, replyTo, channelId }: Message): Partial<APIMessage> {
  if (webhook) return { webhook_id: webhook.id, application_id: webhook.ownerId === BOT_ID ? BOT_ID : undefined };
  if (replyTo) return { type: MessageType.Reply, message_reference: { message_id: replyTo, channel_id: channelId } };
  if (!interaction) return {};
  const { id, type, userId } = interaction;
  const metadata = { id, type, user: userPayload(world.user(userId)), authorizing_integration_owners: {} };
  return {
    type: type === InteractionType.ApplicationCommand ? MessageType.ChatInputCommand : MessageType.Reply,
    webhook_id: BOT_ID,
    application_id: BOT_ID,
    interaction_metadata: metadata as APIMessage['interaction_metadata'],
  };
}

/** A webhook's posts are blanked like anyone's, because Discord does not promise that they count as the bot's own. */
export function messagePayload(world: World, message: Message, readsContent: boolean): APIMessage {
  const channel = world.channel(message.channelId);
  const readable = readsContent || message.authorId === BOT_ID || !channel.guildId || message.pinged.includes(BOT_ID);
  return {
    id: message.id,
    channel_id: channel.id,
    type: MessageType.Default,
    author: userPayload(message.webhook ? { ...message.webhook, bot: true } : world.user(message.authorId)),
    content: readable ? message.content : '',
    embeds: readable ? message.embeds : [],
    components: readable ? (withLinks(world, message) as APIMessage['components']) : [],
    attachments: readable ? message.attachments.map((file) => attachmentPayload(world, file)) : [],
    timestamp: iso(message.createdAt),
    edited_timestamp: message.editedAt ? iso(message.editedAt) : null,
    flags: message.flags,
    tts: false,
    pinned: channel.pins.has(message.id),
    mention_everyone: false,
    mention_roles: [],
    mentions: message.pinged.map((id) => userPayload(world.user(id))),
    reactions: message.reactions.size > 0 ? reactionsPayload(message) : undefined,
    ...originPayload(world, message),
  };
}

export function webhookPayload(world: World, { id, token, name, channelId, ownerId }: Webhook): APIWebhook {
  const ours = ownerId === BOT_ID;
  return {
    id,
    type: WebhookType.Incoming,
    name,
    avatar: null,
    channel_id: channelId,
    guild_id: world.channel(channelId).guildId,
    user: userPayload(world.user(ownerId)),
    application_id: ours ? BOT_ID : null,
    token: ours ? token : undefined,
  };
}
