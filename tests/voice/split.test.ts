import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_MESSAGE, splitPost } from '../../src/discord/voice/split.ts';
import { parseMarkdown } from '../../src/discord-markdown.ts';

const RUNS = { seed: 7, numRuns: 120 };

/** Each word that a reader sees, with all the formatting that it is under. */
function styled(nodes, under = []) {
  return nodes.flatMap((node) => {
    if (node.type === 'br' || node.type === 'newline') return [];
    if (Array.isArray(node.content)) return styled(node.content, [...under, node.type]);
    const style = [...under, node.type, node.lang ?? ''].sort().join();
    return (node.content ?? node.id).split(/\s+/).flatMap((word) => (word ? `${word} ${style}` : []));
  });
}

const read = (text) => styled(parseMarkdown(text));

const word = fc.constantFrom('hull', 'Rareș', 'dark.', 'why?', 'a', 'interminably', '<@123456789012345678>', 'x\\*y');
const words = (most) => fc.array(word, { minLength: 1, maxLength: most, size: 'max' }).map((all) => all.join(' '));
const wrap = (marks, inner) => fc.tuple(fc.constantFrom(...marks), inner).map(([m, text]) => `${m}so ${text} on${m}`);
const phrase = fc.oneof(
  words(120),
  wrap(['*', '**', '***', '__', '_', '~~', '||', '`'], words(300)),
  wrap(['||', '~~'], wrap(['**', '*'], words(300))),
  fc.constant('[the old chart](https://example.com/a_b_c)'),
);
const line = fc.array(phrase, { minLength: 1, maxLength: 3 }).map((all) => all.join(' '));
const block = fc.oneof(
  line,
  fc.tuple(fc.constantFrom('> ', '## ', '-# '), line).map((both) => both.join('')),
  fc.array(words(40), { minLength: 1, maxLength: 20, size: 'max' }).map((all) => `\`\`\`js\n${all.join('\n')}\n\`\`\``),
  fc.array(words(60), { minLength: 2, maxLength: 10, size: 'max' }).map((all) => `**so ${all.join('\n\n')} on**`),
);
const story = fc
  .array(block, { minLength: 2, maxLength: 5 })
  .map((all) => all.join('\n\n'))
  .filter(({ length }) => length > MAX_MESSAGE && length <= 6000);

test('every word keeps its place and its formatting', () => {
  fc.assert(
    fc.property(story, (text) => {
      const parts = splitPost(text);
      expect(Math.max(...parts.map(({ length }) => length))).toBeLessThanOrEqual(MAX_MESSAGE);
      expect(parts.flatMap(read)).toEqual(read(text));
    }),
    RUNS,
  );
});

test('any text at all gives a few sendable messages, with no letter lost', () => {
  const scrap = fc.constantFrom('*', '**', '_', '`', '```', '||', '\\', '\n', ' ', '> ', '>>> ', '<', '[', 'é', '👩‍🚀');
  const run = fc.tuple(scrap, fc.constantFrom(1, 1, 1, 3, 400)).map(([piece, times]) => piece.repeat(times));
  const noise = fc.array(run, { minLength: 30, maxLength: 70 }).map((all) => `é${all.join('')}é`.slice(0, 6000));
  const letters = (text) => text.match(/é|👩‍🚀/gu);
  fc.assert(
    fc.property(noise, (raw) => {
      const text = raw.toWellFormed().trim();
      const parts = splitPost(text);
      expect(parts.length).toBeLessThanOrEqual(7);
      for (const part of parts)
        expect(part.trim() !== '' && part.length <= MAX_MESSAGE && part.isWellFormed()).toBe(true);
      expect(letters(parts.join(' '))).toEqual(letters(text));
    }),
    RUNS,
  );
});

test('a post that fits is left exactly as it is', () => {
  const text = `**${'a'.repeat(MAX_MESSAGE - 2)}`;
  expect(splitPost(text)).toEqual([text]);
});

test('a paragraph is preferred to a sentence, and a sentence to a word', () => {
  const sentences = (count) => 'One more step now. '.repeat(count).trim();
  expect(splitPost(`${sentences(60)}\n\n${sentences(60)}`)).toEqual([sentences(60), sentences(60)]);
  expect(splitPost(sentences(120))).toEqual([sentences(104), sentences(16)]);
});

test('a spoiler stays hidden, and a quote to the end stays one', () => {
  const secret = 'she lied '.repeat(300).trim();
  for (const part of splitPost(`||${secret}||`)) expect(part).toMatch(/^\|\|\w.*\w\|\|$/);
  for (const part of splitPost(`>>> ${secret}\n${secret}`)) expect(part).toMatch(/^>>> \w/);
});

test('one endless link or letter is cut where it must be', () => {
  for (const text of [`https://example.com/${'a'.repeat(5000)}`, `e${'\u0301'.repeat(5000)}`]) {
    expect(splitPost(text).join('')).toBe(text);
    expect(splitPost(text)).toHaveLength(3);
  }
});
