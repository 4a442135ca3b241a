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
