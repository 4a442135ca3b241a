import type { Upload } from '../../src/practice/stand-in/model.ts';
import { seeded } from './desk.ts';

/** Seeded luck. */
export class Luck {
  readonly next: () => number;

  constructor(seed: number) {
    this.next = seeded(seed);
  }

  chance(share: number) {
    return this.next() < share;
  }

  between(least: number, most: number) {
    return least + Math.floor(this.next() * (most - least + 1));
  }

  pick<T>(among: readonly T[]): T {
    return among[this.between(0, among.length - 1)];
  }

  some<T>(among: readonly T[], count: number): T[] {
    const left = [...among];
    return among.slice(0, count).flatMap(() => left.splice(this.between(0, left.length - 1), 1));
  }

  weighted<T>(among: readonly T[], weightOf: (it: T) => number): T {
    const weights = among.map(weightOf);
    let left = this.next() * weights.reduce((sum, weight) => sum + weight, 0);
    return among.find((_, at) => {
      left -= weights[at];
      return left < 0;
    });
  }
}

/** A place to type in: a command's option or a form's field. */
export interface Blank {
  name: string;
  max: number;
  lines: boolean;
  /** What autocomplete offered, or what the form held. */
  offered: string[];
}

/** What a wanderer types and uploads. */
export interface Values {
  text(blank: Blank): string;
  integer(least: number, most: number): number;
  file(): Upload;
}

const WORDS =
  'ash bell cinder drift ember frost glass harbour ivy jet kite lantern moth night orbit pilot quartz rust salt tide umber violet wren yarrow zinc'.split(
    ' ',
  );

const PHRASEBOOK = {
  dice: ['canny', '2d6+whim', '2d6 + 1 talk him down', 'd20', 'savvy', '3d6'],
  until: ['3 days', 'Monday', '1 week', 'back'],
  'quiet-hours': ['22:00-08:00', 'off'],
};

/** One pixel. */
export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
  'base64',
);

/** What an ordinary player might give. */
export function plausibleValues(luck: Luck): Values {
  const words = (count: number) => Array.from({ length: count }, () => luck.pick(WORDS));
  return {
    text({ name, max, offered }) {
      const known = offered.length > 0 ? offered : PHRASEBOOK[name];
      if (known) return luck.pick(known);
      if (max <= 120) return words(2).join('').slice(0, max);
      return `${words(luck.between(4, max > 1000 ? 60 : 12)).join(' ')}.`.slice(0, max);
    },
    integer: (least, most) => luck.between(least, Math.min(most, least + 6)),
    file: () => ({ name: 'sketch.png', contentType: 'image/png', bytes: PNG }),
  };
}
