import type { Game } from '../../engine/game.ts';

export const postSelf: Game = {
  id: 'post-self',
  title: 'Post-Self',
  gm: 'MC',
  steps: [],
  settle() {},
  needs: () => [],
};
