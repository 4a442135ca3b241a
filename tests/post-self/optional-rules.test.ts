import { expect, test } from 'vitest';
import { retire } from '../../src/engine/characters.ts';
import { handOver } from '../../src/engine/seating.ts';
import { fork, quitFork, runningForks } from '../../src/games/post-self/clades.ts';
import { count, countPoints, purses } from '../../src/games/post-self/counters.ts';
import { describe } from '../../src/games/post-self/creation.ts';
import { dangers, writeDanger } from '../../src/games/post-self/dangers.ts';
import { learnMove, playerMoves, rewriteMove } from '../../src/games/post-self/player-moves.ts';
import { sanityOf, sheets } from '../../src/games/post-self/sheets.ts';
import { deskOf, inThread } from './setting.ts';

const forkOf = (desk, parentId?) => desk.play('ann', fork, { parentId, purpose: 'An errand' }).result;
const running = (desk) => runningForks(desk.seen(), desk.seat('ann').id).map(({ name }) => name);

test('forks get tags of their own, follow their root’s name, and go when it retires', async () => {
  const { desk, doru } = await deskOf();
  for (let made = 0; made < 20; made++) forkOf(desk);
  const names = running(desk);
  expect(new Set(names.filter((name) => /^Doru#[0-9a-f]{8}$/.test(name))).size).toBe(20);
  expect(desk.refusal('ann', fork, { purpose: 'More' }).why).toMatch(/up to 20/);
  desk.play('ann', describe, { name: 'Dorin', pronouns: '', description: '' });
  expect(running(desk)).toEqual(names.map((name) => name.replace('Doru', 'Dorin')));
  desk.play('ann', retire, doru);
  expect(running(desk)).toEqual([]);
});

test('a fork merges into the nearest running instance above it, and the root cannot quit', async () => {
  const { desk, doru } = await deskOf();
  const child = forkOf(desk);
  const [first, second] = [forkOf(desk, child), forkOf(desk, child)];
  const quit = (forkId) => desk.play('ann', quitFork, { forkId, kept: 'some' }).events[0].data.heirId;
  expect(desk.refusal('bo', quitFork, { forkId: child, kept: 'all' }).why).toMatch(/not a running fork of yours/);
  expect(desk.refusal('bo', fork, { parentId: child, purpose: 'Mine' }).why).toMatch(/not a running fork of yours/);
  expect(desk.refusal('ann', quitFork, { forkId: child, kept: 'all' }, inThread).why).toMatch(/private thread/);
  expect([first, child, second].map(quit)).toEqual([child, doru, doru]);
  expect(desk.refusal('ann', quitFork, { forkId: child, kept: 'all' }).why).toMatch(/not a running fork/);
  expect(desk.refusal('ann', quitFork, { forkId: doru, kept: 'all' }).why).toMatch(/root, and cannot quit/);
});

test('Sanity stays between 0 and 20 − Savvy, and 0 sets no mark', async () => {
  const { desk, doru } = await deskOf();
  const change = (by) => ({ counter: 'sanity', characterId: doru, change: by });
  desk.play('gm', count, change(-50));
  expect(desk.seen().get(sheets, doru)).toMatchObject({ sanityLost: 19, takenOut: false, overflowing: false });
  expect(desk.refusal('ann', count, change(5)).why).toMatch(/Only the MC/);
  desk.play('gm', count, change(50));
  expect(sanityOf(desk.seen().get(sheets, doru))).toEqual({ now: 19, most: 19 });
  expect(desk.refusal('gm', count, change(1)).why).toMatch(/full/);
});

test('the MC awards points and reputation, and a player spends only their own', async () => {
  const { desk, doru } = await deskOf();
  desk.play('gm', countPoints, { name: 'Favours', characterId: doru, change: 2 });
  desk.play('gm', count, { counter: 'reputation', characterId: doru, change: 10 });
  expect(desk.refusal('ann', countPoints, { name: 'Favours', change: 1 }).why).toMatch(/Only the MC can award/);
  expect(desk.refusal('bo', countPoints, { name: 'Favours', characterId: doru, change: -1 }).why).toMatch(/else’s/);
  expect(desk.refusal('ann', countPoints, { name: 'favours', change: -3 }).why).toBe('Doru has 2 favours.');
  desk.play('ann', countPoints, { name: 'FAVOURS', change: -2 });
  desk.play('ann', count, { counter: 'reputation', change: -4 });
  expect([desk.rows(purses), desk.seen().get(sheets, doru).reputation]).toEqual([[], 6]);
});

test('three moves are free, 5 XP buys another, and an emptied place is free to fill', async () => {
  const { desk, doru } = await deskOf();
  for (const text of ['One', 'Two', 'Three']) desk.play('ann', learnMove, text);
  desk.play('gm', count, { counter: 'xp', characterId: doru, change: 4 });
  expect(desk.refusal('ann', learnMove, 'Four').why).toBe('A new move costs 5 XP, and Doru has 4.');
  desk.play('gm', count, { counter: 'xp', characterId: doru, change: 2 });
  desk.play('ann', learnMove, 'Four');
  const moveId = desk.rows(playerMoves)[0].id;
  expect(desk.refusal('bo', rewriteMove, { moveId, text: '' }).why).toMatch(/not one of your/);
  desk.play('ann', rewriteMove, { moveId, text: '' });
  desk.play('ann', learnMove, 'Five');
  expect([desk.rows(playerMoves).length, desk.seen().get(sheets, doru).xp]).toEqual([4, 1]);
});

test.each([
  ['gm', ['The Audit']],
  ['moderator', []],
])('after a hand-over by the %s, the new MC’s Dangers are %j', async (by, names) => {
  const { desk } = await deskOf();
  const danger = { name: 'The Audit', ambition: 'To count everyone', moves: ['Asks for a name'] };
  const known = (who) =>
    desk
      .seen(who)
      .all(dangers)
      .map(({ nameId }) => desk.seen(who).prose(nameId));
  expect(desk.refusal('gm', writeDanger, { ...danger, moves: [] }).why).toMatch(/one to three/);
  expect(desk.refusal('ann', writeDanger, danger).why).toMatch(/Only the MC/);
  expect(desk.play('gm', writeDanger, danger).events).toEqual([]);
  desk.play(by, handOver, { userId: 'bo', name: 'bo' });
  expect(['gm', 'ann', 'bo'].map(known)).toEqual([[], [], names]);
});
