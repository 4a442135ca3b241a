import { commission } from './studio.ts';
import type { DeckPlan, LeverageWeb, Picture } from './subjects.ts';

export type { DeckPlan, LeverageWeb, Picture };

export function drawShip(plan: DeckPlan): Promise<Picture> {
  return commission({ ship: plan });
}

export function drawLeverage(web: LeverageWeb): Promise<Picture> {
  return commission({ leverage: web });
}
