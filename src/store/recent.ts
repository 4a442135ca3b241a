import { LRUCache } from 'lru-cache';
import { including, placeOf } from '../engine/by-id.ts';
import type { Campaign } from '../engine/campaign.ts';
import { type Change, isOpen, type Row, type Shape, type Source, type Values } from '../engine/rows.ts';

/** A table's doings come in bursts: autocomplete, the move, its answer, a redraw. This covers those under way. */
const CAMPAIGNS_KEPT = 250;

/** As much of a campaign as has been read. Rows and lists are replaced, never changed, so they can be shared. */
export interface Loaded {
  campaign: Campaign | undefined;
  lastId: number | undefined;
  open: Map<string, readonly Row[]>;
  /** A move has left its redraw in the outbox, and nothing of the campaign's has been sent or tried since. */
  redrawOwed: boolean;
}

/** The open rows of the campaigns last touched. It is safe because one process alone writes the database. */
export class Recent {
  readonly #campaigns = new LRUCache<number, Loaded>({ max: CAMPAIGNS_KEPT });
  readonly #channels = new LRUCache<string, number>({ max: CAMPAIGNS_KEPT });
  readonly #shapeOf: Source['shapeOf'];

  constructor(shapeOf: Source['shapeOf']) {
    this.#shapeOf = shapeOf;
  }

  of(campaignId: number): Loaded {
    let loaded = this.#campaigns.get(campaignId);
    if (!loaded) {
      loaded = { campaign: undefined, lastId: undefined, open: new Map(), redrawOwed: false };
      this.#campaigns.set(campaignId, loaded);
    }
    return loaded;
  }

  /** The campaign last found in a channel, if it is known to be running there still. */
  runningIn(channelId: string): Campaign | undefined {
    const campaign = this.#campaigns.peek(this.#channels.get(channelId) ?? 0)?.campaign;
    return campaign?.channelId === channelId && campaign.phase !== 'ended' ? campaign : undefined;
  }

  found(campaign: Campaign): void {
    this.of(campaign.id).campaign = campaign;
    this.#channels.set(campaign.channelId, campaign.id);
  }

  /** Keeps step with changes that have been saved. */
  follow(campaignId: number, changes: readonly Change[]): void {
    const loaded = this.of(campaignId);
    for (const change of changes) {
      const shape = this.#shapeOf(change.table);
      if (change.table === 'campaigns') {
        loaded.campaign &&= Object.assign(shape.copy(loaded.campaign) as Campaign, change.after);
        continue;
      }
      const rows = loaded.open.get(change.table);
      const next = rows && changed(rows, change, shape);
      if (next) loaded.open.set(change.table, next);
      else loaded.open.delete(change.table);
      // A row that shares its id may have gone with it, by cascade.
      if (!change.after) {
        for (const [name, kin] of loaded.open) if (kin.some(({ id }) => id === change.id)) loaded.open.delete(name);
      }
    }
  }

  forget(): void {
    this.#campaigns.clear();
  }
}

/** Gives nothing if the rows must be read again, as when a closed row is reopened. */
function changed(rows: readonly Row[], { id, before, after }: Change, shape: Shape): readonly Row[] | undefined {
  if (!after) return rows.filter((row) => row.id !== id);
  if (!before) return isOpen(after as Values & Row) ? including(rows, after as Values & Row) : rows;
  const at = placeOf(rows, id);
  const old = rows[at];
  if (old?.id !== id) return undefined;
  const row = Object.assign(shape.copy(old), after);
  return isOpen(row) ? rows.with(at, row) : rows.toSpliced(at, 1);
}
