import { sql } from 'drizzle-orm';
import { check, index, integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import { type Aid, aids, type Stance } from '../../games/post-self/aids.ts';
import { dangers } from '../../games/post-self/dangers.ts';
import { debts } from '../../games/post-self/debts.ts';
import { companions, MAX_LEVERAGE, type Prompting, shifts, tracks } from '../../games/post-self/leverage.ts';
import type { Stat, Strategy } from '../../games/post-self/stats.ts';
import { type Feat, type Hand, tests, type Weight } from '../../games/post-self/tests.ts';
import { between, flag, keeps, key, ofCampaign, openIndex, refers } from '../columns.ts';
import { sheetsTable, sheetTables } from './post-self-sheets.ts';
import { charactersTable, seatsTable } from './table.ts';

export const testsTable = sqliteTable(
  'tests',
  {
    ...ofCampaign(),
    characterId: integer('character_id').notNull(),
    seatId: integer('seat_id').notNull(),
    requestId: integer('request_id'),
    secret: flag('secret'),
    threadId: text('thread_id'),
    stakesId: integer('stakes_id'),
    stat: text('stat').$type<Stat>(),
    rating: integer('rating').notNull(),
    feat: text('feat').$type<Feat>(),
    strategy: text('strategy').$type<Strategy>().notNull(),
    modifier: integer('modifier').notNull(),
    extra: integer('extra').notNull(),
    forward: flag('forward'),
    hands: text('hands', { mode: 'json' }).$type<readonly Hand[]>().notNull(),
    faces: text('faces', { mode: 'json' }).$type<readonly number[]>(),
    owes: text('owes').$type<Weight>(),
    // No foreign key, since a test is saved before the debt that it begins.
    debtId: integer('debt_id'),
    prompted: flag('prompted'),
    charged: flag('charged'),
    closed: flag('closed'),
  },
  (t) => [
    key(t),
    refers(t, t.characterId, sheetsTable),
    refers(t, t.seatId, seatsTable),
    // Every roll opens one test and closes another, and an index of the open ones alone stays on a few pages.
    // A sheet is never deleted while it has tests, so their foreign key needs no index.
    index('tests_open').on(t.campaignId, t.id).where(sql`closed = 0`),
  ],
);

export const debtsTable = sqliteTable(
  'debts',
  {
    ...ofCampaign(),
    characterId: integer('character_id').notNull(),
    seatId: integer('seat_id').notNull(),
    secret: flag('secret'),
    regular: integer('regular').notNull(),
    hard: integer('hard').notNull(),
    countsUpTo: integer('last_test_id'),
    closed: flag('closed'),
  },
  (t) => [
    key(t),
    refers(t, t.characterId, sheetsTable),
    refers(t, t.seatId, seatsTable),
    openIndex('debts', t),
    index('debts_character').on(t.campaignId, t.characterId),
    check('debts_counts', sql`${t.regular} >= 0 and ${t.hard} >= 0`),
  ],
);

export const aidsTable = sqliteTable(
  'aids',
  {
    ...ofCampaign(),
    helperId: integer('helper_id').notNull(),
    seatId: integer('seat_id').notNull(),
    targetId: integer('target_id').notNull(),
    testId: integer('test_id'),
    stance: text('stance').$type<Stance>().notNull(),
    stage: text('stage').$type<Aid['stage']>().notNull(),
    costId: integer('cost_id'),
    closed: flag('closed'),
  },
  (t) => [
    key(t),
    refers(t, t.helperId, sheetsTable),
    refers(t, t.seatId, seatsTable),
    refers(t, t.targetId, charactersTable),
    refers(t, t.testId, testsTable),
    openIndex('aids', t),
    index('aids_helper').on(t.campaignId, t.helperId),
    index('aids_target').on(t.campaignId, t.targetId),
    uniqueIndex('aids_one_try').on(t.campaignId, t.testId, t.helperId),
  ],
);

export const tracksTable = sqliteTable(
  'leverage_tracks',
  {
    ...ofCampaign(),
    fromId: integer('from_id').notNull(),
    toId: integer('to_id').notNull(),
    score: integer('score').notNull(),
  },
  (t) => [
    key(t),
    refers(t, t.fromId, sheetsTable),
    refers(t, t.toId, charactersTable),
    uniqueIndex('leverage_tracks_pair').on(t.campaignId, t.fromId, t.toId),
    between('leverage_tracks_score', t.score, -MAX_LEVERAGE, MAX_LEVERAGE),
  ],
);

export const shiftsTable = sqliteTable(
  'leverage_shifts',
  {
    ...ofCampaign(),
    fromId: integer('from_id').notNull(),
    toId: integer('to_id').notNull(),
    was: integer('was').notNull(),
    score: integer('score').notNull(),
    byMc: flag('by_mc'),
    at: integer('at').notNull(),
    post: text('post', { mode: 'json' }).$type<Prompting>(),
    noteId: integer('note_id'),
    closed: flag('closed'),
  },
  (t) => [
    key(t),
    refers(t, t.fromId, sheetsTable),
    refers(t, t.toId, charactersTable),
    openIndex('leverage_shifts', t),
    index('leverage_shifts_to').on(t.campaignId, t.toId, t.id),
    index('leverage_shifts_pair').on(t.campaignId, t.fromId, t.toId, t.closed, t.id),
  ],
);

export const companionsTable = sqliteTable('companions', ofCampaign(), (t) => [
  key(t),
  refers(t, t.id, charactersTable),
]);

export const dangersTable = sqliteTable(
  'dangers',
  {
    ...ofCampaign(),
    nameId: integer('name_id').notNull(),
    ambitionId: integer('ambition_id').notNull(),
    moveIds: text('move_ids', { mode: 'json' }).$type<readonly number[]>().notNull(),
    closed: flag('closed'),
  },
  (t) => [key(t), openIndex('dangers', t)],
);

export const postSelfTables = [
  ...sheetTables,
  keeps(tests, testsTable),
  keeps(debts, debtsTable),
  keeps(aids, aidsTable),
  keeps(tracks, tracksTable),
  keeps(shifts, shiftsTable),
  keeps(companions, companionsTable),
  keeps(dangers, dangersTable),
];
