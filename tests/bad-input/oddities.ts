import { crc32 } from 'node:zlib';
import { type Blank, type Luck, PNG, plausibleValues, type Values } from '../support/wanderer-values.ts';

/** Put into odd text, to be looked for in the log. */
export const MARK = 'qzjx';

const SCRAPS = {
  markup: [
    '**',
    '__',
    '~~',
    '||',
    '`',
    '```',
    '# ',
    '-# ',
    '> ',
    '>>> ',
    '- ',
    '1. ',
    '\\',
    '_Q_',
    '**JC',
    '[a](b)',
    '<b>x</b>',
    '</script>',
    '&amp;',
    '<t:1:R>',
    '<:x:1>',
    '</roll:1>',
    'https://example.invalid/_a_',
  ],
  blank: ['', ' ', '\n', '\r\n', '\t', '\u00a0', '\u3000', '\u2800', '\u3164', '\u2028', '\u0085'],
  invisible: [
    '\u200b',
    '\u200d',
    '\ufeff',
    '\u00ad',
    '\u2060',
    '\u0000',
    '\u001b[31m',
    '\u007f',
    '\u{e0041}',
    '\ufe0f',
  ],
  direction: ['\u202e', '\u2067', '\u200f', 'שלום', 'مرحبا', '\ufdfd'],
  surrogate: ['\ud83d', '\ude80', '\ude80\ud83d', '\uffff'],
  combining: ['\u0301', `e${'\u0301\u0316'.repeat(40)}`, 'ก็็็็็็็', 'Rares\u0326'],
  emoji: ['👩‍🚀', '👨‍👩‍👧‍👦', '🏳️‍🌈', '🇬🇧', '1️⃣', '🎲'],
  // Each of these grows when its case is changed or it is normalised.
  swelling: ['ß', 'İ', 'ŉ', 'ΐ', '\ufdfa', '㍿', '\u0958', '\u{1d160}'],
  number: [
    '0',
    '-1',
    '1e9',
    'NaN',
    '9007199254740993',
    '٣',
    '0d6',
    '2d0',
    '9999999d6',
    '100d1000',
    '4d6kh3',
    '2d6+-1',
    '+',
    '99999 years',
    '0 days',
    '31 February',
    '-3 hours',
    '25:61-99:99',
    '8-8',
  ],
  reserved: [
    '__proto__',
    'constructor',
    'toString',
    'null',
    'undefined',
    'everyone',
    'Discord',
    'clyde',
    "'; --",
    '%',
    '$&',
    '../x',
    ':',
    '(',
    '((',
    '[',
    '.*',
    '#1',
  ],
};

const NUMBERS = [0, -1, 0.5, 26, 1000, 2 ** 31, -(2 ** 31), 2 ** 53, 1e308];

function claiming(side: number) {
  const bytes = Buffer.from(PNG);
  bytes.writeUInt32BE(side, 16);
  bytes.writeUInt32BE(side, 20);
  bytes.writeUInt32BE(crc32(bytes.subarray(12, 29)), 29);
  return bytes;
}

const FILES = [
  () => Buffer.alloc(0),
  () => PNG.subarray(0, 20),
  () => PNG.subarray(0, 45),
  () => claiming(60_000),
  () => claiming(0),
  () => Buffer.concat([PNG, Buffer.alloc(8 * 2 ** 20)]),
  () => Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"><script>1</script></svg>'),
  () => Buffer.from('%PDF-1.7'),
  () => Buffer.from('GIF89a'),
  () => Buffer.from('RIFF\0\0\0\0WEBPVP8 '),
  () => Buffer.from([0xff, 0xd8, 0xff, 0xe0, 0, 0]),
  () => PNG,
];

/** Odd values, mixed with enough ordinary ones for a game to get anywhere. It counts the odd ones by kind. */
export class Oddities implements Values {
  readonly counts = new Map<string, number>();
  total = 0;
  private readonly luck: Luck;
  private readonly plain: Values;
  private readonly scraps: Record<string, string[]>;

  constructor(luck: Luck, bystanderId: string) {
    this.luck = luck;
    this.plain = plausibleValues(luck);
    const mention = ['@everyone', '@here', `<@${bystanderId}>`, `<@!${bystanderId}>`, '<@&1>', '@every\u200bone'];
    this.scraps = { ...SCRAPS, mention };
  }

  note<T>(kind: string, value: T) {
    this.counts.set(kind, (this.counts.get(kind) ?? 0) + 1);
    this.total++;
    return value;
  }

  /** Within what Discord's app lets a person type there. */
  text(blank: Blank) {
    if (this.luck.chance(blank.offered.length > 0 ? 0.75 : 0.3)) return this.plain.text(blank);
    const text = this.oddText(blank.max, this.plain.text(blank));
    return (blank.lines ? text : text.replaceAll('\n', ' ')) || ' ';
  }

  oddText(max: number, ordinary = 'word') {
    const { luck } = this;
    const kind = luck.pick(Object.keys(this.scraps));
    const scrap = luck.pick(this.scraps[kind]);
    const any = () => luck.pick(luck.pick(Object.values(this.scraps)));
    const shapes = [
      () => scrap,
      () => `${scrap}${ordinary}`,
      () => `${scrap}${MARK}${scrap}`,
      () => `${MARK} ${scrap} ${any()}${any()} ${any()}`,
      () => ''.padEnd(max, scrap),
      () => MARK.padEnd(max, `${scrap}a${any()}`),
      () => MARK.padEnd(max - 1, 'w') + scrap,
    ];
    return this.note(`text: ${kind}`, luck.pick(shapes)().slice(0, max));
  }

  integer(least: number, most: number) {
    if (this.luck.chance(0.6)) return this.luck.between(Math.max(least, -3), Math.min(most, 5));
    return this.note('number at a limit', this.luck.pick([least, most]));
  }

  file() {
    if (this.luck.chance(0.3)) return this.plain.file();
    const name = `${this.luck.pick(['', '../', '@everyone', '**', 'SPOILER_', 'w'.repeat(900)])}${MARK}.png`;
    return this.note('upload', { name, contentType: 'image/png', bytes: this.luck.pick(FILES)() });
  }

  /** What Discord's app would not let through in place of `value`. */
  beyond(value: unknown) {
    const { luck } = this;
    if (typeof value === 'number')
      return this.note('number past a limit', luck.pick([...NUMBERS, value + 7, value - 7]));
    if (luck.chance(0.15)) return this.note('wrong type', luck.pick([null, true, 7, '']));
    return this.oddText(luck.pick([20, 61, 101, 301, 4001, 6001]));
  }

  /** For a part of a custom id or a select's value: mostly another row's id, or a word that some control takes. */
  argument(known: readonly string[]) {
    const { luck } = this;
    if (luck.chance(0.2)) return this.oddText(20);
    const sources = [
      () => luck.pick(known),
      () => luck.pick(known),
      () => luck.between(0, 150),
      () => luck.pick(NUMBERS),
    ];
    return this.note('forged id or choice', String(luck.pick(sources)() ?? 1));
  }
}
