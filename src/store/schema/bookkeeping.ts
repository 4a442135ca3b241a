import { sql } from 'drizzle-orm';
import { index, integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import type { GameEvent } from '../../engine/events.ts';
import type { Values } from '../../engine/rows.ts';
import { flag, key, ofCampaign } from '../columns.ts';

/** A row that a move touched. `before` is kept only if the move can be undone, or was the GM's narration. */
export interface Touch {
  table: string;
  id: number;
  how: 'insert' | 'update' | 'delete';
  columns?: string[];
  before?: Values;
  /** Once the move is undone: the row as it had left it, so that its record still reads as it did. */
  left?: Values;
}

/** A public message that a move's own interaction is carrying. It takes this id if the outbox has to take over. */
export interface ResponseNote {
  id: number;
  lane: string;
  events: number[];
}

export const journalTable = sqliteTable(
  'journal',
  {
    ...ofCampaign(),
    at: integer('at').notNull(),
    name: text('name').notNull(),
    seatId: integer('seat_id'),
    /** The id of the interaction or message that made the move. */
    causeId: text('cause_id'),
    events: text('events', { mode: 'json' }).$type<GameEvent[]>().notNull(),
    faces: text('faces', { mode: 'json' }).$type<number[]>().notNull(),
    touches: text('touches', { mode: 'json' }).$type<Touch[]>().notNull(),
    undo: text('undo').$type<'possible' | 'never' | 'done'>().notNull(),
    /** On talk and housekeeping, the last entry that changed the game, or 0. /undo leaps there. */
    lastMoveId: integer('last_move_id'),
    /** Until Discord is known to have it. */
    response: text('response', { mode: 'json' }).$type<ResponseNote>(),
    /** Where the table first heard of it. */
    channelId: text('channel_id'),
    messageId: text('message_id'),
  },
  (t) => [
    key(t),
    uniqueIndex('journal_cause').on(t.causeId),
    index('journal_responding').on(t.campaignId, t.id).where(sql`response is not null`),
  ],
);

export const outboxTable = sqliteTable(
  'outbox',
  {
    // Never reused, because it marks the message that it becomes.
    id: integer('id').primaryKey({ autoIncrement: true }),
    campaignId: ofCampaign().campaignId,
    /** A channel's id, or `@` and a user's id. Each lane is sent in order. */
    lane: text('lane').notNull(),
    /** 0 results, 1 nudges, 2 a refresh of the campaign's live cards. */
    priority: integer('priority').notNull(),
    entryId: integer('entry_id').notNull(),
    /** Which of the entry's events. */
    events: text('events', { mode: 'json' }).$type<number[]>().notNull(),
    /** Posts a Read button for this seat (0: anyone) in place of the events themselves. */
    sealedFor: integer('sealed_for'),
    /** Null while an interaction is sending it to its own caller. */
    dueAt: integer('due_at'),
    /** Set before a send, so that after a crash or an unclear answer the channel is searched first. */
    sendingSince: integer('sending_since'),
    /** How many of its messages have arrived. */
    sent: integer('sent').notNull(),
    failures: integer('failures').notNull(),
  },
  (t) => [
    index('outbox_order').on(t.priority, t.id).where(sql`due_at is not null`),
    index('outbox_lane').on(t.lane, t.priority, t.id),
    index('outbox_campaign').on(t.campaignId, t.failures),
    uniqueIndex('outbox_one_refresh').on(t.campaignId).where(sql`priority = 2`),
  ],
);

/** Messages that are redrawn as the game moves. */
export const cardsTable = sqliteTable(
  'cards',
  {
    messageId: text('message_id').primaryKey(),
    channelId: text('channel_id').notNull(),
    campaignId: ofCampaign().campaignId,
    entryId: integer('entry_id').notNull(),
    event: integer('event').notNull(),
    type: text('type').notNull(),
    subject: integer('subject').notNull(),
    /** Of what it shows now, so that an unchanged card costs no call. */
    digest: text('digest').notNull(),
    /** `new` has yet to be pinned or given its reactions; `replaced` has yet to be deleted. */
    stage: text('stage').$type<'new' | 'live' | 'replaced' | 'settled'>().notNull(),
  },
  (t) => [
    index('cards_subject').on(t.campaignId, t.subject),
    index('cards_unsettled').on(t.campaignId).where(sql`stage <> 'settled'`),
  ],
);

/** What someone typed into a form that was refused, until they fix it. */
export const refusedFormsTable = sqliteTable(
  'refused_forms',
  {
    campaignId: ofCampaign().campaignId,
    userId: text('user_id').notNull(),
    form: text('form').notNull(),
    typed: text('typed', { mode: 'json' }).$type<Record<string, string[]>>().notNull(),
  },
  (t) => [
    uniqueIndex('refused_forms_one').on(t.campaignId, t.userId, t.form),
    index('refused_forms_user').on(t.userId),
  ],
);

/** A person's own settings, for all their campaigns. */
export const peopleTable = sqliteTable('people', {
  userId: text('user_id').primaryKey(),
  timeZone: text('time_zone'),
  /** Minutes after midnight. */
  quietFrom: integer('quiet_from'),
  quietTo: integer('quiet_to'),
  nudgeByDm: flag('nudge_by_dm'),
});

/** Small facts about the bot itself. */
export const factsTable = sqliteTable('facts', {
  name: text('name').primaryKey(),
  value: text('value').notNull(),
});
