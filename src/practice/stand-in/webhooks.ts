import { randomBytes } from 'node:crypto';
import type { Channel, Webhook } from './model.ts';
import { Refusal } from './refusals.ts';
import type { World } from './world.ts';

export function createWebhook(world: World, channel: Channel, name: string, ownerId: string): Webhook {
  if (channel.webhookIds.size >= 15) throw new Refusal('tooManyWebhooks');
  const webhook = { id: world.newId(), token: randomBytes(34).toString('hex'), name, channelId: channel.id, ownerId };
  world.state.webhooks.set(webhook.id, webhook);
  channel.webhookIds.add(webhook.id);
  return webhook;
}
