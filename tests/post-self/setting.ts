// Doru and JC, the game's own sample characters, at a desk or at a table on Discord.
import { party } from '../../src/engine/characters.ts';
import { read } from '../../src/engine/check.ts';
import { parseNotation } from '../../src/engine/notation.ts';
import { describe, setSpread, setVirtues } from '../../src/games/post-self/creation.ts';
import { rollTyped } from '../../src/games/post-self/rolling.ts';
import { STATS } from '../../src/games/post-self/stats.ts';
import { checkOf } from '../../src/games/post-self/tests.ts';
import { openDesk } from '../support/desk.ts';
import { openTable } from '../support/table.ts';

const CAST = {
  ann: ['Doru', { strong: 'aggressive', even: 'canny', weak: 'whim' }, ['fortitude', 'steadfastness', 'family']],
  bo: ['JC', { strong: 'canny', even: 'savvy', weak: 'aggressive' }, ['love', 'faith', 'sharing']],
  cy: ['Ioan', { strong: 'savvy', even: 'whim', weak: 'canny' }, ['patience', 'craft', 'home']],
  di: ['May', { strong: 'whim', even: 'canny', weak: 'savvy' }, ['play', 'mercy', 'rest']],
} as const;

export const typed = (dice, secret = false) => ({ notation: dice && parseNotation(dice, STATS), secret });
export const totalOf = (reading) => read(checkOf(reading), reading.faces).total;
export const inThread = { place: { channelId: '99', aside: true } };

export async function deskOf(players = ['ann', 'bo'], options = {}) {
  const desk = await openDesk('post-self', { players, ...options });
  for (const who of players) {
    const [name, spread, virtues] = CAST[who];
    desk.play(who, describe, { name, pronouns: '', description: '' });
    desk.play(who, setSpread, spread);
    desk.play(who, setVirtues, virtues);
  }
  const [doru, jc, ioan, may] = party(desk.seen()).map(({ id }) => id);
  /** Rolls with these dice, and gives the data of the result. */
  const roll = (who, dice, faces, { secret = false, cause = {} } = {}) => {
    desk.dice(...faces);
    return desk.play(who, rollTyped, typed(dice, secret), cause).events[0].data;
  };
  return { desk, doru, jc, ioan, may, roll };
}

/** Doru is Ann's (Canny +2, Savvy 0), JC is Bo's (Aggressive +2, Savvy +1), and any third is Cy's. */
export async function quickTable(names = ['Doru', 'JC'], options = {}) {
  const table = await openTable(options);
  const { gm, ann, bo, cy } = table.people;
  await gm.run('/campaign start', { game: 'post-self', name: 'Night Shift' });
  for (const [at, name] of names.entries()) {
    const person = [ann, bo, cy][at];
    await person.run('/campaign join');
    await person.run('/character quick', { name });
  }
  await gm.run('/campaign begin');
  return { table, ...table.people };
}
