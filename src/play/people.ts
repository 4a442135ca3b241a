import type { Campaign } from '../engine/campaign.ts';
import { peopleTable } from '../store/schema/bookkeeping.ts';
import type { Store } from '../store/store.ts';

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
