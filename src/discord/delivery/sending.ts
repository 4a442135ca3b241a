import { type APIChannel, type APIMessage, Routes } from 'discord-api-types/v10';
import type { Seen } from '../../engine/seen.ts';
import type { Owed } from '../../play/outbox.ts';
import { idBefore, messagesAfter } from '../channel-history.ts';
import type { Message } from '../kit/layout.ts';
import type { Services } from '../services.ts';
import { type Composed, compose, marked, markOf, readerOf, recipientOf, recordArrival } from './compose.ts';

/** What a courier has to work with. */
export interface Errand {
  services: Services;
  owed: Owed;
  channelId: string;
  seen: Seen;
}

/** One message to send. A courier gives the same list each time it is asked, so that a retry can go on from `sent`. */
export interface Sending {
  send(): Promise<APIMessage>;
  /** Whether a message in the channel is this one, from an attempt whose outcome was unknown. */
  is(message: APIMessage): boolean;
  /** Runs inside the commit that records its arrival. */
  arrived?(message: APIMessage): void;
}

/** One of an errand's messages, sent as the bot. */
export function asBot({ services, owed, channelId }: Errand, message: Message, part: number): Sending {
  const { body, files } = marked(message, owed, part);
  // The time tells this send from one that had the same number before a backup was restored.
  const once = {
    nonce: `${markOf(owed, part)}.${(owed.sendingSince ?? services.play.clock()).toString(36)}`,
    enforce_nonce: true,
  };
  return {
    send: () => services.api.call('post', Routes.channelMessages(channelId), { body: { ...body, ...once }, files }),
    is: ({ author, components }) => author.bot === true && components?.[0]?.id === markOf(owed, part),
  };
}

/** Sends what remains of an owed message. It throws if Discord does, and the row keeps its place. */
export async function sendOwed(services: Services, row: Owed): Promise<void> {
  const { store, play, api, catalog } = services;
  const { commits } = store;
  const { rows } = play.outbox;
  const recipient = recipientOf(row);
  const channelId = recipient
    ? (await api.call<APIChannel>('post', Routes.userChannels(), { body: { recipient_id: recipient } })).id
    : row.lane;
  // If the bot may not look, sending twice is better than never.
  const earlier = row.sendingSince === null ? [] : await messagesAfter(api, channelId, idBefore(row.sendingSince));
  const owed = { ...row, sendingSince: row.sendingSince ?? play.clock() };

  const campaign = store.campaign(owed.campaignId);
  const entry = store.entry(owed.campaignId, owed.entryId);
  const event = entry?.events[owed.events[0] ?? 0];
  let sendings: Sending[] = [];
  let composed: Composed | undefined;
  if (campaign && entry && event && entry.undo !== 'done') {
    const errand = {
      services,
      owed,
      channelId,
      seen: readerOf(services, owed, event, entry.seatId, store.source(campaign)),
    };
    const { courier } = catalog.tellingOf(event);
    const carried = courier && owed.sealedFor === null ? await courier(event.data, errand) : undefined;
    composed = carried ? undefined : compose(services, owed, entry, store.source(campaign));
    sendings = carried ?? composed?.messages.map((message, part) => asBot(errand, message, part)) ?? [];
  }
  if (sendings.length <= owed.sent) return void (await commits.now(() => rows.delete({ id: owed.id })));

  for (const [part, sending] of sendings.entries()) {
    if (part < owed.sent) continue;
    const found = part === owed.sent ? earlier.find((message) => sending.is(message)) : undefined;
    if (!found && !(await commits.now(() => rows.update({ id: owed.id }, { sendingSince: owed.sendingSince })))) return;
    const message = found ?? (await sending.send());
    // A card that is found again may be out of date, and may have gathered reactions.
    const live = composed?.live && (found ? { ...composed.live, digest: '' } : composed.live);
    await commits.now(() => {
      recordArrival(services, owed, message, part, sendings.length, live);
      if (store.campaign(owed.campaignId)) sending.arrived?.(message);
    });
    if (found && live) services.missed.markUnread([owed.campaignId]);
  }
}
