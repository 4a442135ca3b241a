import type { Game } from '../engine/game.ts';
import { afterTheEnd } from './after-the-end/game.ts';
import { postSelf } from './post-self/game.ts';

export const games: readonly Game[] = [afterTheEnd, postSelf];

export function gameOf({ game }: { game: string }): Game {
  const found = games.find(({ id }) => id === game);
  if (!found) throw new Error(`No game is called ${game}`);
  return found;
}
