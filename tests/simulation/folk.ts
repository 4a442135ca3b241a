import type { Wanderer } from '../support/wanderer.ts';
import type { Luck } from '../support/wanderer-values.ts';

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

/** Hours between looks at the channel. */
const RHYTHMS = { prompt: [14, 34], slow: [48, 130], away: [14, 34], silent: [14, 60], gone: [14, 60] } as const;
export type Temper = keyof typeof RHYTHMS;

const ZONES = ['Europe/London', 'America/Los_Angeles', 'Asia/Kolkata', 'Australia/Lord_Howe', 'Pacific/Auckland'];
const QUIET = [
  ['22:00', '08:00'],
  ['23:30', '06:45'],
  ['09:00', '17:00'],
  ['00:00', '12:00'],
];

const CLOCKS = new Map(
  ZONES.map((timeZone) => [timeZone, new Intl.DateTimeFormat('en-GB', { timeZone, timeStyle: 'short' })]),
);

/** One person in a simulation: their habits, and what the channel has said of them. */
export class Member {
  readonly wanderer: Wanderer;
  readonly temper: Temper;
  readonly name: string;
  readonly id: string;
  /** Those who fall silent or leave the server do so at this time. */
  readonly fadesAt: number;
  nextLook: number;
  arrived = false;
  inServer = true;
  awayUntil = 0;
  nudgedAt = Number.NEGATIVE_INFINITY;
  unanswered = 0;
  private readonly luck: Luck;
  private quiet?: { zone: string; from: string; to: string };

  constructor(wanderer: Wanderer, temper: Temper, firstLook: number) {
    this.wanderer = wanderer;
    this.temper = temper;
    this.name = wanderer.person.name;
    this.id = wanderer.person.id;
    this.luck = wanderer.habits.luck;
    this.nextLook = firstLook;
    // Squared, so that many fade during set-up.
    const stay = 70 * this.luck.next() ** 2 * DAY;
    this.fadesAt = temper === 'silent' || temper === 'gone' ? firstLook + stay : Number.POSITIVE_INFINITY;
  }

  rest(now: number) {
    const [least, most] = RHYTHMS[this.temper];
    this.nextLook = now + this.luck.between(least, most) * HOUR;
  }

  async setPreferences() {
    const { luck, wanderer } = this;
    const byDm = luck.chance(0.3);
    if (luck.chance(0.1)) wanderer.table.admin.closeDms(this);
    if (luck.chance(0.6)) {
      const [from, to] = luck.pick(QUIET);
      this.quiet = { zone: luck.pick(ZONES), from, to };
    }
    const hours = this.quiet && { 'time-zone': this.quiet.zone, 'quiet-hours': `${this.quiet.from}-${this.quiet.to}` };
    if (hours || byDm) await wanderer.run('me', { ...hours, 'dm-nudges': byDm });
  }

  /** By the platform's own time zone data, not the bot's. */
  isQuietAt(moment: number) {
    if (!this.quiet) return false;
    const { zone, from, to } = this.quiet;
    const face = CLOCKS.get(zone).format(moment);
    return from < to ? from <= face && face < to : from <= face || face < to;
  }
}
