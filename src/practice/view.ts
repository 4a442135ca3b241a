import { ApplicationCommandType, ChannelType, MessageFlags } from 'discord-api-types/v10';
import type { Room } from './room.ts';
import { runnables } from './stand-in/client/options.ts';
import type { Channel, Message } from './stand-in/model.ts';
import { canSee, canView } from './stand-in/permissions.ts';
import type { CommandOption } from './stand-in/shapes/commands.ts';
import type { Component } from './stand-in/shapes/components.ts';
import { embedTexts } from './stand-in/shapes/message.ts';
import type { Modal } from './stand-in/shapes/modal.ts';
import { found, type World } from './stand-in/world.ts';

export interface MessageView {
  id: string;
  author: { id: string; name: string; bot: boolean; avatarUrl?: string };
  /** The line above it: who used which command, or whom it answers. */
  context?: string;
  at: number;
  edited: boolean;
  private: boolean;
  thinking: boolean;
  pingsMe: boolean;
  content: string;
  components: Component[];
  files: { id: string; name: string; size: number; isImage: boolean; description?: string }[];
  reactions: { emoji: string; names: string[]; mine: boolean }[];
}

export interface ChannelView {
  id: string;
  name: string;
  kind: 'channel' | 'thread' | 'dm';
  pings: number;
}

export interface CommandView {
  name: string;
  description: string;
  options: CommandOption[];
}

/** One seat's whole screen. Nothing else reaches the page, so what is not here cannot leak. */
export interface View {
  now: number;
  me: { id: string; name: string };
  seats: { id: string; name: string; role: string; pings: number }[];
  people: { id: string; name: string }[];
  channels: ChannelView[];
  channel: ChannelView;
  hint?: string;
  messages: MessageView[];
  hasEarlier: boolean;
  pins: MessageView[];
  commands: CommandView[];
  menus: string[];
  form?: { id: string; modal: Modal };
}

export const isImage = (contentType: string): boolean => /^image\/(png|jpeg|gif|webp)$/.test(contentType);

function authorOf(world: World, { webhook, authorId }: Message): MessageView['author'] {
  const { id, name, bot } = webhook ? { ...webhook, bot: true } : world.user(authorId);
  return { id, name, bot, avatarUrl: webhook?.avatarUrl };
}

function contextOf(world: World, { interaction, replyTo = '' }: Message): string | undefined {
  if (interaction?.command) return `${world.user(interaction.userId).name} used ${interaction.command}`;
  const answered = world.state.messages.get(replyTo);
  return answered && `Replying to ${authorOf(world, answered).name}`;
}

function messageView(world: World, message: Message, seatId: string): MessageView {
  return {
    id: message.id,
    author: authorOf(world, message),
    context: contextOf(world, message),
    at: message.createdAt,
    edited: message.editedAt !== undefined,
    private: message.onlyFor !== undefined,
    thinking: (message.flags & MessageFlags.Loading) !== 0,
    pingsMe: message.pinged.includes(seatId),
    content: [message.content, ...message.embeds.flatMap(embedTexts)].filter(Boolean).join('\n'),
    components: message.components,
    files: message.attachments.map(({ id, name, description, bytes, contentType }) => ({
      id,
      name,
      description,
      size: bytes.length,
      isImage: isImage(contentType),
    })),
    reactions: [...message.reactions].map(([emoji, all]) => ({
      emoji,
      names: all.map((it) => world.user(it.userId).name),
      mine: all.some((it) => it.userId === seatId),
    })),
  };
}

function unreadPings({ discord: { world }, furniture }: Room, channel: Channel, seatId: string): number {
  const read = BigInt(furniture.read.get(`${seatId} ${channel.id}`) ?? 0);
  const unread = channel.messageIds.slice(channel.messageIds.findLastIndex((id) => BigInt(id) <= read) + 1);
  return unread.filter((id) => channel.recipientId || world.message(id).pinged.includes(seatId)).length;
}

/** Each channel followed by its threads, and the DM last. */
function channelsOf(room: Room, seatId: string): ChannelView[] {
  const { world } = room.discord;
  const visible = [...world.state.channels.values()].filter((it) => canView(world, it, seatId));
  const ordered = visible
    .filter((it) => it.guildId && !it.parentId)
    .flatMap((parent) => [parent, ...visible.filter((it) => it.parentId === parent.id)]);
  return [...ordered, ...visible.filter((it) => it.recipientId)]
    .filter((it) => it.type !== ChannelType.GuildForum)
    .map((it) => ({
      id: it.id,
      name: it.name,
      kind: it.recipientId ? 'dm' : it.thread ? 'thread' : 'channel',
      pings: unreadPings(room, it, seatId),
    }));
}

/** Looking at a channel marks it read. A seat or channel that is gone, as after Reset, falls back to the first. */
export function look(room: Room, wanted: { seat?: string; channel?: string; limit: number }): View {
  const { world } = room.discord;
  const { seats, firstSeat, hints, read } = room.furniture;
  const { id, name } = world.user(seats.find((it) => it.id === wanted.seat)?.id ?? firstSeat);
  const channels = channelsOf(room, id);
  const shown = found(channels.find((it) => it.id === wanted.channel) ?? channels[0], 'unknownChannel');
  const channel = world.channel(shown.id);
  read.set(`${id} ${channel.id}`, channel.messageIds.at(-1) ?? '0');
  shown.pings = 0;

  const visible = channel.messageIds.map((it) => world.message(it)).filter((it) => canSee(world, it, id));
  const offered = runnables(world, channel, id);
  const opener = room.forms.get(id);
  return {
    now: world.clock(),
    me: { id, name },
    seats: seats.map((seat) => ({
      ...seat,
      name: world.user(seat.id).name,
      pings: channelsOf(room, seat.id).reduce((sum, it) => sum + it.pings, 0),
    })),
    people: [...world.state.users.values()].map((it) => ({ id: it.id, name: it.name })),
    channels,
    channel: shown,
    hint: hints.get(channel.id),
    messages: visible.slice(-wanted.limit).map((it) => messageView(world, it, id)),
    hasEarlier: visible.length > wanted.limit,
    pins: [...channel.pins].reverse().map((it) => messageView(world, world.message(it), id)),
    commands: offered
      .filter((it) => it.command.type === ApplicationCommandType.ChatInput)
      .map((it) => ({ name: it.name, description: it.description, options: it.options })),
    menus: offered.filter((it) => it.command.type === ApplicationCommandType.Message).map((it) => it.name),
    form: opener?.modal && opener.channelId === channel.id ? { id: opener.id, modal: opener.modal } : undefined,
  };
}
