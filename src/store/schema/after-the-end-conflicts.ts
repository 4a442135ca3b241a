import { index, integer, type SQLiteTable, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import {
  type Conflict,
  conflicts,
  orders,
  type Side,
  stances,
  type Tally,
} from '../../games/after-the-end/conflict.ts';
import { between, flag, keeps, key, ofCampaign, openIndex, refers } from '../columns.ts';
import { charactersTable } from './table.ts';

export const conflictsTable = sqliteTable(
  'conflicts',
  {
    ...ofCampaign(),
    batchId: integer('batch_id').notNull(),
    kind: text('kind').$type<Conflict['kind']>().notNull(),
    type: text('type').$type<Conflict['type']>().notNull(),
    post: text('post').$type<NonNullable<Conflict['post']>>(),
    stakesId: integer('stakes_id').notNull(),
    rollerId: integer('roller_id').notNull(),
    stage: text('stage').$type<Conflict['stage']>().notNull(),
    adjustment: integer('adjustment').notNull(),
    reasonId: integer('reason_id'),
    cap: integer('cap').notNull(),
    target: text('target', { mode: 'json' }).$type<Conflict['target']>(),
    approachId: integer('approach_id'),
    claims: text('claims', { mode: 'json' }).$type<Conflict['claims']>().notNull(),
    face: integer('face'),
    terms: text('terms', { mode: 'json' }).$type<Conflict['terms']>().notNull(),
    harm: text('harm', { mode: 'json' }).$type<Conflict['harm']>(),
    followedUp: flag('followed_up'),
    closed: flag('closed'),
  },
  (t) => [
    key(t),
    refers(t, t.rollerId, charactersTable),
    openIndex('conflicts', t),
    index('conflicts_roller').on(t.campaignId, t.rollerId),
    between('conflicts_adjustment', t.adjustment, -3, 3),
    between('conflicts_cap', t.cap, 0, 4),
    between('conflicts_face', t.face, 1, 6),
  ],
);

export const ordersTable = sqliteTable(
  'ship_orders',
  {
    ...ofCampaign(),
    conflictId: integer('conflict_id').notNull(),
    lapsed: flag('lapsed'),
    referred: flag('referred'),
    tally: text('tally', { mode: 'json' }).$type<Tally>().notNull(),
    closed: flag('closed'),
  },
  (t) => [
    key(t),
    refers(t, t.conflictId, conflictsTable),
    openIndex('ship_orders', t),
    index('ship_orders_conflict').on(t.campaignId, t.conflictId),
  ],
);

export const stancesTable = sqliteTable(
  'stances',
  {
    ...ofCampaign(),
    orderId: integer('order_id').notNull(),
    characterId: integer('character_id').notNull(),
    side: text('side').$type<Side>().notNull(),
    emoji: text('emoji').notNull(),
  },
  (t) => [
    key(t),
    refers(t, t.orderId, ordersTable),
    refers(t, t.characterId, charactersTable),
    uniqueIndex('stances_one').on(t.campaignId, t.orderId, t.characterId),
  ],
);

export const conflictTables: SQLiteTable[] = [
  keeps(conflicts, conflictsTable),
  keeps(orders, ordersTable),
  keeps(stances, stancesTable),
];
