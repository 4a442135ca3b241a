import type { Md, Nothing } from './markdown.ts';

export type Tone = 'plain' | 'ask' | 'good' | 'mixed' | 'bad' | 'secret';

export interface Choice {
  value: string;
  label: string;
  description?: string | undefined;
  chosen?: boolean | undefined;
}

/** Which control was used, and on what. */
export interface Address {
  name: string;
  args: readonly string[];
}

export type ButtonStyle = 'primary' | 'secondary' | 'success' | 'danger';

export type Button = { label: string; address: Address; style: ButtonStyle } | { label: string; url: string };

export interface Select {
  placeholder: string;
  address: Address;
  choices: readonly Choice[];
  min?: number;
  max?: number;
}

export interface File {
  /** ASCII letters, digits, `-`, `_` and `.` only. */
  name: string;
  bytes: Uint8Array;
}

export interface Picture extends File {
  alt: string;
}

/** Text, or text with one button beside it. */
export type Line = Md | { text: Md; button: Button | Nothing };

/** What the bot says, apart from how Discord frames it. `layout` turns cards into messages of any length. */
export interface Card {
  tone?: Tone;
  /** `title` and `lines` are the record of what happened, which recap and chronicle repeat. */
  title?: Md | Nothing;
  lines?: readonly (Line | Nothing)[];
  /** What comes next and from whom. It is left out of the record. */
  next?: Md | Nothing;
  selects?: readonly (Select | Nothing)[];
  buttons?: readonly (Button | Nothing)[];
  /** Small, beside the title. */
  portrait?: Picture | Nothing;
  picture?: Picture | Nothing;
  file?: File | Nothing;
  /** A live card that will not change again. */
  settled?: boolean;
}

export type Cards = Card | Nothing | readonly (Card | Nothing)[];
