import { expect, test } from 'vitest';
import { parseMarkdown } from '../../src/discord-markdown.ts';

test.each([
  ['> said\n### Title\n-# small', ['blockQuote', 'heading', 'subtext']],
  ['**Bold**\n- one\n2. two', ['strong', 'br', 'item', 'item']],
  ['a - b # c', ['text']],
  ['\\- one \\*two\\* 👩‍🚀', ['text']],
  ['<t:1800000000:s>', ['timestamp']],
])('%j is read as %j', (source, types) => {
  expect(parseMarkdown(source).map((it) => it.type)).toEqual(types);
});

test('a masked link keeps brackets in its address, and a wall of marks is only text', () => {
  expect(parseMarkdown('[a \\] b](https://example.com/x_(y)) c')).toMatchObject([
    { type: 'link', target: 'https://example.com/x_(y)', content: [{ content: 'a ] b' }] },
    { type: 'text', content: ' c' },
  ]);
  for (const mark of ['*', '_', '|', '~', '[a](']) {
    const wall = `x${mark.repeat(1500)}x`;
    expect(parseMarkdown(wall)).toEqual([{ type: 'text', content: wall }]);
  }
});
