import { RESTJSONErrorCodes as Code, GatewayDispatchEvents as Events, Routes } from 'discord-api-types/v10';
import { reactions } from '../../engine/reactions.ts';
import type { Source } from '../../engine/rows.ts';
import type { Seen } from '../../engine/seen.ts';
import type { Owed } from '../../play/outbox.ts';
import { cardsTable } from '../../store/schema/bookkeeping.ts';
import { codeOf, unlessRefused } from '../api.ts';
import type { Context } from '../context.ts';
import type { Message } from '../kit/layout.ts';
import { listener, type Part } from '../kit/parts.ts';
import { takenBackCard } from '../record/taken-back.ts';
import type { Services } from '../services.ts';
import { digestOf, type LiveCard, liveMessage } from './compose.ts';
import { isObstacle } from './setbacks.ts';

export function cardOn({ store }: Services, messageId: string): LiveCard | undefined {
  return store.records(cardsTable).where({ messageId })[0];
}

export function unsettledCards({ store }: Services, campaignId: number): LiveCard[] {
  return store.records(cardsTable).query("where campaign_id = ? and stage <> 'settled'", campaignId);
}

interface Drawing {
  message: Message;
  settled: boolean;
}

function draw(services: Services, card: LiveCard, seen: Seen): Drawing {
  const entry = services.store.entry(card.campaignId, card.entryId);
  const event = entry?.undo === 'done' ? undefined : entry?.events[card.event];
  const [drawn = takenBackCard(services, card, entry, seen)] = event ? services.catalog.tell(event, seen) : [];
  const over = seen.campaign.phase === 'ended';
  const message = liveMessage(
    over ? { ...drawn, next: false, buttons: [], selects: [] } : drawn,
    card.campaignId,
    card.entryId,
  );
  if (!message) throw new Error(`The ${card.type} card is empty`);
  message.body.allowed_mentions.users = [];
  return { message, settled: over || drawn.settled === true };
}

export function isSettled(services: Services, card: LiveCard, source: Source): boolean {
  return draw(services, card, services.play.see(source.campaign, undefined, source)).settled;
}

/** Answers a press on a live card by redrawing it, which saves a call. Says whether it was one. */
export async function redrawInPlace({ services, interaction, responder, seen }: Context): Promise<boolean> {
  const card = interaction.message && cardOn(services, interaction.message.id);
  if (!card) return false;
  const { message } = draw(services, card, seen.forTable());
  const digest = (await responder.inPlace(message)) ? digestOf(message) : '';
  const { store, play } = services;
  const remember = (): void => {
    store.records(cardsTable).update({ messageId: card.messageId }, { digest });
    // Two quick presses can land in either order, so the last word goes to a refresh.
    if (store.campaign(card.campaignId)) play.outbox.oweRefresh(seen.campaign, play.clock());
  };
  services.inBackground(store.commits.lazily(remember));
  return true;
}

type Redrawn = Drawing & Pick<LiveCard, 'digest'>;

/** A card that has been replaced has no drawing. */
interface Stale {
  card: LiveCard;
  drawing?: Redrawn;
}

/** Stops at the first card that needs a call, since the game may move during it. */
function takeUpToStale(services: Services, campaignId: number, cards: LiveCard[]): Stale | undefined {
  const campaign = services.store.campaign(campaignId);
  if (!campaign) return undefined;
  const seen = services.play.see(campaign);
  for (let card = cards.shift(); card; card = cards.shift()) {
    if (card.stage === 'replaced') return { card };
    const { message, settled } = draw(services, card, seen);
    const digest = digestOf(message);
    if (card.stage === 'new' || settled || digest !== card.digest)
      return { card, drawing: { message, settled, digest } };
  }
  return undefined;
}

/** Brings all of a campaign's live cards up to date, calling Discord only for those that differ. */
export async function refreshCards(services: Services, { id, campaignId, sent }: Owed): Promise<void> {
  const { store, play } = services;
  const cards = unsettledCards(services, campaignId);
  const next = (): Stale | undefined => store.atOneMoment(() => takeUpToStale(services, campaignId, cards));
  for (let stale = next(); stale; stale = next()) {
    const { card, drawing } = stale;
    try {
      await (drawing ? refreshCard(services, card, drawing) : removeCard(services, card));
    } catch (error) {
      const code = codeOf(error);
      const home = store.campaign(campaignId)?.channelId === card.channelId;
      if (code === Code.UnknownMessage || code === Code.UnknownChannel) await cardDeleted(services, card.messageId);
      // A card that is stuck in a locked thread, or whose text Discord will not have, must not hold up the others.
      else if (code === undefined || (home && isObstacle(code))) throw error;
      else services.log.warn({ campaignId, code }, 'A card could not be redrawn');
    }
  }
  await store.commits.lazily(() => play.outbox.rows.delete({ id, sent }));
}

async function removeCard({ store, api }: Services, { channelId, messageId }: LiveCard): Promise<void> {
  await unlessRefused(api.call('delete', Routes.channelMessage(channelId, messageId)));
  await store.commits.now(() => store.records(cardsTable).delete({ messageId }));
}

async function refreshCard(services: Services, card: LiveCard, { message, digest, settled }: Redrawn): Promise<void> {
  const { store, api, catalog } = services;
  const { channelId, messageId, campaignId, subject } = card;
  const route = Routes.channelMessage(channelId, messageId);
  if (digest !== card.digest) await reopening(services, channelId, () => api.call('patch', route, message));
  const { pinned, reactions: seeds = [] } = catalog.tellingOf(card);
  if (card.stage === 'new' && !settled) {
    if (pinned) await unlessRefused(api.call('put', Routes.channelMessagesPin(channelId, messageId)));
    for (const emoji of seeds) {
      await unlessRefused(
        api.call('put', Routes.channelMessageOwnReaction(channelId, messageId, encodeURIComponent(emoji))),
      );
    }
  }

  const stage = settled ? 'settled' : 'live';
  const remember = (): void => {
    store.records(cardsTable).update({ messageId, stage: card.stage }, { digest, stage });
    if (settled && seeds.length > 0) store.clear(reactions, campaignId, { subject });
  };
  // If a crash loses a digest, that costs only one more edit.
  if (stage === card.stage) services.inBackground(store.commits.lazily(remember));
  else await store.commits.now(remember, { repeatable: true });
}

/** Discord refuses an edit in an archived thread, so that is reopened and the edit made again. */
export function reopening<T>({ api }: Services, channelId: string, patch: () => Promise<T>): Promise<T> {
  return patch().catch(async (error) => {
    if (codeOf(error) !== Code.InvalidActionOnArchivedThread) throw error;
    await api.call('patch', Routes.channel(channelId), { body: { archived: false } });
    return patch();
  });
}

/** A card that is still wanted is posted again. */
function cardDeleted(services: Services, messageId: string): Promise<void> | undefined {
  if (!cardOn(services, messageId)) return undefined;
  const { store, play } = services;
  return play.commit(() => {
    const card = cardOn(services, messageId);
    const campaign = card && store.campaign(card.campaignId);
    if (!card || !campaign) return;
    store.records(cardsTable).delete({ messageId });
    if (card.stage === 'replaced' || isSettled(services, card, store.source(campaign))) return;
    // Its reactions went with it, but nobody took them back.
    store.clear(reactions, campaign.id, { subject: card.subject });
    const parcel = { lane: campaign.channelId, events: [card.event], patient: false, quick: false };
    play.outbox.owe(campaign.id, card.entryId, parcel, play.clock(), false);
  });
}

export const deletionListeners: Part[] = [
  listener(Events.MessageDelete, ({ id }, services) => cardDeleted(services, id)),
  listener(Events.MessageDeleteBulk, ({ ids }, services) => Promise.all(ids.map((id) => cardDeleted(services, id)))),
];
