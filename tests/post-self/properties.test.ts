import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Catalog } from '../../src/discord/catalog.ts';
import { features } from '../../src/discord/features.ts';
import { layout } from '../../src/discord/kit/layout.ts';
import { boardCard } from '../../src/discord/views/board.ts';
import { mayRead } from '../../src/engine/audience.ts';
import { characters, party } from '../../src/engine/characters.ts';
import { Refusal } from '../../src/engine/refusal.ts';
import { gmSeat } from '../../src/engine/seats.ts';
import { aids } from '../../src/games/post-self/aids.ts';
import { forks } from '../../src/games/post-self/clades.ts';
import { dangers } from '../../src/games/post-self/dangers.ts';
import { debts } from '../../src/games/post-self/debts.ts';
import { sanityOf, sheets } from '../../src/games/post-self/sheets.ts';
import { ratingOf, STATS } from '../../src/games/post-self/stats.ts';
import { outcomeOf, tests, weightOf } from '../../src/games/post-self/tests.ts';
import { virtueCards } from '../../src/games/post-self/virtues.ts';
import { openDesk } from '../support/desk.ts';
import { randomMove } from './random-moves.ts';

const PEOPLE = ['gm', 'ann', 'bo', 'cy', 'di'];
const catalog = new Catalog(features);

function checkSheets(desk) {
  const cards = desk.rows(virtueCards);
  for (const { id } of party(desk.seen())) {
    const sheet = desk.seen().get(sheets, id);
    expect(STATS.map((stat) => ratingOf(sheet, stat)).sort()).toEqual([-1, 0, 1, 1, 2]);
    expect(sanityOf(sheet).now).toBeLessThanOrEqual(20 - ratingOf(sheet, 'savvy'));
    expect(cards.filter(({ characterId }) => characterId === id)).toHaveLength(3);
  }
  for (const { id, rootId, kept } of desk.rows(forks)) {
    const running = desk.seen().get(characters, id).fate === 'active';
    expect(running).toBe(kept === null && desk.seen().get(characters, rootId).fate === 'active');
  }
}

function checkSecrets(desk) {
  const mcId = gmSeat(desk.seen()).id;
  const faceDown = desk.rows(virtueCards).filter(({ faceUp }) => !faceUp);
  expect(faceDown.filter(({ shownTo }) => shownTo !== null && shownTo !== mcId)).toEqual([]);
  for (const seen of [undefined, ...PEOPLE].map(desk.seen)) {
    const { seatId, gm } = seen.viewer;
    const readable = faceDown.filter(({ nameId, suitsId }) => seen.prose(nameId) || seen.prose(suitsId));
    expect(readable).toEqual(faceDown.filter((card) => seatId && [card.seatId, card.shownTo].includes(seatId)));
    expect(seen.all(dangers)).toEqual(gm ? desk.rows(dangers) : []);
  }
}

function checkTests(desk) {
  const mc = desk.seen(gmSeat(desk.seen()).userId);
  const open = desk.rows(tests);
  const playing = party(mc).map(({ id }) => id);
  for (const { id } of party(mc)) {
    expect(open.filter(({ characterId, faces }) => characterId === id && faces).length).toBeLessThanOrEqual(3);
  }
  expect(playing).toEqual(expect.arrayContaining([...open.map((it) => it.characterId)]));
  expect(playing).toEqual(expect.arrayContaining(desk.rows(aids).map((it) => it.helperId)));
  for (const debt of desk.rows(debts)) {
    const behind = [...open.filter(({ debtId }) => debtId === debt.id), ...mc.history(tests, { debtId: debt.id }, 999)];
    const weights = behind.map((it) => weightOf(outcomeOf(it), it)).sort();
    expect(weights).toEqual([...Array(debt.hard).fill('hard'), ...Array(debt.regular).fill('regular')]);
    expect(weights).not.toEqual([]);
  }
}

test('random play keeps the rules and the secrets, and every wait can be answered', { timeout: 120_000 }, async () => {
  const told = new Set<string>();
  const campaign = fc.asyncProperty(fc.nat(), fc.boolean(), async (seed, begun) => {
    const desk = await openDesk('post-self', { seed, begun });
    for (let moves = 0; moves < 300; moves++) {
      if (desk.random() < 0.03) desk.skip(30);
      const { who, move, input, cause, owed } = randomMove(desk, PEOPLE);
      // The desk checks that a refusal wrote nothing, that the state reloads, and that someone is waited on.
      const played = desk.attempt(who, move, input, cause);
      if (played instanceof Refusal) {
        if (owed && !/Nobody has joined/.test(played.why)) throw new Error(`${move.name} was owed: ${played.why}`);
        continue;
      }
      for (const event of played.events) {
        told.add(event.type);
        const readers = PEOPLE.map(desk.seen).filter(({ viewer }) => mayRead(viewer, event.audience, played.entryId));
        for (const seen of readers.slice(0, 1)) layout(catalog.tell(event, seen), desk.campaignId);
      }
      expect(layout(boardCard(desk.seen(), catalog), desk.campaignId)).toHaveLength(1);
      checkSheets(desk);
      checkSecrets(desk);
      checkTests(desk);
    }
    desk.store.close();
  });
  await fc.assert(campaign, { seed: 2022, numRuns: 12, endOnFailure: true });
  const reached = ['aid-landed', 'aid-lapsed', 'aid-decided', 'fork-merged', 'mc-moves-made', 'secret-virtue-shown'];
  expect([...told]).toEqual(expect.arrayContaining(reached));
});
