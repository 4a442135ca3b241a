import { rulesExtended, SimpleMarkdown } from 'discord-markdown-parser';

export interface Node {
  type: string;
  content?: Node[] | string;
  id?: string;
  level?: number;
  target?: string;
  fullName?: string;
  name?: string;
  marker?: string;
  timestamp?: string;
  format?: string;
}

type Rule = (typeof rulesExtended)[string];

function atLineStart(pattern: RegExp): Rule['match'] {
  return (source, { prevCapture }) => (!prevCapture || prevCapture[0]?.endsWith('\n') ? pattern.exec(source) : null);
}

function lineRule(pattern: RegExp, fields: (mark: string) => object): Rule {
  return {
    order: 0,
    match: atLineStart(pattern),
    parse: ([, mark = '', line = ''], parse, state) => ({ ...fields(mark), content: parse(line, state) }),
  };
}

function matching(name: string, pattern: RegExp): Rule {
  return { ...rulesExtended[name], match: (source) => pattern.exec(source) } as Rule;
}

/** Past this many, marks are left as text: the parser recurses on each, and no real post comes near. */
const MOST_MARKS = 600;

// Emoji are left as the text that they are.
const { twemoji: _, ...rules } = rulesExtended;

// The library has no lists, misses a heading that follows a quote, and lacks two timestamp styles.
const parser = SimpleMarkdown.parserFor({
  ...rules,
  heading: lineRule(/^(#{1,3}) +([^\n]+)\n?/, (mark) => ({ level: mark.length })),
  subtext: lineRule(/^(-#) +([^\n]+)\n?/, () => ({})),
  item: lineRule(/^ *([-*]|\d+\.) +([^\n]+)\n?/, (mark) => ({ marker: mark.length > 1 ? mark : '•' })),
  timestamp: matching('timestamp', /^<t:(-?\d+)(?::([RtTdDfFsS]))?>/),
  // Its own patterns for these two take time that grows with the square or cube of a post's length.
  text: matching('text', /^[\s\S]+?(?=[\\*_~`|<[\n@¯]|https?:\/\/|$)/),
  link: matching('link', /^\[((?:\\.|[^[\]\\\n])+)\]\(<?((?:[^\s()<>]|\([^\s()<>]*\))+)>?\)/),
});

/** The parser cuts text at every mark, so neighbours are joined again. */
function joined(nodes: Node[]): Node[] {
  const whole: Node[] = [];
  for (const node of nodes) {
    const last = whole.at(-1);
    if (node.type === 'text' && last?.type === 'text') last.content = `${last.content}${node.content}`;
    else whole.push(Array.isArray(node.content) ? { ...node, content: joined(node.content) } : node);
  }
  return whole;
}

export function parseMarkdown(source: string): Node[] {
  const marks = source.match(/(?<!\\)(?:\*\*?|__?|~~|\|\|)/g)?.length ?? 0;
  return joined(parser(marks > MOST_MARKS ? source.replace(/(?<!\\)[*_~|]/g, '\\$&') : source, { inline: true }));
}
