/** Who may know of an event or a piece of prose. */
export type Audience = 'table' | Confidence;

export interface Confidence {
  seats: readonly number[];
  /** Whoever runs the game, which a willing hand-over passes on. */
  gm: boolean;
  /** Shown in the private thread where it happened, though recorded for these people only. */
  here?: true;
}

export interface Viewer {
  seatId: number | null;
  gm: boolean;
  /** As GM, they may read what has this id or a later one. */
  readsFrom: number;
}

export const onlooker: Viewer = { seatId: null, gm: false, readsFrom: 0 };

export function only(...seats: number[]): Confidence {
  return { seats, gm: false };
}

export function gmAnd(...seats: number[]): Confidence {
  return { seats, gm: true };
}

/** Ids only ever rise within a campaign, so `id` tells whether a thing predates a forced hand-over. */
export function mayRead(viewer: Viewer, audience: Audience, id: number): boolean {
  if (audience === 'table') return true;
  if (viewer.seatId !== null && audience.seats.includes(viewer.seatId)) return true;
  return audience.gm && viewer.gm && id >= viewer.readsFrom;
}
