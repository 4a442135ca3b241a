import { expect, test } from 'vitest';
import { clip, findByName, tidyLine, tidyPassage } from '../../src/engine/text.ts';
import { refusalOf } from '../support/refusal.ts';

const crew = ["O'Neil", 'Rareș', 'Ann', 'Anna', 'Joanna'].map((name) => ({ name }));

test.each([
  ['o’neil', "O'Neil"],
  ['Rareș'.normalize('NFD'), 'Rareș'],
  [' RARES ', 'Rareș'],
  ['ann', 'Ann'],
  ['jo', 'Joanna'],
])('“%s” finds %s, as it was spelt', (typed, name) => {
  expect(findByName(crew, typed).name).toBe(name);
});

test('an ambiguous name gets the candidates', () => {
  expect(refusalOf(() => findByName(crew, 'nna')).instead).toBe('Do you mean Anna or Joanna?');
});

test.each(['👩‍🚀', '<@123456789012345678>'])('clipping keeps or drops %s whole', (tail) => {
  for (let letters = 70; letters < 100; letters++) {
    const clipped = clip(`${'a'.repeat(letters)}${tail} and more to push it well over the limit`, 100);
    expect(clipped.length).toBeLessThanOrEqual(100);
    expect(clipped.replace(tail, '')).toMatch(/^[a-z ]+…$/);
  }
});

test('tidying evens out line ends and drops what cannot be seen', () => {
  expect(tidyPassage('\ufeff one\r\ntwo\u202e\u0000 ')).toBe('one\ntwo');
  expect(tidyLine('a \n\t b')).toBe('a b');
  expect(tidyLine(' \u200d\u3164 ')).toBe('');
  expect(tidyLine('👩‍🚀')).toBe('👩‍🚀');
});
