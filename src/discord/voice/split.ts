import { graphemes } from '../../engine/text.ts';

export const MAX_MESSAGE = 2000;
/** Kept free for the marks that close whatever is open at a cut. */
const ROOM_TO_CLOSE = 24;
const MAX_DEPTH = 6;

/** A stretch of formatted text. One with no `marks` is a link, mention or escape, which is never cut. */
interface Span {
  start: number;
  end: number;
  marks?: { open: string; close: string; code: boolean };
}

const SPAN = new RegExp(
  [
    /\\[^\w\s]|<[^\s<>]+>|\[[^[\]\n]*\]\([^\s()]*\)|https?:\/\/[^\s<]+/,
    /(?<fence>```(?:[\w+#-]{1,20}\n)?)[\s\S]+?```/,
    /(?<ticks>``?)[^`]+\k<ticks>/,
    /(?<pair>\*\*|__|~~|\|\|)(?:\\[\s\S]|[^\\])+?\k<pair>(?!(?<=\*)\*|(?<=_)_)/,
    /(?<star>\*)(?=\S)(?:\*\*|\\[\s\S]|[^*\\])+?(?<=\S)\*(?!\*)/,
    /\b(?<bar>_)(?:__|\\[\s\S]|[^_\\])+?_\b/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

/** Between paragraphs, lines, sentences and words. */
const BREAKS = [/\n[^\S\n]*\n/g, /\n/g, /(?<=[.!?…]["”’)*_]*)\s|(?<=[。！？])/g, /\s/g];
const LINE_MARKS = /^(?:> )?(?:#{1,3} |-# )?/;

/** Outer spans come before those inside them. */
function spansIn(text: string, offset = 0, depth = 0): Span[] {
  return [...text.matchAll(SPAN)].flatMap(({ 0: whole, index, groups = {} }) => {
    const span = { start: offset + index, end: offset + index + whole.length };
    const { fence, ticks, pair, star, bar } = groups;
    const open = fence ?? ticks ?? pair ?? star ?? bar;
    if (!open) return span;
    const marks = { open, close: fence ? '```' : open, code: Boolean(fence ?? ticks) };
    const inner = whole.slice(open.length, -marks.close.length);
    const within = marks.code || depth === MAX_DEPTH ? [] : spansIn(inner, span.start + open.length, depth + 1);
    return [{ ...span, marks }, ...within];
  });
}

const firstUnits = (text: string, most: number): string => text.slice(0, most).replace(/[\ud800-\udbff]$/, '');

const around = (spans: readonly Span[], at: number): Span[] => spans.filter(({ start, end }) => start < at && at < end);

/** The latest of the best kind of break that leaves a message at least half full, and words inside each span. */
function bestCut(text: string, spans: readonly Span[]): number | undefined {
  const window = firstUnits(text, MAX_MESSAGE - ROOM_TO_CLOSE);
  const isClean = (at: number): boolean =>
    around(spans, at).every(
      ({ start, end, marks }) =>
        marks && text.slice(start + marks.open.length, at).trim() && text.slice(at, end - marks.close.length).trim(),
    );
  const latest = (cuts: number[]): number | undefined => cuts.findLast((at) => at >= MAX_MESSAGE / 2 && isClean(at));
  for (const pattern of BREAKS) {
    const cut = latest([...window.matchAll(pattern)].map(({ index }) => index));
    if (cut) return cut;
  }
  return latest(graphemeEnds(window));
}

/** The last is left out, since the window may have cut it short. */
function graphemeEnds(window: string): number[] {
  let end = 0;
  return graphemes(window)
    .slice(0, -1)
    .map(({ length }) => {
      end += length;
      return end;
    });
}

/** The marks of the quote or heading that a cut falls in, for the text that runs on. */
function runningMarks(head: string, tail: string, spans: readonly Span[]): string {
  const isMarkup = (at: number): boolean => !around(spans, at).some(({ marks }) => marks?.code);
  const lineStart = head.lastIndexOf('\n') + 1;
  const quotesRest = [...head.matchAll(/^>>> /gm)].some(({ index }) => isMarkup(index));
  const midLine = !/^\s*?\n/.test(tail) && isMarkup(lineStart);
  return `${quotesRest ? '>>> ' : ''}${(midLine && LINE_MARKS.exec(head.slice(lineStart))?.[0]) || ''}`;
}

function cutOnce(text: string): [string, string] {
  const spans = spansIn(text);
  const cut = bestCut(text, spans);
  if (cut === undefined) {
    // One endless link, or even one endless letter.
    const window = firstUnits(text, MAX_MESSAGE);
    const head = window.slice(
      0,
      graphemeEnds(window).findLast((at) => at >= MAX_MESSAGE / 2),
    );
    return [head.trimEnd(), text.slice(head.length).trimStart()];
  }
  const [head, tail] = [text.slice(0, cut), text.slice(cut)];
  const open = around(spans, cut).flatMap(({ marks }) => marks ?? []);
  const inBlock = open.some(({ close }) => close === '```');
  const closing = open.map(({ close }) => close).reverse();
  // A bare fence would take the next word for a language.
  const opening = open.map((marks) => (marks.open === '```' ? '```\n' : marks.open));
  const rest = inBlock ? tail.replace(/^\s*\n/, '') : tail.trimStart();
  const ownMarks = (!inBlock && LINE_MARKS.exec(rest)?.[0]) || '';
  return [
    head.trimEnd() + closing.join(''),
    runningMarks(head, tail, spans) + ownMarks + opening.join('') + rest.slice(ownMarks.length),
  ];
}

/** Splits markdown into messages. Formatting that spans a cut is closed before it and opened again after it. */
export function splitPost(text: string): string[] {
  if (text.length <= MAX_MESSAGE) return text ? [text] : [];
  const [head, tail] = cutOnce(text);
  return [head, ...splitPost(tail)];
}
