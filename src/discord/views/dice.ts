import type { Chance, Roll, Term } from '../../engine/check.ts';
import type { Throw } from '../../engine/plain-dice.ts';
import { signed } from '../../engine/text.ts';
import { joined, type Md, md } from '../kit/markdown.ts';

const number = (value: number): string => String(value).replace('-', '−');

/** "+1 MIND, −2 injuries". */
export function termsLine(terms: readonly Term[]): Md {
  return joined(terms.map(({ name, value }) => md`${signed(value)} ${name}`));
}

/** The whole sum: "🎲 4 + 2 · +1 Canny = **7**". The total never wraps onto a line by itself. */
export function sumLine({ faces, terms, total }: Roll<unknown>): Md {
  return md`🎲 ${joined([faces.join(' + '), terms.length > 0 && termsLine(terms)], ' · ')} =\u00a0**${number(total)}**`;
}

/** Exact, in words that a phone has room for: "2 in 6" for one die, "15/36" for two. */
export function chanceText({ ways, of }: Chance): string {
  if (ways === 0) return 'none';
  if (ways === of) return 'certain';
  return of <= 6 ? `${ways} in ${of}` : `${ways}/${of}`;
}

export function throwLine({ handfuls, numbers, total }: Throw): Md {
  const terms = [
    ...handfuls.map(({ sign, count, sides, faces }) => ({ sign, text: `${count}d${sides} (${faces.join(', ')})` })),
    ...numbers.map((value) => ({ sign: value < 0 ? -1 : 1, text: String(Math.abs(value)) })),
  ];
  const sum = terms.map(({ sign, text }) => `${sign < 0 ? '−' : '+'} ${text}`).join(' ');
  return md`🎲 ${sum.replace(/^\+ /, '')} = **${number(total)}**`;
}
