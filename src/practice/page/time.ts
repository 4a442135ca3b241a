const hour = { hour: 'numeric', minute: '2-digit' } as const;

/** Discord's timestamp styles, and the page's own clock. */
const STYLES: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
  s: { dateStyle: 'short', timeStyle: 'short' },
  S: { dateStyle: 'short', timeStyle: 'medium' },
  clock: { weekday: 'short', day: 'numeric', month: 'short', ...hour },
  sent: { weekday: 'short', ...hour },
};

const UNITS = [
  ['year', 365 * 86_400],
  ['month', 30 * 86_400],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

export function formatTime(time: number, style: string): string {
  return new Date(time).toLocaleString(undefined, STYLES[style]);
}

export function fromNow(time: number, now: number): string {
  const seconds = (time - now) / 1000;
  const [unit, size] = UNITS.find(([, length]) => Math.abs(seconds) >= length * 0.9) ?? ['second', 1];
  return new Intl.RelativeTimeFormat().format(Math.round(seconds / size), unit);
}
