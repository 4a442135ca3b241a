import type { Campaign } from '../engine/campaign.ts';
import { type Manners, timePasses } from '../engine/deadlines.ts';
import { preferencesOf } from './people.ts';
import type { Play } from './play.ts';

/** Small enough that live commands get a turn between batches. */
const BATCH = 20;
const AFTER_FAULT = 10 * 60_000;

interface Watch {
  upSince: number;
  /** Resolves when a campaign is fit to be moved. */
  prepare(campaign: Campaign): Promise<void> | undefined;
  onFault(error: unknown): void;
}

/** Moves the clock in one batch of the campaigns that are due, and says whether there were any. */
export async function wakeCampaigns(play: Play, { upSince, prepare, onFault }: Watch): Promise<boolean> {
  const { store, clock } = play;
  const due = store.campaigns.query('where wake_at <= ? order by wake_at limit ?', clock(), BATCH);
  if (due.length === 0) return false;

  const { quietHours } = await import('./quiet-hours.ts');
  const mannersOf = (userId: string): Manners => {
    const preferences = preferencesOf(store, userId);
    return { quiet: quietHours(preferences, clock()), byDm: preferences.nudgeByDm };
  };
  await Promise.all(
    due.map(async (campaign) => {
      try {
        await prepare(campaign);
        await play.move(campaign.id, {}, timePasses, { upSince, mannersOf });
      } catch (error) {
        onFault(error);
        // Set aside, so that one campaign at fault cannot starve the rest.
        await store.commits.now(() => store.campaigns.update({ id: campaign.id }, { wakeAt: clock() + AFTER_FAULT }));
      }
    }),
  );
  return true;
}
