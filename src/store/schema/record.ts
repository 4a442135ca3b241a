import { integer, sqliteTable } from 'drizzle-orm/sqlite-core';
import { flag, ofCampaign } from '../columns.ts';

/** Campaigns in a server from which the bot has been removed. */
export const strandedTable = sqliteTable('stranded', {
  campaignId: ofCampaign().campaignId.primaryKey(),
  since: integer('since').notNull(),
  /** The GM had stopped the clocks already, so the bot's return does not start them. */
  wasPaused: flag('was_paused'),
});
