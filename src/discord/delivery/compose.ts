import { hash } from 'node:crypto';
import type { APIMessage } from 'discord-api-types/v10';
import { type GameEvent, mannerOf } from '../../engine/events.ts';
import type { Source } from '../../engine/rows.ts';
import { seats } from '../../engine/seats.ts';
import type { Seen } from '../../engine/seen.ts';
import type { Owed } from '../../play/outbox.ts';
import { cardsTable } from '../../store/schema/bookkeeping.ts';
import type { Entry } from '../../store/store.ts';
import { read } from '../controls.ts';
import type { Card } from '../kit/card.ts';
import { layout, layoutAsOne, type Message } from '../kit/layout.ts';
import { channel, md } from '../kit/markdown.ts';
import type { Services } from '../services.ts';
import { sealedCard } from '../views/sealed.ts';

export type LiveCard = typeof cardsTable.$inferSelect;
type Fresh = Pick<LiveCard, 'event' | 'type' | 'subject' | 'digest'>;
export type Arrival = Pick<APIMessage, 'id' | 'channel_id'>;

export interface Composed {
  messages: Message[];
  /** Set if the message is a live card. */
  live?: Fresh | undefined;
}

export function recipientOf({ lane }: Owed): string | undefined {
  return lane.startsWith('@') ? lane.slice(1) : undefined;
}

/** A direct message is written for its recipient, a private thread's for whoever spoke, and the rest for anyone. */
export function readerOf(
  { play }: Services,
  owed: Owed,
  event: GameEvent,
  seatId: number | null,
  source: Source,
): Seen {
  const table = play.see(source.campaign, undefined, source);
  const speaker = event.audience !== 'table' && seatId !== null ? table.find(seats, seatId)?.userId : undefined;
  const userId = recipientOf(owed) ?? speaker;
  return userId ? play.see(source.campaign, userId, source) : table;
}

/** Words an owed message from the campaign as it stands. */
export function compose(
  services: Services,
  owed: Owed,
  entry: Pick<Entry, 'events' | 'seatId'>,
  source: Source,
): Composed {
  const { campaign } = source;
  const events = entry.events.filter((_, index) => owed.events.includes(index));
  if (owed.sealedFor !== null) {
    const table = services.play.see(campaign, undefined, source);
    const own = services.play.see(campaign, table.find(seats, owed.sealedFor)?.userId, source);
    // Nobody is pinged to read what no longer applies, such as a nudge in their quiet hours.
    const stale = own.seat && events.every((event) => services.catalog.tell(event, own).length === 0);
    return { messages: stale ? [] : layout(sealedCard(table, owed), campaign.id) };
  }
  const cards: Card[] = [];
  for (const event of events) {
    cards.push(...services.catalog.tell(event, readerOf(services, owed, event, entry.seatId, source)));
  }
  const [event] = events;
  const [card] = cards;
  if (!event || !card) return { messages: [] };

  if (recipientOf(owed)) {
    const from = { lines: [md`-# From ${campaign.name}, in ${channel(campaign.channelId)}`] };
    return { messages: layout([from, ...cards], campaign.id) };
  }
  const message = mannerOf(event).live && event.audience === 'table' && liveMessage(card, campaign.id, owed.entryId);
  if (!message) return { messages: layout(cards, campaign.id) };
  const { subject } = event.data as { subject: number };
  return {
    messages: [message],
    live: { event: entry.events.indexOf(event), type: event.type, subject, digest: digestOf(message) },
  };
}

export function liveMessage(card: Card, campaignId: number, entryId: number): Message | undefined {
  return layoutAsOne(card, campaignId, read.button('Read all', { entryId }));
}

export function digestOf({ body }: Message): string {
  return hash('sha1', JSON.stringify(body.components), 'base64');
}

/** Discord gives a component's number back with the message, which it does not do for a nonce. */
export function markOf({ id }: Owed, part: number): number {
  return 1000 + (id % 31_250_000) * 64 + part;
}

export function marked({ body, files }: Message, owed: Owed, part: number): Message {
  const components = body.components.map((c, index) => (index === 0 ? { id: markOf(owed, part), ...c } : c));
  return { body: { ...body, components }, files };
}

/** Call inside a commit, when one of an owed message's `parts` has arrived. */
export function recordArrival(
  { store, play }: Services,
  owed: Owed,
  message: Arrival,
  part: number,
  parts: number,
  live?: Fresh,
): void {
  const { id, campaignId, entryId } = owed;
  const where = { channelId: message.channel_id, messageId: message.id };
  const stillOwed =
    part + 1 < parts
      ? play.outbox.rows.update({ id }, { sent: part + 1, sendingSince: null, dueAt: play.clock(), failures: 0 })
      : play.outbox.rows.delete({ id });
  const campaign = live && stillOwed ? store.campaign(campaignId) : undefined;
  if (!recipientOf(owed) && owed.sealedFor === null)
    store.journal.update({ campaignId, id: entryId, messageId: null }, where);
  if (!live || !campaign) return;

  const cards = store.records(cardsTable);
  cards.update({ campaignId, subject: live.subject, type: live.type }, { stage: 'replaced' });
  cards.insert({ ...where, ...live, campaignId, entryId, stage: 'new' });
  play.outbox.oweRefresh(campaign, play.clock());
}
