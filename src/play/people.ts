import type { Campaign } from '../engine/campaign.ts';
import { refuse } from '../engine/refusal.ts';
import { peopleTable } from '../store/schema/bookkeeping.ts';
import type { Store } from '../store/store.ts';

const MAX_CAMPAIGNS = 100;

export type Preferences = typeof peopleTable.$inferSelect;

export function preferencesOf(store: Store, userId: string): Preferences {
  const [stored] = store.records(peopleTable).where({ userId });
  return stored ?? { userId, timeZone: null, quietFrom: null, quietTo: null, nudgeByDm: false };
}

export function savePreferences(store: Store, preferences: Preferences): Promise<void> {
  return store.commits.now(() => store.records(peopleTable).put(preferences));
}

/** The running campaigns in which a person has a seat. */
export function campaignsOf(store: Store, userId: string): Campaign[] {
  const seatedIn = "select campaign_id from seats where user_id = ? and standing = 'seated'";
  return store.campaigns.query(`where id in (${seatedIn}) and phase <> 'ended' order by id`, userId);
}

/** Anyone may start a campaign, so this is what bounds one person's share of the host's disk. */
export function checkMayStart(store: Store, userId: string): void {
  const runBy = "select campaign_id from seats where user_id = ? and role = 'gm'";
  if (store.campaigns.query(`where id in (${runBy}) limit ?`, userId, MAX_CAMPAIGNS).length < MAX_CAMPAIGNS) return;
  refuse(
    `You have ${MAX_CAMPAIGNS} campaigns of your own, ended ones included, which is the limit.`,
    'Export an old one, then use /campaign delete in its channel.',
  );
}
