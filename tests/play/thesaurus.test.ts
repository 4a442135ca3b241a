import { expect, test } from 'vitest';
import { synonymsOf } from '../../src/play/thesaurus.ts';
import { sensesOf } from '../../src/play/wordnet.ts';

const EVERYDAY = `ALIEN FIERY VOICES silence wolves burning hunger light darkness plague broken screams machine betrayal
  cold storm fear sleep dream war secret empty lost whisper flood shadow song blood door gift`.split(/\s+/);

test.each(EVERYDAY)('%s gives three to eight other plain words', async (word) => {
  const synonyms = await synonymsOf(word);
  expect(synonyms.length).toBeGreaterThanOrEqual(3);
  expect(synonyms.length).toBeLessThanOrEqual(8);
  expect(new Set(synonyms).size).toBe(synonyms.length);
  expect(synonyms).not.toContain(word.toLowerCase());
  expect(synonyms.join('')).toMatch(/^[a-z]+$/);
});

test('an inflected word finds its base, which is not offered back', async () => {
  expect(await synonymsOf(' VOICES ')).toContain('sound');
  expect(await synonymsOf('voices')).not.toContain('voice');
  expect(await synonymsOf('shouted')).toContain('yell');
});

test.each(['zzxq', '', '   ', '終わり', '%', 'constructor%1', 'Paris'])('%j has no synonyms', async (word) => {
  expect(await synonymsOf(word)).toEqual([]);
});

test.each([
  ['queer', 'faggot'],
  ['black', 'colored'],
  ['woman', 'broad'],
  ['screw', 'fuck'],
  ['dog', 'canid'],
  ['weed', 'defecate'],
  ['ash', 'modify'],
  ['plague', 'annoy'],
  ['voice', 'phonation'],
])('%s does not suggest %s', async (word, unfit) => {
  const synonyms = await synonymsOf(word);
  expect(synonyms).not.toEqual([]);
  expect(synonyms).not.toContain(unfit);
});

test('the first and last words of the index are found, and all the senses of a busy one', async () => {
  expect(await sensesOf("'hood")).toHaveLength(1);
  expect(await sensesOf('zyrian')).toHaveLength(1);
  expect(await sensesOf('break')).toHaveLength(75);
});
