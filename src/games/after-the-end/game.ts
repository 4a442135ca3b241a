import type { Game } from '../../engine/game.ts';

export const afterTheEnd: Game = {
  id: 'after-the-end',
  title: 'After the End',
  gm: 'EM',
  steps: [],
  settle() {},
  needs: () => [],
};
