import { index, integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import { dossiers } from '../../engine/cast.ts';
import { notes } from '../../engine/notes.ts';
import { type Post, posts } from '../../engine/posts.ts';
import { boundaries } from '../../engine/safety.ts';
import { scenes } from '../../engine/scenes.ts';
import { flag, keeps, key, ofCampaign, openIndex, refers } from '../columns.ts';
import { charactersTable, seatsTable } from './table.ts';

export const dossiersTable = sqliteTable(
  'dossiers',
  { ...ofCampaign(), descriptionId: integer('description_id'), notesId: integer('notes_id') },
  (t) => [key(t), refers(t, t.id, charactersTable).onDelete('cascade')],
);

export const scenesTable = sqliteTable(
  'scenes',
  {
    ...ofCampaign(),
    number: integer('number').notNull(),
    title: text('title').notNull(),
    threadId: text('thread_id'),
    summaryId: integer('summary_id'),
    closed: flag('closed'),
  },
  (t) => [key(t), openIndex('scenes', t)],
);

export const postsTable = sqliteTable(
  'posts',
  {
    ...ofCampaign(),
    seatId: integer('seat_id').notNull(),
    speakerId: integer('speaker_id'),
    kind: text('kind').$type<Post['kind']>().notNull(),
    number: integer('number'),
    sceneId: integer('scene_id'),
    textId: integer('text_id'),
    state: text('state').$type<Post['state']>().notNull(),
    closed: flag('closed'),
  },
  (t) => [
    key(t),
    refers(t, t.seatId, seatsTable),
    refers(t, t.speakerId, charactersTable),
    index('posts_kind').on(t.campaignId, t.kind, t.id),
    index('posts_speaker').on(t.campaignId, t.speakerId, t.id),
  ],
);

export const notesTable = sqliteTable(
  'notes',
  { ...ofCampaign(), seatId: integer('seat_id').notNull(), textId: integer('text_id').notNull() },
  (t) => [key(t), refers(t, t.seatId, seatsTable)],
);

export const boundariesTable = sqliteTable(
  'boundaries',
  {
    ...ofCampaign(),
    lines: text('lines', { mode: 'json' }).$type<string[]>().notNull(),
    veils: text('veils', { mode: 'json' }).$type<string[]>().notNull(),
  },
  (t) => [key(t), uniqueIndex('boundaries_one').on(t.campaignId)],
);

/** The Discord messages that show a post or a portrait. They are no part of the game's state. */
export const showingsTable = sqliteTable(
  'showings',
  {
    messageId: text('message_id').primaryKey(),
    channelId: text('channel_id').notNull(),
    campaignId: ofCampaign().campaignId,
    /** The post's id, or the image's. */
    subject: integer('subject').notNull(),
    /** Which of a long post's messages, or -1 for one that is being taken down. */
    part: integer('part').notNull(),
    /** Set if a webhook sent it. */
    webhookId: text('webhook_id'),
    /** Set for a portrait. */
    url: text('url'),
  },
  (t) => [index('showings_subject').on(t.campaignId, t.subject, t.part)],
);

export const voiceTables = [
  keeps(dossiers, dossiersTable),
  keeps(scenes, scenesTable),
  keeps(posts, postsTable),
  keeps(notes, notesTable),
  keeps(boundaries, boundariesTable),
];
