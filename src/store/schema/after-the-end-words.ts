import { integer, type SQLiteTable, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import { ballots, type EndWords, endWords, piles } from '../../games/after-the-end/words.ts';
import { keeps, key, ofCampaign, refers } from '../columns.ts';
import { seatsTable } from './table.ts';

export const endWordsTable = sqliteTable(
  'end_words',
  {
    ...ofCampaign(),
    stage: text('stage').$type<EndWords['stage']>().notNull(),
    round: integer('round').notNull(),
    done: text('done', { mode: 'json' }).$type<number[]>().notNull(),
    givers: text('givers', { mode: 'json' }).$type<number[]>().notNull(),
    drawn: text('drawn', { mode: 'json' }).$type<string[]>().notNull(),
    counts: text('counts', { mode: 'json' }).$type<number[]>().notNull(),
    chosen: text('chosen', { mode: 'json' }).$type<string[]>().notNull(),
    tied: text('tied', { mode: 'json' }).$type<string[]>().notNull(),
  },
  (t) => [key(t), uniqueIndex('end_words_one').on(t.campaignId)],
);

export const pilesTable = sqliteTable(
  'word_piles',
  { ...ofCampaign(), words: text('words', { mode: 'json' }).$type<string[]>().notNull() },
  (t) => [key(t), uniqueIndex('word_piles_one').on(t.campaignId)],
);

export const ballotsTable = sqliteTable(
  'word_ballots',
  {
    ...ofCampaign(),
    seatId: integer('seat_id').notNull(),
    picks: text('picks', { mode: 'json' }).$type<number[]>().notNull(),
  },
  (t) => [key(t), refers(t, t.seatId, seatsTable), uniqueIndex('word_ballots_one').on(t.campaignId, t.seatId)],
);

export const wordTables: SQLiteTable[] = [
  keeps(endWords, endWordsTable),
  keeps(piles, pilesTable),
  keeps(ballots, ballotsTable),
];
