import type { Campaign } from '../../engine/campaign.ts';
import { imageBytes } from '../../engine/images.ts';
import { references } from '../../store/references.ts';
import type { Store } from '../../store/store.ts';
import { emptyLog, inSteps } from './sweeping.ts';

const BATCH = 200;

/** A campaign that is being deleted is in no server and no channel, so nothing can reach it. */
const DOOMED = { guildId: '', channelId: '', name: '', phase: 'ended', wakeAt: null } satisfies Partial<Campaign>;

/** The point of no return. Call it inside a commit, and `sweepDoomed` after. */
export function doom(store: Store, id: number): void {
  store.campaigns.update({ id }, DOOMED);
  store.journal.update({ campaignId: id }, { response: null }, 'and response is not null');
  for (const table of ['outbox', 'cards', 'showings']) {
    store.sqlite.prepare(`delete from ${table} where campaign_id = ?`).run(id);
  }
}

/** Deletes every doomed campaign, a little at a time. It also finishes what a crash cut short. */
export async function sweepDoomed(store: Store): Promise<void> {
  for (const { id } of store.campaigns.where({ guildId: DOOMED.guildId })) {
    for (const table of childrenFirst(store)) {
      const some = `select rowid from "${table}" where campaign_id = ? limit ${table === imageBytes.name ? 1 : BATCH}`;
      const batch = store.sqlite.prepare(`delete from "${table}" where rowid in (${some})`);
      await inSteps(store, () => batch.run(id).changes > 0);
    }
    await store.commits.now(() => store.campaigns.delete({ id }));
  }
  emptyLog(store);
}

/** Tables that refer to each other in a ring are left out, and go at once with the campaign's own row. */
function childrenFirst(store: Store): string[] {
  const keys = references(store);
  const tables = keys.filter(({ parent }) => parent === 'campaigns').map(({ child }) => child);
  const order = new Set<string>();
  for (let known = -1; known < order.size; ) {
    known = order.size;
    for (const table of tables) {
      if (keys.every(({ parent, child }) => parent !== table || order.has(child))) order.add(table);
    }
  }
  return [...order];
}
