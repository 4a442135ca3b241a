import { paintGrid } from './leverage-grid.ts';
import { paintRing } from './leverage-ring.ts';
import type { Sheet } from './sheet.ts';
import type { LeverageWeb } from './subjects.ts';

/** With more members than this, arrows cross too often to be followed on a phone. */
const MOST_IN_A_RING = 4;

export function paintLeverage(web: LeverageWeb): Sheet {
  return web.members.length <= MOST_IN_A_RING ? paintRing(web) : paintGrid(web);
}
