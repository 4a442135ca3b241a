import { ChannelType } from 'discord-api-types/v10';
import * as z from 'zod';
import { checkActive, isLockedTo } from '../channels.ts';
import { createMessage, type Draft, deleteMessage, editMessage, setPinned } from '../messages.ts';
import type { Channel, Message } from '../model.ts';
import { messagePayload, userPayload } from '../payloads.ts';
import { botChannel, botNeeds, may, type Permission, toSendIn } from '../permissions.ts';
import { addReaction, removeReaction } from '../reactions.ts';
import { parseBody, Refusal } from '../refusals.ts';
import { isEmoji } from '../shapes/components.ts';
import { snowflake } from '../shapes/message.ts';
import { BOT_ID, type World } from '../world.ts';
import { draftOf, type Handler, type Routes } from './route.ts';

/** Discord says only "a few minutes", so the shortest reading is taken. */
const NONCE_LIFE_MS = 2 * 60 * 1000;

const paging = z.object({
  limit: z.coerce.number().int().min(1).max(100).optional(),
  after: snowflake.optional(),
  before: snowflake.optional(),
  type: z.enum(['0', '1']).default('0'),
});

function locate(world: World, channelId: string, id: string, ...needs: Permission[]): [Message, Channel] {
  const channel = botChannel(world, channelId);
  botNeeds(world, channel, ...needs);
  return [world.publicMessage(channel, id), channel];
}

function checkSending(world: World, channel: Channel, { body, files }: Draft): void {
  if (channel.type === ChannelType.GuildForum) throw new Refusal('forumMessage');
  if (channel.recipientId) {
    const { id, takesDms } = world.user(channel.recipientId);
    const shared = [...world.state.guilds.values()].some(({ members }) => members.has(id) && members.has(BOT_ID));
    if (!shared || !takesDms) throw new Refusal(shared ? 'closedDms' : 'noSharedGuild');
  }
  botNeeds(world, channel, toSendIn(channel));
  if (files.length > 0) botNeeds(world, channel, 'AttachFiles');
  if (body.embeds?.length) botNeeds(world, channel, 'EmbedLinks');
  if (body.message_reference) botNeeds(world, channel, 'ReadMessageHistory');
}

function countUpTo(ids: string[], id: bigint): number {
  let [low, high] = [0, ids.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (BigInt(ids[middle] ?? 0) <= id) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Newest first, whichever way it was paged. */
function page(
  world: World,
  { messageIds: ids }: Channel,
  { limit = 50, after, before }: z.infer<typeof paging>,
): Message[] {
  const messages: Message[] = [];
  const end = before ? countUpTo(ids, BigInt(before) - 1n) : ids.length;
  const [start, step] = after ? [countUpTo(ids, BigInt(after)), 1] : [end - 1, -1];
  for (let at = start; at >= 0 && at < ids.length && messages.length < limit; at += step) {
    const message = world.message(ids[at] ?? '');
    if (!message.onlyFor) messages.push(message);
  }
  return after ? messages.reverse() : messages;
}

const pin =
  (pinned: boolean): Handler =>
  ({ world }, channelId, id) => {
    const [message, channel] = locate(world, channelId, id, 'PinMessages');
    checkActive(channel);
    setPinned(world, message, pinned);
  };

export const messageRoutes: Routes = {
  'GET /channels/*/messages': ({ world, query }, id) => {
    const channel = botChannel(world, id);
    const messages = page(world, channel, parseBody(paging, Object.fromEntries(query)));
    const readable = may(world, channel, BOT_ID, 'ReadMessageHistory') ? messages : [];
    return readable.map((it) => messagePayload(world, it, world.messageContent));
  },

  'GET /channels/*/messages/*': ({ world }, channelId, id) =>
    messagePayload(world, locate(world, channelId, id, 'ReadMessageHistory')[0], world.messageContent),

  'POST /channels/*/messages': (request, id) => {
    const { world } = request;
    const channel = botChannel(world, id);
    const draft = draftOf(request);
    checkSending(world, channel, draft);
    const nonce = draft.body.nonce ?? undefined;
    const earlier = draft.body.enforce_nonce ? world.nonces.get(String(nonce)) : undefined;
    const repeated = earlier && world.clock() - earlier.createdAt < NONCE_LIFE_MS;
    const message = repeated ? world.message(earlier.id) : createMessage(world, channel, draft, { authorId: BOT_ID });
    if (nonce !== undefined) world.nonces.set(String(nonce), message);
    return { ...messagePayload(world, message, true), nonce };
  },

  'PATCH /channels/*/messages/*': (request, channelId, id) => {
    const { world } = request;
    const [message, channel] = locate(world, channelId, id);
    if (message.authorId !== BOT_ID) throw new Refusal('notTheAuthor');
    checkActive(channel);
    if (isLockedTo(world, channel, BOT_ID)) throw new Refusal('lockedThread');
    if (request.files.length > 0) botNeeds(world, channel, 'AttachFiles');
    return messagePayload(world, editMessage(world, message, draftOf(request)), true);
  },

  'DELETE /channels/*/messages/*': ({ world }, channelId, id) => {
    const [message, channel] = locate(world, channelId, id);
    if (message.authorId !== BOT_ID) botNeeds(world, channel, 'ManageMessages');
    deleteMessage(world, message);
  },

  'PUT /channels/*/messages/pins/*': pin(true),
  'DELETE /channels/*/messages/pins/*': pin(false),

  'PUT /channels/*/messages/*/reactions/*/@me': ({ world }, channelId, id, emoji) => {
    const [message, channel] = locate(world, channelId, id, 'ReadMessageHistory');
    if (!isEmoji(emoji)) throw new Refusal('unknownEmoji');
    if (!message.reactions.has(emoji)) botNeeds(world, channel, 'AddReactions');
    checkActive(channel);
    addReaction(world, message, emoji, { userId: BOT_ID, burst: false });
  },

  'DELETE /channels/*/messages/*/reactions/*/*': ({ world }, channelId, id, emoji, userId) => {
    const [message, channel] = locate(world, channelId, id);
    if (userId !== '@me') botNeeds(world, channel, 'ManageMessages');
    checkActive(channel);
    removeReaction(world, message, emoji, userId === '@me' ? BOT_ID : userId);
  },

  'GET /channels/*/messages/*/reactions/*': ({ world, query }, channelId, id, emoji) => {
    const [message] = locate(world, channelId, id, 'ReadMessageHistory');
    if (!isEmoji(emoji)) throw new Refusal('unknownEmoji');
    const { limit = 25, after = '0', type } = parseBody(paging, Object.fromEntries(query));
    return (message.reactions.get(emoji) ?? [])
      .filter((it) => it.burst === (type === '1') && BigInt(it.userId) > BigInt(after))
      .sort((a, b) => Number(BigInt(a.userId) - BigInt(b.userId)))
      .slice(0, limit)
      .map((it) => userPayload(world.user(it.userId)));
  },
};
