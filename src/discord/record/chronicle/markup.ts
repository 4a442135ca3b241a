import { type Node, parseMarkdown } from '../../../discord-markdown.ts';
import { seats } from '../../../engine/seats.ts';
import type { Seen } from '../../../engine/seen.ts';

/** How one kind of file writes what Discord's markdown means. */
export interface Dialect {
  /** Whatever it is given comes out as text. */
  text(text: string): string;
  lineBreak: string;
  /** `inner` is written already. */
  span(type: string, inner: string): string;
  link(inner: string, url: string): string;
  block(node: Node, inner: string): string;
  between: string;
}

/** What a file cannot look up as Discord would. */
export interface Glossary {
  nameOf(userId: string): string;
  timeOf(epochMs: number): string;
}

const BLOCKS = ['heading', 'subtext', 'item', 'blockQuote', 'codeBlock'];

export function glossaryOf(seen: Seen, timeOf: Glossary['timeOf']): Glossary {
  const names = new Map(seen.all(seats).map(({ userId, name }) => [userId, name]));
  return { nameOf: (userId) => names.get(userId) ?? 'someone', timeOf };
}

/** Gathers loose nodes into paragraphs, which a blank line ends. */
function blocksOf(nodes: readonly Node[]): Node[] {
  const blocks: Node[] = [];
  let paragraph: Node[] | undefined;
  let breaks = 0;
  for (const node of nodes) {
    if (node.type === 'br') breaks++;
    else if (BLOCKS.includes(node.type)) {
      blocks.push(node);
      paragraph = undefined;
    } else {
      if (!paragraph || breaks > 1) {
        paragraph = [];
        blocks.push({ type: 'paragraph', content: paragraph });
      } else if (breaks > 0) paragraph.push({ type: 'br' });
      paragraph.push(node);
      breaks = 0;
    }
  }
  return blocks;
}

function wordsOf({ type, id = '', name, fullName, timestamp }: Node, { nameOf, timeOf }: Glossary): string | undefined {
  if (type === 'user') return `@${nameOf(id)}`;
  if (type === 'channel') return '#channel';
  if (type === 'role' || type === 'everyone' || type === 'here') return `@${type}`;
  if (type === 'emoji') return `:${name}:`;
  if (type === 'slashCommand') return `/${fullName}`;
  if (type !== 'timestamp') return undefined;
  const moment = new Date(Number(timestamp) * 1000).getTime();
  return Number.isNaN(moment) ? 'some time' : timeOf(moment);
}

/** Writes Discord's markdown in another dialect. */
export function translate(markdown: string, dialect: Dialect, glossary: Glossary): string {
  const inner = ({ content = '' }: Node): string =>
    typeof content === 'string' ? dialect.text(content) : content.map(inline).join('');
  const inline = (node: Node): string => {
    if (node.type === 'text') return inner(node);
    if (node.type === 'br') return dialect.lineBreak;
    const words = wordsOf(node, glossary);
    if (words) return dialect.text(words);
    if (node.target) return /^https?:\/\//i.test(node.target) ? dialect.link(inner(node), node.target) : inner(node);
    return dialect.span(node.type, inner(node)) + (BLOCKS.includes(node.type) ? dialect.lineBreak : '');
  };
  const blocks = (nodes: readonly Node[]): string =>
    blocksOf(nodes)
      .map((node) => dialect.block(node, node.type === 'blockQuote' ? blocks(node.content as Node[]) : inner(node)))
      .join(dialect.between);
  return blocks(parseMarkdown(markdown));
}

export const plain: Dialect = {
  text: (text) => text,
  lineBreak: '\n',
  span: (_, inner) => inner,
  link: (inner) => inner,
  block: ({ marker }, inner) => (marker ? `${marker} ${inner}` : inner),
  between: '\n',
};

/** A post's words with no markup, keeping its spoilers back. */
export function excerptOf(markdown: string, seen: Seen): string {
  const discreet: Dialect = { ...plain, span: (type, inner) => (type === 'spoiler' ? '(spoiler)' : inner) };
  const day = (epochMs: number): string => new Date(epochMs).toISOString().slice(0, 10);
  return translate(markdown, discreet, glossaryOf(seen, day));
}
