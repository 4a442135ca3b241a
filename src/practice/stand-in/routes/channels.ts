import { ChannelType } from 'discord-api-types/v10';
import * as z from 'zod';
import { changeThread, checkActive, createThread, isLockedTo } from '../channels.ts';
import { createMessage, draftMessage } from '../messages.ts';
import type { Channel } from '../model.ts';
import { channelPayload } from '../payloads.ts';
import { botChannel, botNeeds, toSendIn } from '../permissions.ts';
import { parseBody, Refusal } from '../refusals.ts';
import { text } from '../shapes/components.ts';
import { BOT_ID, type World } from '../world.ts';
import { draftOf, type Request, type Routes } from './route.ts';

const duration = z.literal([60, 1440, 4320, 10080]).optional();
const newThread = z.object({
  name: text(100),
  type: z.literal([ChannelType.PublicThread, ChannelType.PrivateThread]).default(ChannelType.PrivateThread),
  auto_archive_duration: duration,
  message: z.unknown().optional(),
});
const threadChange = z.object({
  name: text(100).optional(),
  archived: z.boolean().optional(),
  locked: z.boolean().optional(),
  auto_archive_duration: duration,
});

function startThread(world: World, parent: Channel, asked: z.infer<typeof newThread>, id?: string): Channel {
  const channel = createThread(world, parent, { id, name: asked.name, type: asked.type }, [BOT_ID]);
  if (channel.thread && asked.auto_archive_duration) channel.thread.archiveAfter = asked.auto_archive_duration;
  return channel;
}

function startPost({ world, body, files }: Request, forum: Channel): Channel {
  botNeeds(world, forum, 'SendMessages');
  const asked = parseBody(newThread, body);
  const draft = draftOf({ body: asked.message, files });
  // Drafted first, so that a bad message leaves no empty post behind.
  draftMessage(world, forum.id, draft, { authorId: BOT_ID });
  const post = startThread(world, forum, { ...asked, type: ChannelType.PublicThread });
  createMessage(world, post, draft, { id: post.id, authorId: BOT_ID });
  return post;
}

export const channelRoutes: Routes = {
  'GET /channels/*': ({ world }, id) => channelPayload(world, botChannel(world, id)),

  'PATCH /channels/*': ({ world, body }, id) => {
    const channel = botChannel(world, id);
    const { thread } = channel;
    if (!thread) throw new Refusal('missingPermissions', 'ManageChannels');
    const { name, auto_archive_duration, ...change } = parseBody(threadChange, body);
    if (isLockedTo(world, channel, BOT_ID)) throw new Refusal('lockedThread');
    if (change.archived !== false) checkActive(channel);
    const owners = name !== undefined || auto_archive_duration !== undefined || change.archived === true;
    const moderates = change.locked === true || (owners && thread.ownerId !== BOT_ID);
    botNeeds(world, channel, moderates ? 'ManageThreads' : toSendIn(channel));
    channel.name = name ?? channel.name;
    changeThread(world, channel, { ...change, archiveAfter: auto_archive_duration ?? thread.archiveAfter });
    return channelPayload(world, channel);
  },

  'POST /channels/*/threads': (request, id) => {
    const { world } = request;
    const parent = botChannel(world, id);
    if (parent.type === ChannelType.GuildForum) return channelPayload(world, startPost(request, parent));
    if (parent.type !== ChannelType.GuildText) throw new Refusal('wrongChannelType');
    const asked = parseBody(newThread, request.body);
    botNeeds(world, parent, asked.type === ChannelType.PublicThread ? 'CreatePublicThreads' : 'CreatePrivateThreads');
    return channelPayload(world, startThread(world, parent, asked));
  },

  'POST /channels/*/messages/*/threads': ({ world, body }, id, messageId) => {
    const parent = botChannel(world, id);
    if (parent.type !== ChannelType.GuildText) throw new Refusal('wrongChannelType');
    botNeeds(world, parent, 'CreatePublicThreads');
    if (world.state.channels.has(world.publicMessage(parent, messageId).id)) throw new Refusal('threadExists');
    const asked = { ...parseBody(newThread, body), type: ChannelType.PublicThread } as const;
    return channelPayload(world, startThread(world, parent, asked, messageId));
  },

  'PUT /channels/*/thread-members/*': ({ world }, id, userId) => {
    const channel = botChannel(world, id);
    if (!channel.thread) throw new Refusal('wrongChannelType');
    checkActive(channel);
    botNeeds(world, channel, 'SendMessagesInThreads');
    channel.thread.members.add(userId === '@me' ? BOT_ID : world.user(userId).id);
    world.emit('change');
  },
};
