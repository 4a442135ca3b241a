import { casual } from 'chrono-node/en';
import { DateTime } from 'luxon';
import { refuse } from '../engine/refusal.ts';
import { fold } from '../engine/text.ts';

type Parsed = ReturnType<typeof casual.parse>[number]['start'];

/** Only a reading of all the text counts: "Monday week" must not pass for Monday. */
function readWhole(text: string, now: DateTime): Parsed | undefined {
  const [found] = casual.parse(text, { instant: now.toJSDate(), timezone: now.offset }, { forwardDate: true });
  return found?.text === text && !found.end ? found.start : undefined;
}

function bare(typed: string): string {
  return fold(typed)
    .replace(/^(?:(?:away|back|for|until|till|til|to|in|on|the)\s+)+/, '')
    .replace(/[.!]+$/, '');
}

/** "2 days", "36h", "a week", in milliseconds. */
export function readDuration(typed: string, now: number): number | undefined {
  const end = readWhole(`in ${bare(typed)}`, DateTime.fromMillis(now, { zone: 'utc' }));
  return end && end.date().getTime() - now;
}

/** A duration, or a date or time on the person's own wall clock. A bare date means noon. */
export function readMoment(typed: string, now: number, timeZone: string | null): number {
  const duration = readDuration(typed, now);
  if (duration !== undefined) return now + duration;

  const text = bare(typed);
  const [, first, second] = /(?<![\d-])(\d\d?)[/.-](\d\d?)\b/.exec(text) ?? [];
  if (first !== second && Number(first) <= 12 && Number(second) <= 12) {
    refuse(`“${typed}” could be day first or month first.`, 'Name the month, as in “3 March”.');
  }
  const local = DateTime.fromMillis(now, { zone: timeZone ?? 'utc' });
  const found = readWhole(text, local);
  if (!found) refuse(`I cannot read “${typed}” as a time.`, 'Try “5 days”, “Monday” or “3 March”.');
  if (found.isCertain('timezoneOffset')) return found.date().getTime();
  const part = (name: 'year' | 'month' | 'day' | 'hour' | 'minute'): number => found.get(name) ?? 0;
  const day = { year: part('year'), month: part('month'), day: part('day') };
  return local.set({ ...day, hour: part('hour'), minute: part('minute'), second: 0, millisecond: 0 }).toMillis();
}

/** "22:00-08:00" or "10pm to 8am", as minutes after midnight. */
export function readQuietHours(typed: string): { quietFrom: number; quietTo: number } {
  const ends = fold(typed)
    .replace(/^from /, '')
    .split(/\s*(?:-|\bto\b|\buntil\b)\s*/);
  const minutes = ends.map((end) => {
    const now = DateTime.utc();
    const found = readWhole(`at ${end}`, now) ?? readWhole(end, now);
    return found?.isCertain('hour') ? (found.get('hour') ?? 0) * 60 + (found.get('minute') ?? 0) : undefined;
  });
  const [quietFrom, quietTo] = minutes;
  if (ends.length !== 2 || quietFrom === undefined || quietTo === undefined || quietFrom === quietTo) {
    refuse(`I cannot read “${typed}” as quiet hours.`, 'Try “22:00-08:00”, “10pm to 8am” or “off”.');
  }
  return { quietFrom, quietTo };
}
