import { commission } from './studio.ts';
import type { DeckPlan, LeverageWeb, Picture, Reduction } from './subjects.ts';

export type { DeckPlan, LeverageWeb, Picture };

export function drawShip(plan: DeckPlan): Promise<Picture> {
  return commission({ ship: plan });
}

export function drawLeverage(web: LeverageWeb): Promise<Picture> {
  return commission({ leverage: web });
}

/** A smaller copy of an upload, as WebP, or null if it cannot be read. */
export function reducePicture(reduce: Reduction): Promise<Uint8Array | null> {
  return commission<{ webp: Uint8Array | null }>({ reduce }).then(({ webp }) => webp);
}
