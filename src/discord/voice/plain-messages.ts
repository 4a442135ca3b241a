import {
  type APIMessage,
  GatewayDispatchEvents as Events,
  type GatewayMessageCreateDispatchData,
  MessageType,
} from 'discord-api-types/v10';
import type { Campaign } from '../../engine/campaign.ts';
import { followMessage, postedPlainly, postPlainly } from '../../engine/posts.ts';
import { ignoreRefusal } from '../../engine/refusal.ts';
import type { Seat } from '../../engine/seats.ts';
import { tidyPassage } from '../../engine/text.ts';
import { Repeated } from '../../play/play.ts';
import { postIn, type Showing, showingOf, showingsOf } from '../../play/posts.ts';
import { showingsTable } from '../../store/schema/voice.ts';
import { md } from '../kit/markdown.ts';
import { displayName } from '../kit/options.ts';
import { addendum, listener, type Part, telling } from '../kit/parts.ts';
import type { Services } from '../services.ts';
import { isDiskFault } from '../views/refusal.ts';
import { campaignAt, placeIn, type Whereabouts } from '../whereabouts.ts';
import { perBot } from './per-bot.ts';
import { postCard } from './post-cards.ts';
import { GOING } from './revision.ts';
import { whereaboutsOfMessage } from './threads.ts';

type Heard = GatewayMessageCreateDispatchData;

const OUT_OF_CHARACTER = /^\s*(?:\(\(|\/\/|ooc\s*:).*\n?/gim;

/** Messages that are being recorded. After a resumed session, an edit can come hard on the heels of its message. */
const recording = perBot(() => new Map<string, Promise<unknown>>());

const inCharacter = (content: string): string => tidyPassage(tidyPassage(content).replace(OUT_OF_CHARACTER, ''));

const isByPerson = ({ author, webhook_id, type }: APIMessage): boolean =>
  !author.bot && !webhook_id && (type === MessageType.Default || type === MessageType.Reply);

/** A plain message that counts as a post. */
interface Posting {
  campaignId: number;
  message: APIMessage;
  seat: Seat;
  text: string;
}

/** The campaign whose posts are made here. What is said in a private thread under its channel is none. */
export function storyAt({ store }: Services, where: Whereabouts): Campaign | undefined {
  const campaign = campaignAt(store, where);
  return campaign && campaign.phase !== 'ended' && !placeIn(campaign, where).aside ? campaign : undefined;
}

function postingOf(services: Services, message: APIMessage, where: Whereabouts): Posting | undefined {
  const campaign = isByPerson(message) ? storyAt(services, where) : undefined;
  const seat = campaign && services.play.see(campaign, message.author.id).seat;
  if (!campaign || seat?.standing !== 'seated') return undefined;

  // Even without the intent, Discord gives the text of a message that mentions the bot. It is not kept.
  const given = services.catalog.readsMessages ? message.content : '';
  const text = inCharacter(given);
  return given && !text ? undefined : { campaignId: campaign.id, message, seat, text };
}

async function record({ store, play }: Services, posting: Posting, name: string, at: number): Promise<void> {
  const { campaignId, message, seat, text } = posting;
  const where = { channelId: message.channel_id, messageId: message.id };
  const place = { channelId: message.channel_id, aside: false };
  const cause = { id: message.id, place, person: { userId: seat.userId, name } };
  const recorded = play.commit(() => {
    const { result: subject, entryId } = play.apply(campaignId, cause, postPlainly, text);
    store.records(showingsTable).insert({ ...where, campaignId, subject, part: 0 });
    store.journal.update({ campaignId, id: entryId ?? 0 }, { ...where, at });
  });
  await recorded.catch((error) => error instanceof Repeated || ignoreRefusal(error));
}

/** A message that is read from its channel comes without its author's nickname, so their name stays as it was. */
export async function recordMissed(services: Services, message: APIMessage, where: Whereabouts): Promise<void> {
  const posting = postingOf(services, message, where);
  if (posting) await record(services, posting, posting.seat.name, Date.parse(message.timestamp));
}

function heard(message: Heard, services: Services): Promise<unknown> | undefined {
  const { id, guild_id, channel_id, author, member } = message;
  if (!guild_id || recording(services).has(id)) return undefined;
  const where = whereaboutsOfMessage(services, guild_id, channel_id);
  const posting = postingOf(services, message, where);
  if (!posting) return undefined;
  const { missed, play } = services;
  const recorded = missed
    .tryToRead(posting.campaignId)
    .then(() => record(services, posting, displayName(author, member?.nick), play.clock()))
    .catch((error) => {
      if (!isDiskFault(error)) throw error;
      // Nobody can be told that it was not saved, so it is read from the channel later.
      missed.posts.addGap(posting.campaignId, { where, after: BigInt(id) - 1n });
    })
    .finally(() => recording(services).delete(id));
  recording(services).set(id, recorded);
  return recorded;
}

async function showingOnceRecorded(
  services: Services,
  channelId: string,
  messageId: string,
): Promise<Showing | undefined> {
  const { missed, store } = services;
  await missed.tryToRead(missed.posts.unreadIn(channelId) ?? 0);
  await recording(services).get(messageId);
  return showingOf(store, messageId);
}

async function edited({ id, channel_id, author, content, edited_timestamp }: Heard, services: Services): Promise<void> {
  const { play, missed, catalog } = services;
  // A pin or a link's preview also comes as an update.
  if (!catalog.readsMessages || !edited_timestamp || author.bot) return;
  const showing = await showingOnceRecorded(services, channel_id, id);
  if (!showing) return;
  await missed.tryToRead(showing.campaignId);
  await play.move(showing.campaignId, {}, followMessage, { postId: showing.subject, text: inCharacter(content) });
}

/** A post leaves the record with the last of its messages, whoever deleted it. */
async function deleted(channelId: string, messageId: string, services: Services): Promise<void> {
  const { store, play, missed } = services;
  const showing = await showingOnceRecorded(services, channelId, messageId);
  if (!showing || showing.part === GOING) return;
  const { campaignId, subject } = showing;
  await missed.tryToRead(campaignId);
  await play.commit(() => {
    store.records(showingsTable).delete({ messageId });
    if (!postIn(store, showing) || showingsOf(store, campaignId, subject).length > 0) return;
    play.apply(campaignId, {}, followMessage, { postId: subject, text: '' });
  });
}

export const plainMessageParts: Part[] = [
  listener(Events.MessageCreate, heard),
  listener(Events.MessageUpdate, (message, services) => edited(message, services).catch(ignoreRefusal)),
  listener(Events.MessageDelete, ({ id, channel_id }, services) =>
    deleted(channel_id, id, services).catch(ignoreRefusal),
  ),
  listener(Events.MessageDeleteBulk, ({ ids, channel_id }, services) =>
    Promise.all(ids.map((id) => deleted(channel_id, id, services))).catch(ignoreRefusal),
  ),
  telling(postedPlainly, postCard),
  addendum('joining', (_, { readsMessages }) => ({
    lines: [
      readsMessages
        ? md`-# A plain message here counts as your post, and I keep its text for the chronicle, following your edits and deletions. Start a line with \`((\`, \`//\` or \`ooc:\` to leave it out.`
        : md`-# A plain message here counts as your post. I cannot read it, and record only who posted, when and where. Use \`/say\` for words that the chronicle should keep.`,
    ],
  })),
];
