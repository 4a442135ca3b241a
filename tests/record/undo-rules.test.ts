import { expect, test } from 'vitest';
import { party } from '../../src/engine/characters.ts';
import { postPlainly } from '../../src/engine/posts.ts';
import { Refusal } from '../../src/engine/refusal.ts';
import { conflicts, orders } from '../../src/games/after-the-end/conflict.ts';
import { declare } from '../../src/games/after-the-end/declaring.ts';
import { decideDeath, mend } from '../../src/games/after-the-end/harm.ts';
import { respond, takeStance } from '../../src/games/after-the-end/responding.ts';
import { aim, amend, rollNow } from '../../src/games/after-the-end/rolling.ts';
import { quickCrew } from '../../src/games/after-the-end/sheets.ts';
import { shipOf } from '../../src/games/after-the-end/ship.ts';
import { approveShip, quickShip } from '../../src/games/after-the-end/shipyard.ts';
import { tryAid } from '../../src/games/post-self/aids.ts';
import { fork } from '../../src/games/post-self/clades.ts';
import { stir } from '../../src/games/post-self/leverage.ts';
import { makeMove } from '../../src/games/post-self/mc-moves.ts';
import { rollTyped } from '../../src/games/post-self/rolling.ts';
import { tests } from '../../src/games/post-self/tests.ts';
import { planUndo, takeBack } from '../../src/play/undo/undo.ts';
import { keptRows } from '../../src/store/columns.ts';
import { deskOf, typed } from '../post-self/setting.ts';
import { openDesk } from '../support/desk.ts';

const PLAYERS = ['ann', 'bo', 'cy'];

const GAMES = {
  async 'after-the-end'(seed) {
    const desk = await openDesk('after-the-end', { seed });
    for (const name of PLAYERS) desk.play(name, quickCrew, name);
    desk.play('ann', quickShip, 'Petrel');
    for (const name of PLAYERS) desk.attempt(name, approveShip, shipOf(desk.seen()).version);
    const moves = (pick) => {
      const [who, characterId] = [pick(PLAYERS), pick(party(desk.seen()))?.id];
      const { id: conflictId = 0, batchId = 0 } = pick(desk.rows(conflicts)) ?? {};
      return [
        ['gm', declare, { kind: 'individual', type: 'body', stakes: 'Ow', who: characterId }],
        ['gm', declare, { kind: 'ship', type: 'body', stakes: 'Ow' }],
        ...PLAYERS.map((name) => [name, respond, { batchId, approach: 'So', claims: [] }]),
        [who, takeStance, { orderId: pick(desk.rows(orders))?.id ?? 0, side: pick(['support', 'dispute']) }],
        ['gm', rollNow, batchId],
        ['gm', amend, { conflictId, strike: [], adjustment: pick([-3, 3]), reason: 'Why' }],
        ['gm', aim, { conflictId, at: 'random' }],
        ['gm', decideDeath, { characterId, confirm: true }],
        ['gm', mend, { targets: [characterId] }],
      ];
    };
    return { desk, moves };
  },
  async 'post-self'(seed) {
    const { desk } = await deskOf(PLAYERS, { seed });
    const moves = (pick) => {
      const [who, id] = [pick(PLAYERS), pick(party(desk.seen())).id];
      return [
        [who, rollTyped, typed('canny')],
        [who, stir, { toId: id, by: pick([1, -1]) }],
        [who, tryAid, { targetId: id, stance: pick(['help', 'hinder']) }],
        [who, fork, { purpose: 'Errand' }],
        ['gm', makeMove, { testId: pick(desk.rows(tests))?.id ?? 0, text: 'Boom' }],
      ];
    };
    return { desk, moves };
  },
};

const stateOf = ({ store, campaignId }) =>
  [...keptRows.values()]
    .filter(({ lasting }) => !lasting)
    .map(({ name }) => [name, store.everyRow(name, campaignId).sort((a, b) => a.id - b.id)]);

function undoAsGm(desk) {
  const person = { userId: 'gm', name: 'gm' };
  const { entry } = planUndo(desk.engine, desk.seen('gm'), person);
  desk.store.sqlite.transaction(() => takeBack(desk.engine, desk.campaignId, { person }, entry.id))();
  return entry.id;
}

const runs = Object.keys(GAMES).flatMap((game) => [1, 2, 3, 4, 5, 6].map((seed) => [game, seed]));

function playAtRandom({ desk, moves }, more = []) {
  const pick = (items) => items[Math.floor(desk.random() * items.length)];
  const trail = [];
  for (let turn = 0; turn < 90; turn++) {
    const before = stateOf(desk);
    const [who, move, input] = pick([...moves(pick), ...more]);
    const played = desk.attempt(who, move, input);
    const made = !(played instanceof Refusal) && desk.store.entry(desk.campaignId, played.entryId ?? 0);
    if (made?.undo === 'possible') trail.unshift({ id: made.id, before });
  }
  expect(trail.length).toBeGreaterThan(10);
  return trail;
}

test.each(runs)('%s, seed %i: each undo gives back exactly the rows that there were', async (game, seed) => {
  const setting = await GAMES[game](seed);
  for (const { id, before } of playAtRandom(setting)) {
    expect(undoAsGm(setting.desk)).toBe(id);
    expect(stateOf(setting.desk)).toEqual(before);
  }
});

test.each(runs)('%s, seed %i: the GM’s posts are never in the way', async (game, seed) => {
  const setting = await GAMES[game](seed);
  const trail = playAtRandom(setting, [['gm', postPlainly, 'And then.']]);
  for (const { id } of trail) expect(undoAsGm(setting.desk)).toBe(id);
  expect(stateOf(setting.desk)).toEqual(trail.at(-1).before);
});

test('no amount of talk puts the GM’s last game move out of reach', async () => {
  const { desk, jc } = await deskOf();
  const { entryId } = desk.play('ann', stir, { toId: jc, by: 1 });
  for (let posts = 0; posts < 250; posts++) desk.play('bo', postPlainly, 'Chatter.');
  expect(undoAsGm(desk)).toBe(entryId);
});
