import { moveBookmark } from './bookmarks.ts';
import type { GameEvent } from './events.ts';
import { Refusal, refuse } from './refusal.ts';
import type { Change, Source } from './rows.ts';
import { needsOfTable } from './spotlight.ts';
import { type Circumstances, Table } from './table.ts';
import { reconcileWaits } from './waits.ts';

export interface Move<Input, Result = void> {
  /** What /undo and the journal call it, as in "a conflict’s declaration". */
  name: string;
  /** An anonymous move is answered privately and journals neither its mover nor its rows. */
  policy: 'undoable' | 'final' | 'anonymous';
  /** May be made in a campaign that has ended. */
  afterEnd?: true;
  /** Changes the table, tells what happened, or calls `refuse`. */
  rule(t: Table, input: Input): Result;
}

export function move<Input = void, Result = void>(
  name: string,
  policy: Move<Input>['policy'],
  rule: Move<Input, Result>['rule'],
): Move<Input, Result> {
  return { name, policy, rule };
}

export interface Outcome<Result> {
  result: Result;
  /** The move's place in the journal, or null if nothing came of it. */
  entryId: number | null;
  /** Null for the clock, an onlooker or an anonymous move. */
  seatId: number | null;
  events: GameEvent[];
  faces: number[];
  narrated: boolean;
  changes: Change[];
  after: Source;
}

/** Pure: it reads the source and gives back either a refusal or all that the move changes. */
export function applyMove<Input, Result>(
  source: Source,
  circumstances: Circumstances,
  { rule, policy, afterEnd }: Move<Input, Result>,
  input: Input,
): Outcome<Result> | Refusal {
  const t = new Table(source, circumstances);
  const anonymous = policy === 'anonymous';
  try {
    if (t.campaign.phase === 'ended' && !afterEnd) {
      refuse('This campaign has ended.', 'Read it with /campaign export, or use /campaign start for a new one.');
    }
    const result = rule(t, input);
    if (t.campaign.phase !== 'ended') t.game.settle(t);
    reconcileWaits(t, needsOfTable(t, anonymous));

    const happened = t.events.length > 0 || t.changes().length > 0;
    const entryId = happened ? t.newId() : null;
    const seat = anonymous ? undefined : t.seat;
    if (seat && t.person && entryId !== null) {
      seat.name = t.person.name;
      seat.unansweredNudges = 0;
      moveBookmark(seat, entryId, t.events);
    }
    const { events, faces, narrated } = t;
    return {
      result,
      entryId,
      seatId: seat?.id ?? null,
      events,
      faces,
      narrated,
      changes: t.changes(),
      after: t.asSource(),
    };
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
