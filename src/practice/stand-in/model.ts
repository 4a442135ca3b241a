import type { Command } from './shapes/commands.ts';
import type { Component } from './shapes/components.ts';
import type { Embed } from './shapes/message.ts';

export type Clock = () => number;

export interface User {
  id: string;
  name: string;
  bot: boolean;
  takesDms: boolean;
  dmId?: string;
}

export interface Guild {
  id: string;
  name: string;
  /** Each member's permissions before a channel's overwrites. */
  members: Map<string, bigint>;
  /** When the bot was last added. */
  joinedAt?: number;
}

export interface Thread {
  archived: boolean;
  locked: boolean;
  changedAt: number;
  archiveAfter: number;
  ownerId: string;
  members: Set<string>;
}

export interface Channel {
  id: string;
  type: number;
  name: string;
  guildId?: string;
  parentId?: string;
  recipientId?: string;
  thread?: Thread;
  /** Keyed by a member's id, or by the guild's for everyone. */
  overwrites: Map<string, { allow: bigint; deny: bigint }>;
  /** Oldest first, private messages included. */
  messageIds: string[];
  pins: Set<string>;
  webhookIds: Set<string>;
}

export interface Upload {
  name: string;
  contentType: string;
  bytes: Uint8Array;
}

export interface Attachment extends Upload {
  id: string;
  channelId: string;
  description?: string;
}

export interface Reaction {
  userId: string;
  burst: boolean;
}

export interface Message {
  id: string;
  channelId: string;
  authorId: string;
  content: string;
  components: Component[];
  embeds: Embed[];
  attachments: Attachment[];
  flags: number;
  createdAt: number;
  editedAt?: number;
  /** Set on a private message: the one person who can see it. */
  onlyFor?: string;
  pinged: string[];
  reactions: Map<string, Reaction[]>;
  replyTo?: string;
  webhook?: { id: string; ownerId: string; name: string; avatarUrl?: string };
  interaction?: { id: string; type: number; userId: string; command?: string };
}

export interface Webhook {
  id: string;
  token: string;
  name: string;
  channelId: string;
  ownerId: string;
}

export type RegisteredCommand = Command & { id: string };

/** All that outlives a connection. It is plain data, so that it can be saved and loaded whole. */
export interface State {
  lastId: bigint;
  users: Map<string, User>;
  guilds: Map<string, Guild>;
  channels: Map<string, Channel>;
  messages: Map<string, Message>;
  attachments: Map<string, Attachment>;
  webhooks: Map<string, Webhook>;
  commands: RegisteredCommand[];
}
