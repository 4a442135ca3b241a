import { GatewayIntentBits as Intent, MessageFlags } from 'discord-api-types/v10';
import { checkActive, reopen } from './channels.ts';
import type { Attachment, Channel, Message, Upload } from './model.ts';
import { memberPayload, messagePayload } from './payloads.ts';
import { canSee, canView, may } from './permissions.ts';
import { demand, Refusal } from './refusals.ts';
import { checkMessage, type MessageBody } from './shapes/message.ts';
import { textsIn } from './shapes/tree.ts';
import { BOT_ID, type Dispatch, FILE_LIMIT, type World } from './world.ts';

export interface Draft {
  body: MessageBody;
  files: Upload[];
}

type Origin = Pick<Message, 'authorId'> & Partial<Pick<Message, 'id' | 'onlyFor' | 'webhook' | 'interaction'>>;

export function attach(world: World, channelId: string, file: Upload): Attachment {
  if (file.bytes.length > FILE_LIMIT) throw new Refusal('tooLarge');
  return { ...file, id: world.newId(), channelId };
}

function attachAll(world: World, channelId: string, { body, files }: Draft): Attachment[] {
  return files.map((file, index) => ({
    ...attach(world, channelId, file),
    description: body.attachments?.find((it) => it.id === String(index))?.description ?? undefined,
  }));
}

function whoIsPinged(world: World, channel: Channel, message: Message, body: MessageBody): string[] {
  if (message.onlyFor) return [];
  const ordinary = !message.webhook && !message.interaction;
  const allowed = body.allowed_mentions ?? { parse: ordinary ? ['users', 'everyone'] : ['users'] };
  const text = textsIn(message).join('\n');
  const ids = [...text.matchAll(/<@!?(\d+)>/g)]
    .map(([, id = '']) => id)
    .filter((id) => allowed.parse?.includes('users') || body.allowed_mentions?.users?.includes(id));
  if (message.replyTo && body.allowed_mentions?.replied_user) ids.push(world.message(message.replyTo).authorId);
  // Mentioning a member is how they are brought into a thread.
  for (const id of ids) if (may(world, channel, id, 'ViewChannel')) channel.thread?.members.add(id);
  // Most servers let anyone mention everyone, so the permission is taken as given.
  if (channel.guildId && allowed.parse?.includes('everyone') && /@(everyone|here)/.test(text)) {
    ids.push(...[...world.guild(channel.guildId).members.keys()].filter((id) => id !== BOT_ID));
  }
  return [...new Set(ids)].filter((id) => canView(world, channel, id));
}

function announce(world: World, message: Message, name: Dispatch['name'], data: (reads: boolean) => object): void {
  const { guildId } = world.channel(message.channelId);
  if (!canSee(world, message, BOT_ID)) return void world.emit('change');
  const intent = guildId ? Intent.GuildMessages : Intent.DirectMessages;
  world.dispatch({ name, guildId, intent, data: (reads) => ({ ...data(reads), guild_id: guildId }) });
}

function publish(world: World, message: Message, isNew: boolean, nonce?: MessageBody['nonce']): Message {
  const channel = world.channel(message.channelId);
  world.state.messages.set(message.id, message);
  for (const file of message.attachments) world.state.attachments.set(file.id, file);
  world.emit('message', message, isNew);
  announce(world, message, isNew ? 'MESSAGE_CREATE' : 'MESSAGE_UPDATE', (reads) => ({
    ...messagePayload(world, message, reads),
    nonce: nonce ?? undefined,
    channel_type: channel.type,
    member: channel.guildId && !message.webhook ? memberPayload(message.authorId) : undefined,
  }));
  return message;
}

export function draftMessage(world: World, channelId: string, draft: Draft, origin: Origin): Message {
  const { body } = draft;
  const attachments = attachAll(world, channelId, draft);
  const message: Message = {
    id: world.newId(),
    channelId,
    content: body.content ?? '',
    components: body.components ?? [],
    embeds: body.embeds ?? [],
    attachments,
    flags: ((body.flags ?? 0) & ~MessageFlags.Ephemeral) | (origin.onlyFor ? MessageFlags.Ephemeral : 0),
    createdAt: world.clock(),
    pinged: [],
    reactions: new Map(),
    ...origin,
  };
  if (!(message.flags & MessageFlags.Loading)) checkMessage(message);
  return message;
}

export function createMessage(world: World, channel: Channel, draft: Draft, origin: Origin): Message {
  const message = draftMessage(world, channel.id, draft, origin);
  const reference = draft.body.message_reference;
  if (reference && !origin.webhook && !origin.interaction) {
    const target = world.state.messages.get(reference.message_id);
    if (target?.channelId === channel.id && !target.onlyFor) message.replyTo = target.id;
    else demand(reference.fail_if_not_exists === false, 'message_reference: Unknown message');
  }
  if (!origin.onlyFor) reopen(world, channel, origin.webhook ? BOT_ID : origin.authorId);
  message.pinged = whoIsPinged(world, channel, message, draft.body);
  channel.messageIds.push(message.id);
  return publish(world, message, true, origin.webhook || origin.interaction ? undefined : draft.body.nonce);
}

/** An edit makes a new object, so whoever kept the old one still has what was shown then. It never pings. */
export function editMessage(world: World, before: Message, draft: Draft): Message {
  const { body } = draft;
  if (!before.onlyFor) checkActive(world.channel(before.channelId));
  const kept = before.attachments.filter((file) => body.attachments?.some((it) => it.id === file.id) ?? true);
  const message: Message = {
    ...before,
    content: body.content === undefined ? before.content : (body.content ?? ''),
    components: body.components === undefined ? before.components : (body.components ?? []),
    embeds: body.embeds === undefined ? before.embeds : (body.embeds ?? []),
    attachments: [...kept, ...attachAll(world, before.channelId, draft)],
    flags: (before.flags & ~MessageFlags.Loading) | ((body.flags ?? 0) & ~MessageFlags.Ephemeral),
    editedAt: before.flags & MessageFlags.Loading ? undefined : world.clock(),
  };
  checkMessage(message);
  for (const file of before.attachments) world.state.attachments.delete(file.id);
  return publish(world, message, false);
}

export function deleteMessage(world: World, message: Message): void {
  const channel = world.channel(message.channelId);
  channel.messageIds.splice(channel.messageIds.lastIndexOf(message.id), 1);
  channel.pins.delete(message.id);
  world.state.messages.delete(message.id);
  for (const file of message.attachments) world.state.attachments.delete(file.id);
  announce(world, message, 'MESSAGE_DELETE', () => ({ id: message.id, channel_id: channel.id }));
}

export function setPinned(world: World, message: Message, pinned: boolean): void {
  const { pins } = world.channel(message.channelId);
  if (pinned && pins.size >= 250 && !pins.has(message.id)) throw new Refusal('tooManyPins');
  if (pinned) pins.add(message.id);
  else pins.delete(message.id);
  announce(world, message, 'MESSAGE_UPDATE', (reads) => messagePayload(world, message, reads));
}
