export type Station = { name: string; rating: number; holder: string | null; damage: number; failed: boolean };

export type DeckPlan = {
  name: string;
  type: 'war' | 'pleasure' | 'commerce';
  size: 'small' | 'medium' | 'large';
  commander: string | null;
  resources: number;
  /** Navigation, Helm, Engineering, Communications, Medical, Science, Computer and Security, in that order. */
  stations: Station[];
};

export type Member = { name: string; npc: boolean };

export type LeverageWeb = {
  members: Member[];
  /** `from` and `to` are places in `members`. A track that is left out stands at 0. */
  tracks: { from: number; to: number; score: number }[];
};

export type Picture = { png: Buffer; alt: string };

/** An upload, to be made no larger than `longest` pixels a side. */
export type Reduction = { bytes: Uint8Array; longest: number };

export type Subject = { ship: DeckPlan } | { leverage: LeverageWeb };

export type Order = Subject | { reduce: Reduction };
