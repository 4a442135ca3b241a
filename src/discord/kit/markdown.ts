import type { Seat } from '../../engine/seats.ts';
import { clip, graphemes, tidyLine } from '../../engine/text.ts';

const NOBODY: readonly string[] = [];

/** Markdown that is safe to send, and the users whom it means to notify. Cards accept nothing else. */
export class Md {
  readonly text: string;
  readonly pings: readonly string[];

  /** `text` is taken as it is. Use `md` for anything that a person may have written. */
  constructor(text: string, pings = NOBODY) {
    this.text = text;
    this.pings = pings;
  }
}

export type Nothing = false | null | undefined | '';
export type Piece = Md | string | number | Nothing;

export function isSomething<T>(value: T | Nothing): value is T {
  return value !== false && value !== null && value !== undefined && value !== '';
}

// discord.js's escapeMarkdown leaves quotes, subtext, mentions, timestamps and most masked links alive.
const MARKUP = /[\\*_~`|<>[\]#@]|:(?=\/\/|\w+:)|(?<=^\s*)[-+](?=[\s#])|(?<=^\s*\d+)\.(?=\s)/g;

/** Most names and words have none of these, and need no escape. */
const SUSPECT = /[\n\\*_~`|<>[\]#@:]|^\s*(?:[-+][\s#]|\d+\.\s)/;

function escaped(line: string): string {
  return line.replace(MARKUP, '\\$&');
}

function textOf(piece: Piece): string {
  if (piece instanceof Md) return piece.text;
  const text = isSomething(piece) ? String(piece) : '';
  return SUSPECT.test(text) ? escaped(text.replace(/\s*\n\s*/g, ' ')) : text;
}

export function pingsOf(pieces: readonly Piece[]): readonly string[] {
  let pings = NOBODY;
  for (const piece of pieces) if (piece instanceof Md && piece.pings.length > 0) pings = [...pings, ...piece.pings];
  return pings;
}

/** The template is markdown; each string put into it stays text, on one line. */
export function md(template: TemplateStringsArray, ...pieces: Piece[]): Md {
  let text = template[0] ?? '';
  for (let at = 0; at < pieces.length; at++) text += textOf(pieces[at]) + template[at + 1];
  return new Md(text, pingsOf(pieces));
}

export function joined(pieces: readonly Piece[], separator = ', '): Md {
  let text: string | undefined;
  for (const piece of pieces)
    if (isSomething(piece)) text = (text === undefined ? '' : text + separator) + textOf(piece);
  return new Md(text ?? '', pingsOf(pieces));
}

/** Short enough that a line fits a message even if every character needs a backslash. */
const LONGEST_LINE = 1500;

function wrapped(line: string): string[] {
  if (line.length <= LONGEST_LINE) return [line];
  const lines = [''];
  const words = line.split(/(?<= )/).flatMap((word) => (word.length > LONGEST_LINE ? graphemes(word) : word));
  for (const word of words.flatMap((word) => (word.length > LONGEST_LINE ? [...word] : word))) {
    if (`${lines.at(-1)}${word}`.length > LONGEST_LINE) lines.push('');
    lines[lines.length - 1] += word;
  }
  return lines;
}

/** Someone's passage, set off line by line so that it cannot pass for the bot's own words. */
export function quote(passage: string): Md | undefined {
  if (!passage) return undefined;
  const lines = passage.split('\n').flatMap(wrapped);
  return new Md(lines.map((line) => `> ${escaped(line)}`).join('\n'));
}

const REMINDER = 300;

/** The start of a passage that stands in full elsewhere: enough to know it by. */
export function reminder(passage: string): Md | undefined {
  return quote(clip(tidyLine(passage), REMINDER));
}

/** Notifies them, if it is in a new message. */
export function ping({ userId }: Pick<Seat, 'userId'>): Md {
  return new Md(`<@${userId}>`, [userId]);
}

export function bold(piece: Piece): Md {
  return md`**${piece}**`;
}

export function small(piece: Piece): Md {
  return md`-# ${piece}`;
}

/** In the reader's own time zone: `R` is "in 2 days", `f` a date and time, `D` a date. */
export function time(epochMs: number, style: 'R' | 'f' | 'D' = 'R'): Md {
  return new Md(`<t:${Math.floor(epochMs / 1000)}:${style}>`);
}

export function channel(channelId: string): Md {
  return new Md(`<#${channelId}>`);
}

export function messageUrl(guildId: string, channelId: string, messageId?: string | null): string {
  return `https://discord.com/channels/${guildId}/${channelId}${messageId ? `/${messageId}` : ''}`;
}

/** Both are the bot's own, never a person's: in a link's label Discord shows escapes, and an emoji breaks it. */
export function link(label: string, url: string): Md {
  return md`[${label}](${new Md(url)})`;
}
