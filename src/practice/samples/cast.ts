import type { Actor } from '../actor.ts';

type Cast = Record<'gm' | 'ann' | 'bo' | 'cy' | 'di', Actor>;

export interface Sample {
  channel: string;
  /** What to try first, in markdown. */
  hint: string;
  play(cast: Cast): Promise<void>;
}

export async function gather(gm: Actor, game: string, name: string, party: Map<Actor, string>): Promise<void> {
  await gm.run('/campaign start', { game, name });
  for (const [player, character] of party) {
    await player.press('Join');
    await player.run('/character quick', { name: character });
  }
}
