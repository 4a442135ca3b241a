import { gmAnd, only } from './audience.ts';
import { event } from './events.ts';
import { move } from './move.ts';
import { refuse, refuseStale } from './refusal.ts';
import { cameBack } from './seating.ts';
import { everyone, gm, gmSeat, type Seat, seats } from './seats.ts';
import { tableSteps, turn, turnsLapsed } from './spotlight.ts';
import type { Table } from './table.ts';
import { freshDeadline, isFor, type Step, sameStep, type Wait, waits } from './waits.ts';

const MAX_NUDGES = 2;

/** How one person likes to be nudged. */
export interface Manners {
  /** Their quiet hours that are under way or come next. */
  quiet: { from: number; to: number } | null;
  byDm: boolean;
}

/** A nudge is dropped if it cannot be sent `before` their quiet hours. */
export interface Nudge {
  seatId: number;
  before: number | null;
}

export const nudged = event<{ nudges: Nudge[] }>('nudged', { fleeting: true, patient: true, alone: true });
export const fellSilent = event<{ seatId: number; ping: boolean }>('fell-silent', { fleeting: true });
export const fellDue = event<{ waitIds: number[]; ping: boolean }>('fell-due', { fleeting: true });
export const extended = event<{ seatIds: number[]; dueAt: number | null }>('extended', { fleeting: true });

export function stepOf({ game }: Pick<Table, 'game'>, { step }: Pick<Wait, 'step'>): Step | undefined {
  return [...tableSteps, ...game.steps].find(({ name }) => name === step);
}

interface Tick {
  /** When the bot last came back to Discord. */
  upSince: number;
  mannersOf(userId: string): Manners;
}

export const timePasses = move('the clock', 'undoable', (t, { upSince, mannersOf }: Tick) => {
  for (const seat of everyone(t)) {
    if (seat.awayUntil === null || seat.awayUntil > t.now) continue;
    seat.awayUntil = null;
    t.tell(cameBack, 'table', { seatId: seat.id });
  }
  const { pace, pausedAt } = t.campaign;
  if (pace === null || pausedAt !== null) return;

  const restingUntil = (seat: Seat): number | null => {
    const { quiet } = mannersOf(seat.userId);
    return seat.awayUntil ?? (quiet && quiet.from <= t.now ? quiet.to : null);
  };
  const pingGm = restingUntil(gmSeat(t)) === null;
  const isDue = (wait: Wait): boolean => !wait.overdue && wait.dueAt !== null && wait.dueAt <= t.now;

  for (const wait of t.all(waits).filter(isDue)) {
    if (wait.dueAt !== null && wait.dueAt < upSince) wait.dueAt = t.now + Math.round(pace / 4);
  }
  const open = closeSteps(t, t.all(waits).filter(isDue));
  const stalled = open.filter((wait) => isDue(wait) && wait.seatId !== gmSeat(t).id);
  for (const wait of open.filter(isDue)) wait.overdue = true;
  for (const secret of [false, true]) {
    const waitIds = stalled.filter((wait) => wait.secret === secret).map(({ id }) => id);
    if (waitIds.length > 0) t.tell(fellDue, secret ? gmAnd() : 'table', { waitIds, ping: pingGm });
  }

  const inChannel: Nudge[] = [];
  for (const seat of everyone(t)) {
    const owed = open.filter(({ seatId }) => seatId === seat.id);
    const ripe = owed.filter(({ nudgeAt }) => nudgeAt !== null && nudgeAt <= t.now);
    if (ripe.length === 0) continue;
    const later = restingUntil(seat);
    if (later !== null) {
      for (const wait of ripe) wait.nudgeAt = later;
      continue;
    }
    const sent = seat.unansweredNudges;
    seat.unansweredNudges = Math.min(sent, MAX_NUDGES) + 1;
    // One nudge names all that they owe, so it stands for each of those waits.
    for (const wait of owed) wait.nudgeAt = sent < MAX_NUDGES ? t.now + pace : null;
    // Even saying that they were nudged would show that a secret step is open.
    const allSecret = owed.every(({ secret }) => secret);
    if (sent === MAX_NUDGES && seat.role === 'player') {
      t.tell(fellSilent, allSecret ? gmAnd() : 'table', { seatId: seat.id, ping: pingGm });
    }
    if (sent >= MAX_NUDGES) continue;
    const { quiet, byDm } = mannersOf(seat.userId);
    const nudge = { seatId: seat.id, before: quiet?.from ?? null };
    if (byDm || allSecret) t.tell(nudged, only(seat.id), { nudges: [nudge] });
    else inChannel.push(nudge);
  }
  if (inChannel.length > 0) t.tell(nudged, 'table', { nudges: inChannel });
});

/** Closes the group steps among `due`, and gives the waits that are still needed afterwards. */
function closeSteps(t: Table, due: readonly Wait[]): Wait[] {
  const lapsed = due.filter(({ step }) => step === turn.name).map(({ seatId }) => seatId);
  if (lapsed.length > 0) t.tell(turnsLapsed, 'table', { seatIds: lapsed });
  const groups = new Map(due.map((wait) => [`${wait.step} ${wait.subject}`, wait]));
  for (const wait of groups.values()) {
    // An earlier close in this same tick may have ended it.
    if (isStillNeeded(t, wait)) stepOf(t, wait)?.close?.(t, wait.subject);
    t.game.settle(t);
  }
  return t.all(waits).filter((wait) => isStillNeeded(t, wait));
}

function isStillNeeded(t: Table, wait: Wait): boolean {
  if (wait.step === turn.name) return t.get(seats, wait.seatId).spotlight !== null;
  return tableSteps.some(({ name }) => name === wait.step) || t.needs().some((need) => isFor(wait, need));
}

export type Remedy = 'rollFor' | 'extend' | 'drop';

export const unstall = move(
  'a ruling on an overdue wait',
  'undoable',
  (t, input: { waitId: number; remedy: Remedy }) => {
    gm(t, 'decide that');
    const wait = t.find(waits, input.waitId);
    if (!wait?.overdue) refuseStale('That is no longer overdue.');
    const step = stepOf(t, wait);
    if (input.remedy === 'extend') {
      const late = t.all(waits).filter((other) => other.overdue && sameStep(wait, other));
      for (const each of late) Object.assign(each, freshDeadline(t));
      const seatIds = late.map(({ seatId }) => seatId);
      t.tell(extended, wait.secret ? gmAnd(...seatIds) : 'table', { seatIds, dueAt: wait.dueAt });
    } else {
      const remedy = step?.[input.remedy] ?? refuse('That cannot be done for this step.', 'Extend it instead.');
      remedy(t, wait.subject, t.get(seats, wait.seatId));
    }
  },
);
