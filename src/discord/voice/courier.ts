import type { APIMessage } from 'discord-api-types/v10';
import { LRUCache } from 'lru-cache';
import { type OfPost, posts } from '../../engine/posts.ts';
import { everyone } from '../../engine/seats.ts';
import type { Seen } from '../../engine/seen.ts';
import { showingOf } from '../../play/posts.ts';
import { showingsTable } from '../../store/schema/voice.ts';
import { codeOf } from '../api.ts';
import { asBot, type Errand, type Sending } from '../delivery/sending.ts';
import { layout, type Message } from '../kit/layout.ts';
import { bold, Md } from '../kit/markdown.ts';
import { perBot } from './per-bot.ts';
import { avatarOf } from './portraits.ts';
import { headingOf, speakerName } from './post-cards.ts';
import { splitPost } from './split.ts';
import { safeName, webhooksOf } from './webhooks.ts';

/** After this many unclear answers from a webhook while the rest of Discord works, the bot posts the text itself. */
const WEBHOOK_TRIES = 3;

/** By outbox row. */
const failedTries = perBot(() => new LRUCache<number, number>({ max: 500 }));

/** One message's worth of a post, in both of the forms that it can take. */
export interface Instalment {
  byWebhook: { content: string; allowed_mentions: { parse: []; users: string[] } };
  byBot: Message;
}

export function instalmentsOf(postId: number, seen: Seen): Instalment[] {
  const post = seen.get(posts, postId);
  const text = seen.prose(post.textId);
  const heading = headingOf(post, seen);
  const seated = everyone(seen).map(({ userId }) => userId);
  return splitPost(text && heading ? `### ${heading}\n${text}` : text).flatMap((content) => {
    // In a private thread, a mention would bring that person in.
    const users = post.kind === 'aside' ? [] : seated.filter((userId) => content.includes(`<@${userId}>`));
    // Quoted to its end, so that none of it can pass for the bot's own words.
    const lines = [bold(speakerName(post, seen)), new Md(`>>> ${content.replace(/^>>> /, '')}`, users)];
    const byWebhook: Instalment['byWebhook'] = { content, allowed_mentions: { parse: [], users } };
    return layout({ lines }, seen.campaign.id).map((byBot) => ({ byWebhook, byBot }));
  });
}

async function byWebhook({ services, owed, channelId }: Errand, body: object): Promise<APIMessage | undefined> {
  const tries = failedTries(services).get(owed.id) ?? 0;
  if (tries >= WEBHOOK_TRIES) return undefined;
  try {
    return await webhooksOf(services).post(channelId, body);
  } catch (error) {
    if (codeOf(error) !== undefined) return undefined;
    // It may have arrived, so the outbox looks at the channel before anything is sent again.
    failedTries(services).set(owed.id, tries + 1);
    throw error;
  }
}

/** Sends a post under its speaker's name and portrait, or failing that as the bot. */
export async function carryPost({ postId }: OfPost, errand: Errand): Promise<Sending[]> {
  const { services, seen } = errand;
  const { store, applicationId } = services;
  const post = seen.get(posts, postId);
  const instalments = instalmentsOf(postId, seen);
  const username = safeName(speakerName(post, seen));
  const avatar_url = instalments.length > 0 ? await avatarOf(errand, post.speakerId) : undefined;
  // An interaction's response also counts as a webhook's, with the application's id.
  const isByOurWebhook = ({ webhook_id, application_id }: APIMessage): boolean =>
    application_id === applicationId && webhook_id !== undefined && webhook_id !== applicationId;

  return instalments.map((instalment, part) => {
    const fallback = asBot(errand, instalment.byBot, part);
    return {
      send: async () => (await byWebhook(errand, { ...instalment.byWebhook, username, avatar_url })) ?? fallback.send(),
      // Discord may hide a webhook's text from the bot. But a channel's posts go one at a time and each is recorded,
      // so one that is not on record is this one.
      is: (message) => fallback.is(message) || (isByOurWebhook(message) && !showingOf(store, message.id)),
      arrived: ({ id: messageId, channel_id: channelId, webhook_id: webhookId = null }) =>
        store
          .records(showingsTable)
          .put({ messageId, channelId, campaignId: seen.campaign.id, subject: postId, part, webhookId }),
    };
  });
}
