import { sql } from 'drizzle-orm';
import { index, integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import type { Campaign } from '../../engine/campaign.ts';

export const campaigns = sqliteTable(
  'campaigns',
  {
    // Never reused, so that a deleted campaign's buttons cannot reach another.
    id: integer('id').primaryKey({ autoIncrement: true }),
    guildId: text('guild_id').notNull(),
    channelId: text('channel_id').notNull(),
    game: text('game').notNull(),
    name: text('name').notNull(),
    phase: text('phase').$type<Campaign['phase']>().notNull(),
    pace: integer('pace'),
    pausedAt: integer('paused_at'),
    gmReadsFrom: integer('gm_reads_from').notNull(),
    wakeAt: integer('wake_at'),
  },
  (t) => [
    uniqueIndex('campaigns_one_a_channel').on(t.channelId).where(sql`phase <> 'ended'`),
    index('campaigns_channel').on(t.channelId),
    index('campaigns_guild').on(t.guildId),
    index('campaigns_wake').on(t.wakeAt),
  ],
);
