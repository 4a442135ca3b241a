import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Catalog } from '../../src/discord/catalog.ts';
import { features } from '../../src/discord/features.ts';
import { layout } from '../../src/discord/kit/layout.ts';
import { boardCard } from '../../src/discord/views/board.ts';
import { sum } from '../../src/engine/check.ts';
import { applyMove, move } from '../../src/engine/move.ts';
import { Refusal } from '../../src/engine/refusal.ts';
import { gmSeat } from '../../src/engine/seats.ts';
import { conflicts, isUnrolled, orders, stances } from '../../src/games/after-the-end/conflict.ts';
import { crew } from '../../src/games/after-the-end/crew.ts';
import { afterTheEnd } from '../../src/games/after-the-end/game.ts';
import { keeperOf, postOf, posts, resourcesOf, shipOf, stations } from '../../src/games/after-the-end/ship.ts';
import { ballots, endWords, piles } from '../../src/games/after-the-end/words.ts';
import { planUndo, takeBack } from '../../src/play/undo/undo.ts';
import { openDesk } from '../support/desk.ts';
import { randomMove } from './random-moves.ts';

const catalog = new Catalog(features);
const nothing = move('nothing', 'final', () => {});
/** `RUNS=1000` makes a long search of it. */
const RUNS = Number(process.env.RUNS ?? 25);

function checkInvariants(desk) {
  const seen = desk.seen();
  const members = crew(seen);
  const ids = members.map(({ id }) => id);
  const { stage } = shipOf(seen);

  expect(sum(stations(seen).map(({ rating }) => rating)) + resourcesOf(seen)).toBe(28);
  expect(
    stations(seen)
      .map(({ rating, spared }) => rating + spared)
      .sort()
      .join(''),
  ).toBe('12333456');
  const named = seen.all(posts).flatMap(({ holderId, actingId, claimantId }) => [holderId, actingId, claimantId]);
  expect(named.filter((id) => id !== null && !ids.includes(id))).toEqual([]);
  if (stage === 'draft' && ids.length > 0) expect(seen.all(posts).every(({ holderId }) => holderId)).toBe(true);

  for (const { rollerId, post } of seen.all(conflicts).filter(isUnrolled)) {
    expect(ids).toContain(rollerId);
    if (post) expect([keeperOf(postOf(seen, post), members).id, postOf(seen, post).failed]).toEqual([rollerId, false]);
  }
  const ordered = seen.all(conflicts).filter(({ stage }) => stage === 'ordered');
  expect(
    seen
      .all(orders)
      .map(({ conflictId }) => conflictId)
      .sort(),
  ).toEqual(ordered.map(({ id }) => id).sort());
  expect(seen.all(stances).filter(({ orderId }) => seen.get(orders, orderId).closed)).toEqual([]);

  const [words] = desk.rows(endWords);
  const [pile] = desk.rows(piles);
  expect(pile.words).toEqual(words.stage === 'giving' ? pile.words.toSorted() : []);
  expect(new Set(words.chosen).size).toBe(words.stage === 'chosen' ? 3 : 0);
  if (words.stage !== 'voting') expect(desk.rows(ballots)).toEqual([]);

  const circumstances = { game: afterTheEnd, now: desk.now(), dice: () => 1 };
  expect(
    applyMove(desk.store.source(desk.campaign()), circumstances, nothing, undefined).entryId,
    'settled',
  ).toBeNull();
}

function undo(desk) {
  const { userId, name } = gmSeat(desk.seen());
  try {
    const { entry } = planUndo(desk.engine, desk.seen(userId), { userId, name });
    const cause = { person: { userId, name } };
    return desk.store.sqlite.transaction(() => takeBack(desk.engine, desk.campaignId, cause, entry.id).played)();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

// The desk itself checks that a refusal writes nothing, that a reload changes nothing, and that somebody is waited on.
test('random play keeps the invariants, every wait can be answered, and every card can be drawn', async () => {
  const told = new Set();
  await fc.assert(
    fc.asyncProperty(fc.nat(), fc.integer({ min: 1, max: 5 }), fc.boolean(), async (seed, count, begun) => {
      const players = ['ann', 'bo', 'cy', 'di', 'ed'].slice(0, count);
      const desk = await openDesk('after-the-end', { players, begun, seed });
      const history = [];
      for (let step = 0; step < 160; step++) {
        const roll = desk.random();
        const { who, move, input, owed } = randomMove(desk, ['gm', ...players, 'late']);
        const played =
          roll < 0.03 ? desk.skip(30) : roll < 0.07 ? undo(desk) : desk[owed ? 'play' : 'attempt'](who, move, input);
        if (played instanceof Refusal) continue;
        checkInvariants(desk);
        history.push(...played.events);
        layout(
          [boardCard(desk.seen(who), catalog), ...played.events.flatMap((event) => catalog.tell(event, desk.seen()))],
          1,
        );
      }
      // The chronicle tells it all again, long after rows have changed or been undone.
      for (const event of history) {
        catalog.tell(event, desk.seen());
        told.add(event.type);
      }
      desk.store.close();
    }),
    { seed: 2015, numRuns: RUNS, endOnFailure: true },
  );
  const reached = ['words-chosen', 'ship-launched', 'order-disputed', 'conflict-read-again', 'conflict-passed-on'];
  expect([...told]).toEqual(expect.arrayContaining([...reached, 'died', 'claim-answered', 'searched', 'undone']));
}, 300_000);
