import { sql } from 'drizzle-orm';
import { check, integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import { forks, type Memories } from '../../games/post-self/clades.ts';
import { MAX_COUNT, purses } from '../../games/post-self/counters.ts';
import { playerMoves } from '../../games/post-self/player-moves.ts';
import { FULL_SANITY, sheets, statLocks } from '../../games/post-self/sheets.ts';
import type { Stat, Strategy } from '../../games/post-self/stats.ts';
import { SECRET_SLOT, virtueCards } from '../../games/post-self/virtues.ts';
import { between, flag, keeps, key, ofCampaign, refers } from '../columns.ts';
import { charactersTable, seatsTable } from './table.ts';

export const sheetsTable = sqliteTable(
  'sheets',
  {
    ...ofCampaign(),
    descriptionId: integer('description_id'),
    strong: text('strong').$type<Stat>(),
    even: text('even').$type<Stat>(),
    weak: text('weak').$type<Stat>(),
    strategy: text('strategy').$type<Strategy>().notNull(),
    sanityLost: integer('sanity_lost').notNull(),
    reputation: integer('reputation').notNull(),
    xp: integer('xp').notNull(),
    movesBought: integer('moves_bought').notNull(),
    forward: flag('forward'),
    overflowing: flag('overflowing'),
    takenOut: flag('taken_out'),
  },
  (t) => [
    key(t),
    refers(t, t.id, charactersTable),
    check('sheets_spread', sql`${t.strong} <> ${t.even} and ${t.even} <> ${t.weak} and ${t.weak} <> ${t.strong}`),
    between('sheets_sanity', t.sanityLost, 0, FULL_SANITY + 1),
    between('sheets_reputation', t.reputation, 0, MAX_COUNT),
    between('sheets_xp', t.xp, 0, MAX_COUNT),
  ],
);

export const statLocksTable = sqliteTable(
  'stat_locks',
  { ...ofCampaign(), seatId: integer('seat_id').notNull() },
  (t) => [key(t), refers(t, t.id, sheetsTable), refers(t, t.seatId, seatsTable)],
);

export const virtueCardsTable = sqliteTable(
  'virtue_cards',
  {
    ...ofCampaign(),
    characterId: integer('character_id').notNull(),
    seatId: integer('seat_id').notNull(),
    slot: integer('slot').notNull(),
    faceUp: flag('face_up'),
    shownTo: integer('shown_to'),
    nameId: integer('name_id').notNull(),
    suitsId: integer('suits_id'),
    gratesId: integer('grates_id'),
  },
  (t) => [
    key(t),
    refers(t, t.characterId, sheetsTable),
    refers(t, t.seatId, seatsTable),
    refers(t, t.shownTo, seatsTable),
    uniqueIndex('virtue_cards_slot').on(t.campaignId, t.characterId, t.slot),
    between('virtue_cards_three', t.slot, 0, SECRET_SLOT),
  ],
);

export const pursesTable = sqliteTable(
  'purses',
  {
    ...ofCampaign(),
    characterId: integer('character_id').notNull(),
    nameId: integer('name_id').notNull(),
    count: integer('count').notNull(),
  },
  (t) => [key(t), refers(t, t.characterId, sheetsTable), between('purses_count', t.count, 1, MAX_COUNT)],
);

export const playerMovesTable = sqliteTable(
  'player_moves',
  { ...ofCampaign(), characterId: integer('character_id').notNull(), textId: integer('text_id').notNull() },
  (t) => [key(t), refers(t, t.characterId, sheetsTable)],
);

export const forksTable = sqliteTable(
  'forks',
  {
    ...ofCampaign(),
    rootId: integer('root_id').notNull(),
    parentId: integer('parent_id').notNull(),
    purposeId: integer('purpose_id').notNull(),
    kept: text('kept').$type<Memories>(),
  },
  (t) => [
    key(t),
    refers(t, t.id, charactersTable),
    refers(t, t.rootId, sheetsTable),
    refers(t, t.parentId, charactersTable),
  ],
);

export const sheetTables = [
  keeps(sheets, sheetsTable),
  keeps(statLocks, statLocksTable),
  keeps(virtueCards, virtueCardsTable),
  keeps(purses, pursesTable),
  keeps(playerMoves, playerMovesTable),
  keeps(forks, forksTable),
];
