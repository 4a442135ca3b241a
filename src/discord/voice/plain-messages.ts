import {
  GatewayDispatchEvents as Events,
  type GatewayMessageCreateDispatchData,
  MessageType,
} from 'discord-api-types/v10';
import { followMessage, postedPlainly, postPlainly } from '../../engine/posts.ts';
import { tidyPassage } from '../../engine/text.ts';
import { type Cause, Repeated } from '../../play/play.ts';
import { postIn, type Showing, showingOf, showingsOf } from '../../play/posts.ts';
import { showingsTable } from '../../store/schema/voice.ts';
import { md } from '../kit/markdown.ts';
import { displayName } from '../kit/options.ts';
import { addendum, listener, type Part, telling } from '../kit/parts.ts';
import { ignoreRefusal } from '../reaction-watch.ts';
import type { Services } from '../services.ts';
import { campaignAt, placeIn } from '../whereabouts.ts';
import { perBot } from './per-bot.ts';
import { postCard } from './post-cards.ts';
import { GOING } from './revision.ts';
import { whereaboutsOfMessage } from './threads.ts';

type Heard = GatewayMessageCreateDispatchData;

const OUT_OF_CHARACTER = /^\s*(?:\(\(|\/\/|ooc\s*:).*\n?/gim;

/** Messages that are being recorded. After a resumed session, an edit can come hard on the heels of its message. */
const recording = perBot(() => new Map<string, Promise<unknown>>());

const inCharacter = (content: string): string => tidyPassage(tidyPassage(content).replace(OUT_OF_CHARACTER, ''));

const isByPerson = ({ author, webhook_id, type }: Heard): boolean =>
  !author.bot && !webhook_id && (type === MessageType.Default || type === MessageType.Reply);

async function record(
  services: Services,
  campaignId: number,
  cause: Cause,
  message: Heard,
  text: string,
): Promise<void> {
  const { store, play, reactions } = services;
  const where = { channelId: message.channel_id, messageId: message.id };
  // Discord tells of a message only once, so it is recorded even if the reactions cannot be read first.
  await reactions.read(campaignId)?.catch(ignoreRefusal);
  await play.commit(() => {
    const { result: subject, entryId } = play.apply(campaignId, cause, postPlainly, text);
    store.records(showingsTable).insert({ ...where, campaignId, subject, part: 0 });
    store.journal.update({ campaignId, id: entryId ?? 0 }, where);
  });
}

function heard(message: Heard, services: Services): Promise<unknown> | undefined {
  const { id, guild_id, author, member, content } = message;
  if (!guild_id || !isByPerson(message) || recording(services).has(id)) return undefined;
  const where = whereaboutsOfMessage(services, guild_id, message.channel_id);
  const campaign = campaignAt(services.store, where);
  if (!campaign || campaign.phase === 'ended') return undefined;
  const place = placeIn(campaign, where);
  if (place.aside || services.play.see(campaign, author.id).seat?.standing !== 'seated') return undefined;

  // Even without the intent, Discord gives the text of a message that mentions the bot. It is not kept.
  const given = services.catalog.readsMessages ? content : '';
  const text = inCharacter(given);
  if (given && !text) return undefined;
  const cause = { id, place, person: { userId: author.id, name: displayName(author, member?.nick) } };
  const recorded = record(services, campaign.id, cause, message, text)
    .catch((error) => error instanceof Repeated || ignoreRefusal(error))
    .finally(() => recording(services).delete(id));
  recording(services).set(id, recorded);
  return recorded;
}

async function showingOnceRecorded(services: Services, messageId: string): Promise<Showing | undefined> {
  await recording(services).get(messageId);
  return showingOf(services.store, messageId);
}

async function edited({ id, author, content, edited_timestamp }: Heard, services: Services): Promise<void> {
  const { play, reactions, catalog } = services;
  // A pin or a link's preview also comes as an update.
  if (!catalog.readsMessages || !edited_timestamp || author.bot) return;
  const showing = await showingOnceRecorded(services, id);
  if (!showing) return;
  await reactions.read(showing.campaignId)?.catch(ignoreRefusal);
  await play.move(showing.campaignId, {}, followMessage, { postId: showing.subject, text: inCharacter(content) });
}

/** A post leaves the record with the last of its messages, whoever deleted it. */
async function deleted(messageId: string, services: Services): Promise<void> {
  const { store, play, reactions } = services;
  const showing = await showingOnceRecorded(services, messageId);
  if (!showing || showing.part === GOING) return;
  const { campaignId, subject } = showing;
  await reactions.read(campaignId)?.catch(ignoreRefusal);
  await play.commit(() => {
    store.records(showingsTable).delete({ messageId });
    if (!postIn(store, showing) || showingsOf(store, campaignId, subject).length > 0) return;
    play.apply(campaignId, {}, followMessage, { postId: subject, text: '' });
  });
}

export const plainMessageParts: Part[] = [
  listener(Events.MessageCreate, heard),
  listener(Events.MessageUpdate, (message, services) => edited(message, services).catch(ignoreRefusal)),
  listener(Events.MessageDelete, ({ id }, services) => deleted(id, services).catch(ignoreRefusal)),
  listener(Events.MessageDeleteBulk, ({ ids }, services) =>
    Promise.all(ids.map((id) => deleted(id, services))).catch(ignoreRefusal),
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
