import { sql } from 'drizzle-orm';
import { check, index, integer, type SQLiteTable, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import { type Sheet, type StandingStance, sheets } from '../../games/after-the-end/crew.ts';
import { synonyms } from '../../games/after-the-end/prompts.ts';
import { type Post, posts, type Ship, ships } from '../../games/after-the-end/ship.ts';
import { type Finding, searches } from '../../games/after-the-end/stores.ts';
import { between, flag, keeps, key, ofCampaign, openIndex, refers } from '../columns.ts';
import { conflictTables } from './after-the-end-conflicts.ts';
import { wordTables } from './after-the-end-words.ts';
import { charactersTable } from './table.ts';

export const crewTable = sqliteTable(
  'crew',
  {
    ...ofCampaign(),
    characterId: integer('character_id').notNull(),
    work: integer('work').notNull(),
    loss: integer('loss').notNull(),
    drive: integer('drive').notNull(),
    theory: integer('theory').notNull(),
    mind: integer('mind').notNull(),
    body: integer('body').notNull(),
    spirit: integer('spirit').notNull(),
    workId: integer('work_id'),
    lossId: integer('loss_id'),
    driveId: integer('drive_id'),
    theoryId: integer('theory_id'),
    gearId: integer('gear_id'),
    theoryShared: flag('theory_shared'),
    injuries: integer('injuries').notNull(),
    dying: flag('dying'),
    rolls: integer('rolls').notNull(),
    wish: text('wish', { mode: 'json' }).$type<Sheet['wish']>(),
    standingStance: text('standing_stance').$type<StandingStance>(),
    deputyId: integer('deputy_id'),
  },
  (t) => [
    key(t),
    refers(t, t.characterId, charactersTable),
    refers(t, t.deputyId, charactersTable),
    uniqueIndex('crew_character').on(t.campaignId, t.characterId),
    // Bits 1 to 4, each set once.
    check('crew_answers', sql`((1 << work) | (1 << loss) | (1 << drive) | (1 << theory)) = 30`),
    check('crew_ratings', sql`mind + body + spirit = 0 and max(abs(mind), abs(body), abs(spirit)) <= 4`),
    check('crew_injuries', sql`injuries >= 0`),
  ],
);

export const shipsTable = sqliteTable(
  'ships',
  {
    ...ofCampaign(),
    stage: text('stage').$type<Ship['stage']>().notNull(),
    name: text('name').notNull(),
    type: text('type').$type<Ship['type']>().notNull(),
    size: text('size').$type<Ship['size']>().notNull(),
    elaborationId: integer('elaboration_id'),
    layoutId: integer('layout_id'),
    version: integer('version').notNull(),
    approvals: text('approvals', { mode: 'json' }).$type<number[]>().notNull(),
    lightLoad: flag('light_load'),
  },
  (t) => [key(t), uniqueIndex('ships_one').on(t.campaignId)],
);

export const shipPostsTable = sqliteTable(
  'ship_posts',
  {
    ...ofCampaign(),
    name: text('name').$type<Post['name']>().notNull(),
    rating: integer('rating').notNull(),
    spared: integer('spared').notNull(),
    damage: integer('damage').notNull(),
    failed: flag('failed'),
    holderId: integer('holder_id'),
    actingId: integer('acting_id'),
    claimantId: integer('claimant_id'),
  },
  (t) => [
    key(t),
    ...[t.holderId, t.actingId, t.claimantId].map((column) => refers(t, column, charactersTable)),
    uniqueIndex('ship_posts_name').on(t.campaignId, t.name),
    check('ship_posts_station', sql`name = 'Command' or (rating >= 1 and spared >= 0 and rating + spared <= 6)`),
    check('ship_posts_command', sql`name <> 'Command' or (rating = 0 and damage = 0 and not failed)`),
    check('ship_posts_damage', sql`damage >= 0`),
  ],
);

export const searchesTable = sqliteTable(
  'store_searches',
  {
    ...ofCampaign(),
    characterId: integer('character_id').notNull(),
    thingId: integer('thing_id').notNull(),
    digest: text('digest').notNull(),
    earlier: text('earlier').$type<Finding>(),
    finding: text('finding').$type<Finding>(),
    closed: flag('closed'),
  },
  (t) => [
    key(t),
    refers(t, t.characterId, charactersTable),
    openIndex('store_searches', t),
    index('store_searches_character').on(t.campaignId, t.characterId),
    index('store_searches_repeat').on(t.campaignId, t.closed, t.digest, t.finding, t.id),
  ],
);

export const synonymsTable = sqliteTable(
  'end_word_synonyms',
  { ...ofCampaign(), place: integer('place').notNull(), textId: integer('text_id') },
  (t) => [
    key(t),
    uniqueIndex('end_word_synonyms_one').on(t.campaignId, t.place),
    between('synonyms_place', t.place, 0, 2),
  ],
);

export const afterTheEndTables: SQLiteTable[] = [
  ...wordTables,
  keeps(synonyms, synonymsTable),
  keeps(sheets, crewTable),
  keeps(ships, shipsTable),
  keeps(posts, shipPostsTable),
  keeps(searches, searchesTable),
  ...conflictTables,
];
