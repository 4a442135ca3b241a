import { HOUR, startClocks, stopClocks } from '../../engine/campaign.ts';
import type { Move } from '../../engine/move.ts';
import { strandedTable } from '../../store/schema/record.ts';
import type { Store } from '../../store/store.ts';
import { PARKED } from '../outbox.ts';
import type { Play } from '../play.ts';
import { doom } from './deletion.ts';

const GRACE_DAYS = 30;

const comeBack: Move<{ wasPaused: boolean }> = {
  name: 'the bot’s return',
  policy: 'final',
  afterEnd: true,
  rule(t, { wasPaused }) {
    if (!wasPaused) startClocks(t);
  },
};

const leave: Move<void> = { name: 'the bot’s removal', policy: 'final', afterEnd: true, rule: stopClocks };

/** The bot is no longer in this server, so its campaigns stand still. Call it inside a commit. */
export function strand(play: Play, guildId: string): void {
  const { store, outbox } = play;
  const stranded = store.records(strandedTable);
  for (const { id: campaignId, pausedAt } of store.campaigns.where({ guildId })) {
    if (stranded.where({ campaignId }).length > 0) continue;
    stranded.insert({ campaignId, since: play.clock(), wasPaused: pausedAt !== null });
    play.apply(campaignId, {}, leave, undefined);
    store.campaigns.update({ id: campaignId }, { wakeAt: null });
    outbox.rows.update({ campaignId }, { dueAt: PARKED, failures: 1 }, "and lane not like '@%'");
  }
}

export function strandedIn(store: Store, guildId: string): (typeof strandedTable.$inferSelect)[] {
  return store
    .records(strandedTable)
    .query('where campaign_id in (select id from campaigns where guild_id = ?)', guildId);
}

/** The bot has been added back. Call it inside a commit. */
export function rescue(play: Play, guildId: string): void {
  for (const { campaignId, wasPaused } of strandedIn(play.store, guildId)) {
    play.store.records(strandedTable).delete({ campaignId });
    play.apply(campaignId, {}, comeBack, { wasPaused });
    play.outbox.retryFailed(campaignId, play.clock());
  }
}

/** Call it inside a commit, and `sweepDoomed` after. */
export function doomLongStranded({ store, clock }: Play): void {
  const overdue = store.records(strandedTable).query('where since <= ?', clock() - GRACE_DAYS * 24 * HOUR);
  for (const { campaignId } of overdue) doom(store, campaignId);
}

/** The servers in which the bot keeps a campaign, and believes itself to be. */
export function serversInPlay({ sqlite }: Store): string[] {
  const sql =
    "select distinct guild_id from campaigns where guild_id <> '' and id not in (select campaign_id from stranded)";
  return sqlite.prepare(sql).pluck().all() as string[];
}
