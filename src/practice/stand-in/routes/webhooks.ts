import { ChannelType, MessageFlags } from 'discord-api-types/v10';
import * as z from 'zod';
import { createMessage, deleteMessage, editMessage } from '../messages.ts';
import type { Channel, Message, Webhook } from '../model.ts';
import { messagePayload, webhookPayload } from '../payloads.ts';
import { botChannel, botNeeds } from '../permissions.ts';
import { demand, parseBody, Refusal } from '../refusals.ts';
import { webhookName } from '../shapes/message.ts';
import { createWebhook } from '../webhooks.ts';
import { BOT_ID, found, type World } from '../world.ts';
import { followUp, responseMessage } from './responses.ts';
import { draftOf, type Request, type Routes } from './route.ts';

const persona = z.object({
  username: webhookName.optional(),
  avatar_url: z
    .url({ protocol: /^https?$/ })
    .max(2048)
    .optional(),
});

function managed(world: World, id: string): Channel {
  const channel = botChannel(world, id);
  if (channel.thread || !channel.guildId) throw new Refusal('wrongChannelType');
  botNeeds(world, channel, 'ManageWebhooks');
  return channel;
}

function target({ world, query }: Request, id: string, token: string): [Webhook, Channel] {
  const webhook = found(world.state.webhooks.get(id), 'unknownWebhook');
  if (webhook.token !== token) throw new Refusal('badWebhookToken');
  const threadId = query.get('thread_id');
  const channel = world.channel(threadId ?? webhook.channelId);
  if (threadId && channel.parentId !== webhook.channelId) throw new Refusal('unknownChannel');
  if (channel.type === ChannelType.GuildForum) throw new Refusal('forumNeedsThread');
  return [webhook, channel];
}

function execute(request: Request, id: string, token: string): Message {
  const [{ name, ownerId }, channel] = target(request, id, token);
  const { username = name, avatar_url } = parseBody(persona, request.body ?? {});
  const draft = draftOf(request);
  demand(!((draft.body.flags ?? 0) & MessageFlags.Ephemeral), 'a webhook cannot post privately');
  const webhook = { id, ownerId, name: username, avatarUrl: avatar_url };
  return createMessage(request.world, channel, draft, { authorId: id, webhook });
}

/** An interaction's token works as a webhook whose id is the application's. */
function ownMessage(request: Request, id: string, token: string, messageId: string): Message {
  if (id === BOT_ID) return responseMessage(request, token, messageId);
  const message = request.world.publicMessage(target(request, id, token)[1], messageId);
  return found(message.webhook?.id === id ? message : undefined, 'unknownMessage');
}

export const webhookRoutes: Routes = {
  'GET /channels/*/webhooks': ({ world }, id) =>
    [...managed(world, id).webhookIds].map((it) =>
      webhookPayload(world, found(world.state.webhooks.get(it), 'unknownWebhook')),
    ),

  'POST /channels/*/webhooks': ({ world, body }, id) => {
    const channel = managed(world, id);
    const { name } = parseBody(z.object({ name: webhookName }), body);
    return webhookPayload(world, createWebhook(world, channel, name, BOT_ID));
  },

  'POST /webhooks/*/*': (request, id, token) => {
    const v2 = (draftOf(request).body.flags ?? 0) & MessageFlags.IsComponentsV2;
    demand(!v2 || request.files.length === 0, 'a Components V2 post or follow-up takes no files');
    const message = id === BOT_ID ? followUp(request, token) : execute(request, id, token);
    const waits = id === BOT_ID || request.query.get('wait') === 'true';
    return waits ? messagePayload(request.world, message, true) : undefined;
  },

  'GET /webhooks/*/*/messages/*': (request, id, token, messageId) =>
    messagePayload(request.world, ownMessage(request, id, token, messageId), true),

  'PATCH /webhooks/*/*/messages/*': (request, id, token, messageId) => {
    const message = editMessage(request.world, ownMessage(request, id, token, messageId), draftOf(request));
    return messagePayload(request.world, message, true);
  },

  'DELETE /webhooks/*/*/messages/*': (request, id, token, messageId) =>
    deleteMessage(request.world, ownMessage(request, id, token, messageId)),
};
