import { parse } from 'discord-markdown-parser';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layout, layoutAsOne } from '../../src/discord/kit/layout.ts';
import { md, ping, quote } from '../../src/discord/kit/markdown.ts';
import { tidyLine } from '../../src/engine/text.ts';

const MARKUP = ['*', '**', '_', '`', '```', '~~', '||', '> ', '>>> ', '# ', '-# ', '- ', '1. ', '\\', ' ', 'a', '<b>'];
const LIVE = [
  '@everyone',
  '@here',
  '<@123456789012345678>',
  '<t:1:R>',
  '[x](https://a.example/b_c_d)',
  '<:x:123456789012345678>',
];
const awkward = fc
  .array(fc.constantFrom(...MARKUP, ...LIVE), { minLength: 1 })
  .map((pieces) => tidyLine(pieces.join('')));

test('whatever is typed parses back as that text and nothing else', () => {
  fc.assert(
    fc.property(awkward, (typed) => {
      const nodes = parse(md`${typed}`.text, 'extended');
      expect(nodes.filter(({ type }) => type !== 'text')).toEqual([]);
      expect(nodes.map(({ content }) => content).join('')).toBe(typed);
    }),
    { seed: 2, numRuns: 500 },
  );
});

test('a line break cannot start a line of the bot’s own', () => {
  expect(md`${'hi\n🎲 = **12**'}`.text).toBe('hi 🎲 = \\*\\*12\\*\\*');
  expect(quote('hi\n\n# 12').text).toBe('> hi\n> \n> \\# 12');
});

const textsIn = ({ body }) => body.components.flatMap(({ components }) => components.flatMap((c) => c.content ?? []));
const countIn = (component) => 1 + (component.components ?? []).reduce((count, child) => count + countIn(child), 0);

test('cards of any size are laid out within Discord’s limits with nothing lost', () => {
  const button = { label: 'Go', style: 'primary', address: { name: 'go', args: [] } };
  const card = fc.record({ length: fc.integer({ min: 1, max: 6000 }), buttons: fc.nat(30) });
  fc.assert(
    fc.property(fc.array(card, { minLength: 1, maxLength: 8 }), (cards) => {
      const messages = layout(
        cards.map(({ length, buttons }) => ({
          lines: [quote('*'.repeat(length))],
          buttons: Array(buttons).fill(button),
        })),
        1,
      );
      for (const message of messages) {
        expect(textsIn(message).join('').length).toBeLessThanOrEqual(4000);
        expect(countIn(message.body) - 1).toBeLessThanOrEqual(40);
      }
      const all = JSON.stringify(messages);
      expect(all.match(/\*/g)).toHaveLength(cards.reduce((sum, { length }) => sum + length, 0));
      expect(new Set(all.match(/"go:[^"]*"/g)).size).toBe(cards.reduce((sum, { buttons }) => sum + buttons, 0));
    }),
    { seed: 3, numRuns: 60 },
  );
});

test('only those whom a card means to ping are allowed as mentions', () => {
  const [{ body }] = layout({ lines: [md`${ping({ userId: '1' })} ${'<@2> @everyone'}`] }, 1);
  expect(body.allowed_mentions).toEqual({ parse: [], users: ['1'] });
});

test('a live card that outgrows its message keeps its buttons and offers the rest', () => {
  const lines = Array.from({ length: 100 }, (_, line) => md`${line} ${'x'.repeat(90)}`);
  const own = { label: 'Mine', url: 'https://a.example' };
  const message = layoutAsOne({ lines, buttons: [own] }, 1, { ...own, label: 'Read all' });
  expect(textsIn(message).join('')).toMatch(/^0 x[\s\S]*…$/);
  expect(JSON.stringify(message)).toMatch(/Mine.*Read all/);
});

test('a quote that runs on into another message does not end on an empty line', () => {
  const messages = layout({ lines: [quote(Array(5).fill('x'.repeat(1400)).join('\n\n'))] }, 1);
  expect(messages.flatMap(textsIn).map((text) => text.at(-1))).toEqual(['x', 'x', 'x']);
});

test('a card’s buttons are in the same message as its text', () => {
  const button = { label: 'Go', style: 'primary', address: { name: 'go', args: [] } };
  for (const count of [1, 2, 3, 4]) {
    const cards = Array(30).fill({ lines: [md`One`, md`Two`], buttons: Array(count).fill(button) });
    expect(layout(cards, 1).flatMap(({ body }) => body.components)).toHaveLength(30);
  }
});
