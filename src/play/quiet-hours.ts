import { DateTime } from 'luxon';
import type { Manners } from '../engine/deadlines.ts';
import type { Preferences } from './people.ts';

/** The quiet hours under way at `now`, or else the next, by the person's own wall clock. */
export function quietHours({ timeZone, quietFrom, quietTo }: Preferences, now: number): Manners['quiet'] {
  if (quietFrom === null || quietTo === null) return null;
  const today = DateTime.fromMillis(now, { zone: timeZone ?? 'utc' });
  const at = (days: number, minutes: number): number =>
    today
      .plus({ days })
      .set({ hour: Math.floor(minutes / 60), minute: minutes % 60, second: 0, millisecond: 0 })
      .toMillis();
  const overnight = quietTo < quietFrom ? 1 : 0;
  const spells = [-1, 0, 1].map((day) => ({ from: at(day, quietFrom), to: at(day + overnight, quietTo) }));
  return spells.find(({ to }) => to > now) ?? null;
}
