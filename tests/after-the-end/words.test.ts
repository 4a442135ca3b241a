import { expect, test } from 'vitest';
import { begin } from '../../src/engine/campaign.ts';
import { handOver, leave, setAway } from '../../src/engine/seating.ts';
import { ballots, closeWords, endWords, giveWords, piles, vote } from '../../src/games/after-the-end/words.ts';
import { openDesk } from '../support/desk.ts';
import { typesIn } from './bridge.ts';

async function openPile(options = {}) {
  const desk = await openDesk('after-the-end', options);
  const state = () => desk.rows(endWords)[0];
  return {
    ...desk,
    state,
    give: (who, words = `${who}-one ${who}-two`) => desk.play(who, giveWords, words.split(' ')),
    vote: (who, ...words) =>
      desk.play(
        who,
        vote,
        words.map((word) => state().drawn.indexOf(word)),
      ),
  };
}

async function openVote() {
  const desk = await openPile();
  for (const who of ['gm', 'ann', 'bo']) desk.give(who, 'a b');
  desk.give('cy', 'c d');
  return desk;
}

test.each([
  [1, 4],
  [3, 4],
  [6, 7],
  [12, 13],
])('%i players and the EM draw %i words, and the rest of the pile is gone', async (count, drawn) => {
  const players = Array.from({ length: count }, (_, place) => `p${place}`);
  const desk = await openPile({ players });
  for (const who of ['gm', ...players]) desk.give(who);
  expect(new Set(desk.state().drawn).size).toBe(drawn);
  expect(desk.rows(piles)[0].words).toEqual([]);
});

test('the draw waits for the campaign to begin', async () => {
  const desk = await openPile({ players: ['ann'], begun: false });
  for (const who of ['gm', 'ann']) desk.give(who);
  expect(desk.state().stage).toBe('giving');
  expect(desk.refusal('gm', closeWords, desk.state().round).why).toMatch(/not begun/);
  expect(typesIn(desk.play('gm', begin))).toContain('words-drawn');
});

test('words that differ in case or Unicode form are one, and exactly three win with no vote', async () => {
  const desk = await openPile({ players: ['ann', 'bo'] });
  desk.give('gm', 'Café o’clock');
  desk.give('ann', "CAFE\u0301 O'CLOCK");
  expect(typesIn(desk.give('bo', 'ｃａｆé 終わり'))).toEqual(['words-chosen']);
  expect(desk.state().chosen).toEqual(['CAFÉ', "O'CLOCK", '終わり']);
});

test('with fewer than three words it asks for more, under a fresh deadline', async () => {
  const desk = await openPile({ players: ['ann'] });
  desk.give('gm', 'ash rain');
  desk.skip(30);
  expect(typesIn(desk.give('ann', 'Rain Ash'))).toEqual(['more-words-asked']);
  expect(typesIn(desk.skip(30))).not.toContain('more-words-asked');
  desk.give('gm', 'salt ash');
  desk.give('ann', 'salt glass');
  expect(desk.state().drawn).toEqual(['ASH', 'GLASS', 'RAIN', 'SALT']);
});

test('a table that gives nothing is not asked again at every deadline', async () => {
  const desk = await openPile();
  expect([desk.skip(49), desk.skip(49)].flatMap(typesIn)).not.toContain('more-words-asked');
  expect(desk.waiting()).toContain('gm: stall');
});

test('bad words are refused, and a word of 30 characters is fine in any script', async () => {
  const desk = await openPile();
  expect(desk.refusal('ann', giveWords, ['heat death', 'x']).instead).toMatch(/hyphen/);
  expect(desk.refusal('ann', giveWords, ['x'.repeat(31), 'y']).why).toMatch(/too long/);
  expect(desk.refusal('ann', giveWords, ['Ash', 'ASH']).why).toMatch(/same word/);
  expect(desk.refusal('stranger', giveWords, ['a', 'b']).why).toMatch(/no seat/);
  desk.give('ann', `${'𠮷'.repeat(30)} heat-death`);
  expect(desk.refusal('ann', giveWords, ['a', 'b']).why).toMatch(/already/);
});

test('a ballot can change until the close, when counts appear and ballots are deleted', async () => {
  const desk = await openVote();
  desk.vote('ann', 'A');
  desk.vote('ann', 'D', 'C', 'B');
  desk.vote('bo', 'D', 'C');
  desk.vote('gm', 'D');
  expect(desk.refusal('cy', vote, [0, 1, 2, 3]).why).toMatch(/more than three/);
  expect(desk.state().counts).toEqual([]);
  expect(desk.seen('gm').all(ballots)).toHaveLength(1);
  desk.vote('cy');
  expect(desk.state()).toMatchObject({ counts: [0, 1, 2, 3], tied: [] });
  expect(desk.state().chosen.toSorted()).toEqual(['B', 'C', 'D']);
  expect(desk.rows(ballots)).toEqual([]);
});

test.each([
  [1, 'C'],
  [2, 'D'],
])('a tie at the cut goes by lot: a %i takes %s', async (face, word) => {
  const desk = await openVote();
  desk.vote('ann', 'A', 'B');
  desk.dice(face);
  desk.play('gm', closeWords, desk.state().round);
  expect(desk.state()).toMatchObject({ chosen: ['A', 'B', word], tied: ['C', 'D'] });
});

test('the deadline closes each step with what is in, and that cannot be undone', async () => {
  const desk = await openPile();
  desk.give('ann');
  desk.give('bo');
  const drawn = desk.skip(48);
  expect(typesIn(drawn)).toContain('words-drawn');
  const counted = desk.skip(48);

  expect(desk.state().chosen).toHaveLength(3);
  expect(desk.store.entry(desk.campaignId, counted.entryId)).toMatchObject({ undo: 'never', faces: { length: 3 } });
});

test('the EM’s close is for the step that they saw', async () => {
  const desk = await openPile();
  desk.give('ann');
  desk.give('bo');
  const { round } = desk.state();
  expect(desk.refusal('ann', closeWords, round).why).toMatch(/Only the EM/);
  desk.play('gm', closeWords, round);
  expect(desk.refusal('gm', closeWords, round).why).toMatch(/has closed/);
});

test('nobody waits for someone who is away or has left, and a hand-over changes nothing', async () => {
  const desk = await openVote();
  desk.vote('gm', 'A');
  desk.play('gm', handOver, { userId: 'ann', name: 'ann' });
  desk.vote('ann', 'A');
  desk.play('bo', setAway, { until: desk.now() + 1e9 });
  expect(typesIn(desk.play('cy', leave))).toContain('words-chosen');
  expect(desk.state().counts).toEqual([2, 0, 0, 0]);
});
