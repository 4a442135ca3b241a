import { type APIMessage, type APIUser, GatewayDispatchEvents as Events, Routes } from 'discord-api-types/v10';
import { type Mark, plainEmoji, react } from '../engine/reactions.ts';
import { ignoreRefusal } from '../engine/refusal.ts';
import type { Person } from '../engine/table.ts';
import { cardsTable } from '../store/schema/bookkeeping.ts';
import { unlessRefused } from './api.ts';
import type { LiveCard } from './delivery/compose.ts';
import { cardOn, unsettledCards } from './delivery/live-cards.ts';
import { displayName } from './kit/options.ts';
import { listener, type Part } from './kit/parts.ts';
import type { Services } from './services.ts';
import { isDiskFault } from './views/refusal.ts';

const PAGE = 100;

/** Those with a card whose reactions count. */
export function campaignsWithReactions(services: Services): number[] {
  const cards = services.store.records(cardsTable).query("where stage <> 'settled' and subject <> 0");
  return cards.filter((card) => isWatched(services, card)).map(({ campaignId }) => campaignId);
}

/** Brings a campaign into line with the reactions that are on its cards now. */
export async function readReactions(services: Services, campaignId: number): Promise<void> {
  const cards: { subject: number; marks(): Mark[] }[] = [];
  for (const card of unsettledCards(services, campaignId).filter((card) => isWatched(services, card))) {
    const marks = await marksOn(services, card);
    if (marks) cards.push({ subject: card.subject, marks: () => marks });
  }
  if (cards.length > 0) await services.play.move(campaignId, {}, react, cards).catch(ignoreRefusal);
}

function isWatched({ catalog }: Services, card: LiveCard): boolean {
  return (card.stage === 'new' || card.stage === 'live') && catalog.tellingOf(card).reactions !== undefined;
}

function counts({ catalog }: Services, card: LiveCard, emoji: string | null): emoji is string {
  return catalog.tellingOf(card).reactions?.includes(plainEmoji(emoji ?? '')) === true;
}

async function marksOn(services: Services, card: LiveCard): Promise<Mark[] | undefined> {
  const { api } = services;
  const { channelId, messageId } = card;
  const message = await unlessRefused(api.call<APIMessage>('get', Routes.channelMessage(channelId, messageId)));
  if (!message) return undefined;

  const marks: Mark[] = [];
  for (const { emoji, count_details, me } of message.reactions ?? []) {
    if (!counts(services, card, emoji.name)) continue;
    const route = Routes.channelMessageReaction(channelId, messageId, encodeURIComponent(emoji.name));
    for (const [type, others] of [count_details.normal - Number(me), count_details.burst].entries()) {
      for (let after = others > 0 ? '0' : undefined; after; ) {
        const query = new URLSearchParams({ type: String(type), limit: String(PAGE), after });
        const users = await unlessRefused(api.call<APIUser[]>('get', route, { query }));
        if (!users) return undefined;
        marks.push(...users.map(({ id }) => ({ userId: id, emoji: `${emoji.name}${type ? '!' : ''}` })));
        after = users[PAGE - 1]?.id;
      }
    }
  }
  return marks;
}

function onCard(
  services: Services,
  messageId: string,
  marks: (seen: Mark[]) => Mark[],
  person?: Person,
): Promise<unknown> | undefined {
  const card = cardOn(services, messageId);
  if (!card || !isWatched(services, card)) return undefined;
  const place = { channelId: card.channelId, aside: false };
  const apply = (): Promise<unknown> =>
    services.play.move(card.campaignId, { person, place }, react, [{ subject: card.subject, marks }]);
  return (services.missed.read(card.campaignId)?.then(apply) ?? apply()).catch((error) => {
    // Nobody can be told that a reaction was not saved, so it is read from the card later.
    if (isDiskFault(error)) services.missed.markUnread([card.campaignId]);
    else ignoreRefusal(error);
  });
}

export const reactionListeners: Part[] = [
  listener(Events.MessageReactionAdd, ({ message_id, user_id, emoji, burst, member }, services) => {
    const card = member?.user.bot ? undefined : cardOn(services, message_id);
    if (!card || !counts(services, card, emoji.name)) return undefined;
    const mark = { userId: user_id, emoji: `${emoji.name}${burst ? '!' : ''}` };
    const person = member && { userId: user_id, name: displayName(member.user, member.nick) };
    return onCard(services, message_id, (seen) => [...seen, mark], person);
  }),
  listener(Events.MessageReactionRemove, ({ message_id, user_id, emoji, burst }, services) => {
    const gone = `${emoji.name}${burst ? '!' : ''}`;
    return onCard(services, message_id, (seen) =>
      seen.filter((mark) => mark.userId !== user_id || mark.emoji !== gone),
    );
  }),
  listener(Events.MessageReactionRemoveEmoji, ({ message_id, emoji }, services) =>
    onCard(services, message_id, (seen) => seen.filter((mark) => mark.emoji.replace('!', '') !== emoji.name)),
  ),
  listener(Events.MessageReactionRemoveAll, ({ message_id }, services) => onCard(services, message_id, () => [])),
];
