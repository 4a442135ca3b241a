import { customType, index, integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import type { Audience } from '../../engine/audience.ts';
import { type Character, characters } from '../../engine/characters.ts';
import { type Image, imageBytes, images } from '../../engine/images.ts';
import { prose } from '../../engine/prose.ts';
import { reactions } from '../../engine/reactions.ts';
import { type Seat, seats } from '../../engine/seats.ts';
import { waits } from '../../engine/waits.ts';
import { flag, keeps, key, ofCampaign, openIndex, refers } from '../columns.ts';

const bytes = customType<{ data: Uint8Array }>({ dataType: () => 'blob' });

export const seatsTable = sqliteTable(
  'seats',
  {
    ...ofCampaign(),
    userId: text('user_id').notNull(),
    name: text('name').notNull(),
    role: text('role').$type<Seat['role']>().notNull(),
    standing: text('standing').$type<Seat['standing']>().notNull(),
    spotlight: text('spotlight').$type<NonNullable<Seat['spotlight']>>(),
    awayUntil: integer('away_until'),
    bookmark: integer('last_entry_id').notNull(),
    unansweredNudges: integer('unanswered_nudges').notNull(),
  },
  (t) => [key(t), uniqueIndex('seats_user').on(t.userId, t.campaignId)],
);

export const charactersTable = sqliteTable(
  'characters',
  {
    ...ofCampaign(),
    seatId: integer('seat_id'),
    kind: text('kind').$type<Character['kind']>().notNull(),
    fate: text('fate').$type<Character['fate']>().notNull(),
    name: text('name').notNull(),
    pronouns: text('pronouns').notNull(),
    portraitId: integer('portrait_id'),
    closed: flag('closed'),
  },
  (t) => [
    key(t),
    refers(t, t.seatId, seatsTable),
    openIndex('characters', t),
    index('characters_kind').on(t.campaignId, t.kind, t.closed, t.id),
  ],
);

export const waitsTable = sqliteTable(
  'waits',
  {
    ...ofCampaign(),
    step: text('step').notNull(),
    subject: integer('subject').notNull(),
    seatId: integer('seat_id').notNull(),
    secret: flag('secret'),
    nudgeAt: integer('nudge_at'),
    dueAt: integer('due_at'),
    overdue: flag('overdue'),
  },
  (t) => [key(t), refers(t, t.seatId, seatsTable)],
);

export const proseTable = sqliteTable(
  'prose',
  {
    ...ofCampaign(),
    seatId: integer('seat_id'),
    audience: text('audience', { mode: 'json' }).$type<Audience>().notNull(),
    text: text('text').notNull(),
    closed: flag('closed'),
  },
  (t) => [key(t), refers(t, t.seatId, seatsTable)],
);

export const imagesTable = sqliteTable(
  'images',
  {
    ...ofCampaign(),
    seatId: integer('seat_id').notNull(),
    extension: text('extension').$type<Image['extension']>().notNull(),
    size: integer('size').notNull(),
  },
  (t) => [key(t), refers(t, t.seatId, seatsTable)],
);

export const imageBytesTable = sqliteTable(
  'image_bytes',
  { ...ofCampaign(), closed: flag('closed'), bytes: bytes('bytes').notNull() },
  (t) => [key(t), refers(t, t.id, imagesTable).onDelete('cascade')],
);

export const reactionsTable = sqliteTable(
  'reactions',
  {
    ...ofCampaign(),
    subject: integer('subject').notNull(),
    seatId: integer('seat_id').notNull(),
    emoji: text('emoji').notNull(),
  },
  (t) => [key(t), refers(t, t.seatId, seatsTable)],
);

export const tableTables = [
  keeps(seats, seatsTable),
  keeps(characters, charactersTable),
  keeps(waits, waitsTable),
  keeps(prose, proseTable),
  keeps(images, imagesTable),
  keeps(imageBytes, imageBytesTable),
  keeps(reactions, reactionsTable),
];
