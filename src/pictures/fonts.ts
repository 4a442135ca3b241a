import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';
import { graphemesOf } from './words.ts';

/** Each family comes cut into slices by code point, and a slice is loaded only when a name needs it. */
type Slice = { file: string; ranges: number[][] };

const require = createRequire(import.meta.url);

const FAMILIES = ['sans', 'sans-hebrew', 'sans-thai', 'emoji', 'sans-sc', 'sans-kr', 'sans-arabic'];
const LATIN = '@fontsource-variable/noto-sans/files/noto-sans-latin-wght-normal.woff2';
/** Plain to look at, but it has every script of Unicode's basic plane. */
const LAST_RESORT = '@fontsource/unifont/files/unifont-latin-400-normal.woff2';

const slices = FAMILIES.flatMap((family) => slicesOf(`noto-${family}`));
const aliases = new Map<string, string>();

function slicesOf(family: string): Slice[] {
  const index: Record<string, string> = require(`@fontsource-variable/${family}/unicode.json`);
  return Object.entries(index).map(([subset, ranges]) => ({
    file: `@fontsource-variable/${family}/files/${family}-${subset.replace(/[[\]]/g, '')}-wght-normal.woff2`,
    ranges: ranges.split(',').map((range) => Array.from(range.matchAll(/[\da-f]+/gi), ([hex]) => parseInt(hex, 16))),
  }));
}

function sliceWith(characters: string): string | undefined {
  const points = Array.from(characters, (character) => character.codePointAt(0) ?? 0);
  const has = ({ ranges }: Slice, point: number): boolean =>
    ranges.some(([first = 0, last = first]) => point >= first && point <= last);
  return slices.find((slice) => points.every((point) => has(slice, point)))?.file;
}

function load(file: string): string {
  const known = aliases.get(file);
  if (known) return known;
  const alias = `slice${aliases.size}`;
  GlobalFonts.registerFromPath(require.resolve(file), alias);
  aliases.set(file, alias);
  return alias;
}

/** Loads the fonts that the text needs, and lists them for a CSS `font`. */
export function familiesFor(text: string): string {
  const unusual = graphemesOf(text).filter((grapheme) => /[^ -ÿ…−·]/.test(grapheme));
  // Longest first: a joined emoji must meet the one slice that has all its parts before any that has some.
  unusual.sort((a, b) => b.length - a.length);
  const files = unusual.flatMap((grapheme) => sliceWith(grapheme) ?? Array.from(grapheme, sliceWith));
  const wanted = [LATIN, ...files.filter((file) => file !== undefined), ...(unusual.length ? [LAST_RESORT] : [])];
  return Array.from(new Set(wanted), load).join(', ');
}

/** Swaps what none of the fonts can draw, such as hieroglyphs, for the replacement mark. */
export function drawable(text: string): string {
  return text.replace(/[\u{10000}-\u{dffff}\p{Co}\p{Cn}\p{Cs}]/gu, (rare) => (sliceWith(rare) ? rare : '\ufffd'));
}
