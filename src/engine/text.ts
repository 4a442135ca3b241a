import { refuse } from './refusal.ts';

// Control characters, and direction overrides that would reorder the bot's own words.
const UNPRINTABLE = /(?![\n\t])[\p{Cc}\u200b\u202a-\u202e\u2066-\u2069\ufeff]|\p{Cs}/gu;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\u2800]/u;
/** Most names and options are like this, and tidy as they are. */
const PLAIN = /^[!-~]+(?: [!-~]+)*$/;

/** Typed text with plain line ends and nothing unprintable. Text that shows nothing becomes empty. */
export function tidyPassage(text: string): string {
  if (PLAIN.test(text)) return text;
  const tidy = text
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
    .replace(UNPRINTABLE, '')
    .normalize('NFC')
    .trim();
  return VISIBLE.test(tidy) ? tidy : '';
}

export function tidyLine(text: string): string {
  return PLAIN.test(text) ? text : tidyPassage(text).replace(/\s+/g, ' ');
}

/** What two spellings share when they differ only in case, accents, quotes, dashes or spacing. */
export function fold(text: string): string {
  return tidyLine(text)
    .replace(/[‘’ʼ`´]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[‐-―−]/g, '-')
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase();
}

let segmenter: Intl.Segmenter | undefined;

/** Characters as a reader counts them: 👩‍🚀 is one. */
export function graphemes(text: string): string[] {
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** Shortens to `limit` UTF-16 units, ellipsis included, keeping each emoji or mention whole or not at all. */
export function clip(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const pieces = text
    .slice(0, limit + 64)
    .split(/(<(?:@[!&]?|#|a?:\w+:)\d+>)/)
    .flatMap((piece, index) => (index % 2 ? [piece] : graphemes(piece)));
  let kept = '';
  for (const piece of pieces) {
    if (kept.length + piece.length >= limit) break;
    kept += piece;
  }
  return `${kept.trimEnd()}…`;
}

/** "A", "A and B", "A, B and C". */
export function listed(items: readonly string[], joint = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joint} ${items.at(-1)}`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

interface Named {
  name: string;
}

/** Those whose name holds what was typed, best first. */
export function matching<T extends Named>(candidates: readonly T[], typed: string): T[] {
  const wanted = fold(typed);
  const found = candidates.map((item) => ({ item, name: fold(item.name) })).filter(({ name }) => name.includes(wanted));
  const rank = (name: string): number => (name === wanted ? 0 : name.startsWith(wanted) ? 1 : 2);
  return found.sort((a, b) => rank(a.name) - rank(b.name)).map(({ item }) => item);
}

export function findByName<T extends Named>(candidates: readonly T[], typed: string): T {
  const found = matching(candidates, typed);
  const [best] = found;
  const choices = (items: readonly T[]): string =>
    listed([...items.slice(0, 12).map(({ name }) => name), ...(items.length > 12 ? ['another'] : [])], 'or');
  if (!best) {
    const instead = candidates.length > 0 ? `Choose ${choices(candidates)}.` : 'There is nothing to choose from yet.';
    refuse(`Nothing here is called “${typed}”.`, instead);
  }
  if (found.length > 1 && fold(best.name) !== fold(typed)) {
    refuse(`“${typed}” fits more than one name.`, `Do you mean ${choices(found)}?`);
  }
  return best;
}
