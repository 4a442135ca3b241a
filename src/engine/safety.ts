import { stopClocks } from './campaign.ts';
import { event } from './events.ts';
import { move } from './move.ts';
import { prose } from './prose.ts';
import { refuse, refuseStale } from './refusal.ts';
import { openRows, type Reader } from './rows.ts';
import { gm, seated } from './seats.ts';
import type { Table } from './table.ts';
import { fold } from './text.ts';

export const MAX_TOPIC = 100;
const MAX_TOPICS = 60;

/** One row for the whole table, each list sorted, so that neither an id nor an order says who asked for what. */
export interface Boundaries {
  id: number;
  /** Never in the story. */
  lines: string[];
  /** May happen, but out of sight. */
  veils: string[];
}

export const boundaries = openRows<Boundaries>('boundaries', { lasting: true });

export const xCarded = event<{ aboutId: number | null }>('x-card', { fleeting: true });
export const boundaryAdded = event<null>('boundary-added', { fleeting: true });
export const boundaryLifted = event<null>('boundary-lifted', { fleeting: true, home: true });

export function boundariesOf(r: Reader): Omit<Boundaries, 'id'> {
  return r.all(boundaries)[0] ?? { lines: [], veils: [] };
}

const without = (topics: readonly string[], topic: string): string[] => topics.filter((it) => fold(it) !== fold(topic));

function keep(t: Table, lines: string[], veils: string[]): void {
  const sorted = (topics: string[]): string[] => topics.toSorted((a, b) => (fold(a) < fold(b) ? -1 : 1));
  const row = t.all(boundaries)[0] ?? t.add(boundaries, { lines, veils });
  Object.assign(row, { lines: sorted(lines), veils: sorted(veils) });
}

export const playXCard = move('the X-card', 'anonymous', (t, about: string | undefined) => {
  seated(t);
  stopClocks(t);
  // Not `t.write`, which would record an owner.
  const aboutId = about ? t.add(prose, { seatId: null, audience: 'table', text: about, closed: true }).id : null;
  t.tell(xCarded, 'table', { aboutId });
});

/** Says whether it is new. The stricter request wins, so a veil never weakens a line. */
export const addBoundary = move(
  'a line or veil',
  'anonymous',
  (t, { kind, topic }: { kind: 'line' | 'veil'; topic: string }) => {
    seated(t);
    const { lines, veils } = boundariesOf(t);
    const covering = kind === 'line' ? lines : [...lines, ...veils];
    if (without(covering, topic).length < covering.length) return false;
    const otherVeils = without(veils, topic);
    if (lines.length + otherVeils.length >= MAX_TOPICS) {
      refuse(`There are ${MAX_TOPICS} lines and veils, which is the limit.`, 'The X-card works at any time.');
    }
    if (kind === 'line') keep(t, [...lines, topic], otherVeils);
    else keep(t, lines, [...veils, topic]);
    t.tell(boundaryAdded, 'table', null);
    return true;
  },
);

export const liftBoundary = move('the lifting of a line or veil', 'final', (t, topic: string) => {
  gm(t, 'take a line or veil off the list');
  const { lines, veils } = boundariesOf(t);
  if (![...lines, ...veils].includes(topic)) refuseStale('That is no longer on the list.');
  keep(t, without(lines, topic), without(veils, topic));
  t.tell(boundaryLifted, 'table', null);
});
