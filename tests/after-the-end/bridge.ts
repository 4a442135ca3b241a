import { mannerOf } from '../../src/engine/events.ts';
import { conflicts, orders } from '../../src/games/after-the-end/conflict.ts';
import { crew } from '../../src/games/after-the-end/crew.ts';
import { declare } from '../../src/games/after-the-end/declaring.ts';
import { assignPosts } from '../../src/games/after-the-end/posts.ts';
import { respond } from '../../src/games/after-the-end/responding.ts';
import { quickCrew, rateCharacter } from '../../src/games/after-the-end/sheets.ts';
import { postOf, shipOf } from '../../src/games/after-the-end/ship.ts';
import { approveShip, quickShip } from '../../src/games/after-the-end/shipyard.ts';
import { openDesk } from '../support/desk.ts';

export const LEVEL = { work: 4, loss: 3, drive: 2, theory: 1, mind: 0, body: 0, spirit: 0 };

/**
 * A desk with a crew, each named after their player and rated `LEVEL` but for `numbers`. The first player has Command
 * of a ship rated Navigation 6, Engineering 5, Communications 4, Helm, Computer and Security 3, Medical 2, Science 1.
 */
export async function openBridge({
  players = ['ann', 'bo', 'cy'],
  numbers = {},
  posts = {},
  ship = 'launched',
  ...options
} = {}) {
  const desk = await openDesk('after-the-end', { players, ...options });
  const member = (who) => crew(desk.seen()).find(({ seat }) => seat.userId === who);
  const approve = (who) => desk.play(who, approveShip, shipOf(desk.seen()).version);
  for (const who of players) {
    const characterId = desk.play(who, quickCrew, who).result;
    desk.play(who, rateCharacter, { characterId, numbers: { ...LEVEL, ...numbers[who] }, gear: '', pronouns: '' });
  }
  if (ship !== 'unplanned') desk.play(players[0], quickShip, 'Petrel');
  for (const [who, names] of Object.entries(posts)) desk.play(who, assignPosts, { names });
  if (ship === 'launched') for (const who of players) approve(who);

  const bridge = {
    ...desk,
    member,
    approve,
    id: (who) => member(who).id,
    post: (name) => postOf(desk.seen(), name),
    conflict: () => desk.rows(conflicts).at(-1),
    orderId: () => desk.rows(orders).at(-1).id,
    /** What is owed apart from the End words. */
    owed: () => desk.waiting().filter((wait) => !wait.includes('words')),
    declare(kind, type, more = {}) {
      desk.play('gm', declare, { kind, type, stakes: 'Trouble.', ...more });
      return bridge.conflict().batchId;
    },
    respond: (who, claims = [], batchId = bridge.conflict().batchId) =>
      desk.play(who, respond, { batchId, approach: 'Head on.', claims }),
    /** Declares an individual conflict and rolls it. Gives the result. */
    face(who, type, die, claims = [], more = {}) {
      bridge.declare('individual', type, { who: bridge.id(who), ...more });
      desk.dice(die);
      return resultIn(bridge.respond(who, claims));
    },
  };
  return bridge;
}

export const resultIn = ({ events }) => events.find(({ data }) => data?.roll)?.data;
export const typesIn = ({ events }) => events.filter((event) => !mannerOf(event).quiet).map(({ type }) => type);
