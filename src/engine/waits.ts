import { openRows, type Rows } from './rows.ts';
import { type Seat, seats } from './seats.ts';
import type { Table } from './table.ts';

/** Something that a table can wait for, and what may be done when it does not come. */
export interface Step {
  name: string;
  /** Makes it a group step, which the deadline closes with what is in. */
  close?(t: Table, subject: number): void;
  /** Offered to the GM past the deadline. A character's own roll is never made unasked. */
  rollFor?(t: Table, subject: number, seat: Seat): void;
  drop?(t: Table, subject: number, seat: Seat): void;
}

export interface Need {
  step: Step;
  /** The row that it is about, or 0. */
  subject: number;
  seatId: number;
  /** Runs beside the story, so the spotlight moves on without it. */
  aside?: boolean;
  /** Known only to whoever owes it, and never nudged in public. */
  secret?: boolean;
}

export interface Wait {
  id: number;
  step: string;
  subject: number;
  seatId: number;
  secret: boolean;
  nudgeAt: number | null;
  dueAt: number | null;
  overdue: boolean;
}

export const waits: Rows<Wait> = {
  ...openRows<Wait>('waits', { lasting: true }),
  sight: (row, viewer) => (!row.secret || row.seatId === viewer.seatId ? row : undefined),
};

type Deadline = Pick<Wait, 'nudgeAt' | 'dueAt' | 'overdue'>;

export function freshDeadline({ campaign, now }: Table): Deadline {
  const { phase, pace, pausedAt } = campaign;
  if (phase !== 'playing' || pace === null) return { nudgeAt: null, dueAt: null, overdue: false };
  // Resuming moves every deadline on by the length of the pause.
  const from = pausedAt ?? now;
  return { nudgeAt: from + Math.round(pace * 0.75), dueAt: from + pace, overdue: false };
}

export function restartDeadlines(t: Table): void {
  for (const wait of t.all(waits)) Object.assign(wait, freshDeadline(t));
}

export function isFor(wait: Wait, { step, subject, seatId }: Need): boolean {
  return wait.subject === subject && wait.seatId === seatId && wait.step === step.name;
}

export function sameStep(one: Wait, other: Wait): boolean {
  return one.subject === other.subject && one.step === other.step;
}

/** Makes the stored waits match the needs. One that goes on keeps its deadline. */
export function reconcileWaits(t: Table, needs: readonly Need[]): void {
  const stored = t.all(waits);
  for (const wait of stored) {
    if (needs.some((need) => isFor(wait, need))) continue;
    t.remove(waits, wait);
    // The board shows that they acted, so this gives away nothing even of an anonymous move.
    if (wait.seatId === t.seat?.id) t.seat.unansweredNudges = 0;
  }
  for (const need of needs) {
    if (stored.some((wait) => isFor(wait, need))) continue;
    const { step, subject, seatId, secret = false } = need;
    // A group step has one deadline, which a latecomer shares.
    const group = step.close && t.all(waits).find((w) => w.step === step.name && w.subject === subject && !w.overdue);
    const { nudgeAt, dueAt } = freshDeadline(t);
    t.add(waits, { step: step.name, subject, seatId, secret, nudgeAt, dueAt: group?.dueAt ?? dueAt, overdue: false });
  }
  t.campaign.wakeAt = nextWake(t);
}

function nextWake(t: Table): number | null {
  if (t.campaign.phase === 'ended') return null;
  let next = Infinity;
  for (const { awayUntil } of t.all(seats)) next = Math.min(next, awayUntil ?? next);
  for (const { nudgeAt, dueAt, overdue } of t.campaign.pausedAt === null ? t.all(waits) : []) {
    next = Math.min(next, nudgeAt ?? next, overdue ? next : (dueAt ?? next));
  }
  return next === Infinity ? null : next;
}
