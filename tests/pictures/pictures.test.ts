import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { drawLeverage, drawShip } from '../../src/pictures/index.ts';
import { shorten } from '../../src/pictures/words.ts';
import { party, ship } from './samples.ts';

const distinct = (pictures) => new Set(pictures.map(({ png }) => createHash('sha1').update(png).digest('hex'))).size;

test('a deck plan is a PNG whose alt text tells every post', async () => {
  const { png, alt } = await drawShip(ship({ commander: null }, { holder: 'Rareș', damage: 2 }));
  expect(png.toString('latin1', 1, 4)).toBe('PNG');
  expect(alt).toContain(
    'Petrel, a small war ship. Command: vacant. Resources 1. Navigation 6: Ada. Helm 5: Rareș, 2 damage.',
  );
});

test('every type and size of ship can be drawn', async () => {
  const plans = ['war', 'pleasure', 'commerce'].flatMap((type) =>
    ['small', 'medium', 'large'].map((size) => ship({ type, size })),
  );
  expect(distinct(await Promise.all(plans.map(drawShip)))).toBe(9);
});

test('damage, failure and a vacancy each show', async () => {
  const helms = [{}, { damage: 1 }, { damage: 2 }, { failed: true }, { holder: null }];
  expect(distinct(await Promise.all(helms.map((helm) => drawShip(ship({}, helm)))))).toBe(helms.length);
});

// Were a script's glyphs missing, its two letters would be the same box.
test('letters of other scripts are drawn as themselves', async () => {
  const letters = [...'林龜さク김민بكשהकषสมЯжΩλকরகமአበაბ🚀🐙𝓐𝓑', '👩‍🚀', '👩‍🔬'];
  expect(distinct(await Promise.all(letters.map((name) => drawShip(ship({ name })))))).toBe(letters.length);
});

test('a line break in a name is a space', async () => {
  expect(distinct(await Promise.all(['Far\r\nCry', 'Far Cry'].map((name) => drawShip(ship({ name })))))).toBe(1);
});

test('a long name loses whole graphemes', () => {
  expect(shorten('abc👩‍🚀def', (text) => text.length <= 8)).toBe('abc…');
  expect(shorten('abc👩‍🚀def', (text) => text.length <= 9)).toBe('abc👩‍🚀…');
  expect(shorten('abc👩‍🚀', (text) => text.length <= 8)).toBe('abc👩‍🚀');
});

test.each([3, 8])('among %i characters, direction and sign change the picture and its alt text', async (count) => {
  const { members } = party(count, 0);
  const tracks = [
    { from: 0, to: 1, score: 2 },
    { from: 1, to: 0, score: 2 },
    { from: 0, to: 1, score: -2 },
  ];
  const pictures = await Promise.all(tracks.map((track) => drawLeverage({ members, tracks: [track] })));
  expect(distinct(pictures)).toBe(3);
  expect(pictures[2].alt).toContain('Name 0: −2 toward Name 1. Name 1: 0 toward everyone.');
});

test.each([
  [0, 0],
  [1, 0],
  [0, 12],
  [2, 2],
  [8, 0],
  [12, 12],
])('%i characters and %i NPCs with the longest names keep to the alt text’s limit', async (characters, npcs) => {
  const { alt } = await drawLeverage(party(characters, npcs, (place) => `${place}${'👩‍🚀'.repeat(19)}`));
  expect(alt.length).toBeLessThanOrEqual(1024);
  expect(alt.replaceAll('👩‍🚀', '')).not.toMatch(/\u{1f469}|\u200d|\p{Cs}/u);
});
