import { isDeepStrictEqual } from 'node:util';
import type { Confidence } from '../../engine/audience.ts';
import { event, type GameEvent, mannerOf } from '../../engine/events.ts';
import { move } from '../../engine/move.ts';
import { refuse } from '../../engine/refusal.ts';
import { type Change, openRows, type Row, type Rows } from '../../engine/rows.ts';
import { seated } from '../../engine/seats.ts';
import type { Table } from '../../engine/table.ts';
import { freshDeadline, isFor, type Need, waits } from '../../engine/waits.ts';
import type { Entry } from '../../store/store.ts';
import type { Choice } from './choice.ts';

interface Undone {
  /** Who took it back. */
  seatId: number;
  move: Pick<Entry, 'id' | 'name' | 'seatId'>;
  /** What it had said to all who hear of the undo. */
  said: GameEvent[];
  /** The seats of others whom the table now waits on again. */
  waitingIds: number[];
}

export const undone = event<Undone>('undone');

export interface Plan extends Choice {
  /** An undo is as public as its move was, and no more. */
  inPublic: boolean;
}

export interface Restored {
  /** Rows that the game went on to change as it settled. */
  unsettled: number[];
  /** The move had ended a step that the whole group was in. */
  reopensStep: boolean;
}

/** Writes a move's earlier values back. Whether this person may is settled before. */
export const restore = move('an undo', 'final', (t, { entry, narrations, inPublic }: Plan): Restored => {
  const seatId = seated(t).id;
  for (const { table, id, how, before } of [...narrations, ...entry.touches]) {
    const kind: Rows<Row> = openRows(table);
    if (how === 'delete') t.add(kind, before ?? {}, id);
    else if (how === 'insert') t.remove(kind, t.get(kind, id));
    else Object.assign(t.get(kind, id), before);
  }
  const audience = inPublic ? 'table' : confidenceOf(entry, t, seatId);
  const said = entry.events.filter((each) => each.audience === 'table' && !mannerOf(each).live);
  const news: Undone = { seatId, move: { id: entry.id, name: entry.name, seatId: entry.seatId }, said, waitingIds: [] };
  // Told first, so that it comes before whatever follows from it.
  t.tell(undone, audience, news);
  const unsettled = settle(t);
  const reopened = t.needs().filter((need) => !t.all(waits).some((wait) => isFor(wait, need)));
  const called = reopened.filter((need) => inPublic && !need.secret && need.seatId !== seatId);
  news.waitingIds = [...new Set(called.map((need) => need.seatId))];
  return { unsettled, reopensStep: restartGroups(t, reopened) };
});

function confidenceOf({ id, seatId, events }: Entry, { campaign }: Table, undoerId: number): Confidence {
  const confidences = events.flatMap(({ audience }) => (audience === 'table' ? [] : audience));
  const seats = [...new Set([undoerId, seatId ?? undoerId, ...confidences.flatMap((each) => each.seats)])];
  return { seats, gm: id >= campaign.gmReadsFrom && confidences.some(({ gm }) => gm) };
}

function settle(t: Table): number[] {
  const ofGame = (): Change[] => t.changes().filter(({ lasting }) => !lasting);
  const restored = ofGame();
  t.game.settle(t);
  const settled = ofGame();
  if (t.faces.length > 0 || (restored.length > 0 && settled.length === 0)) {
    refuse(
      `If I took that back, it would happen again at once${t.faces.length > 0 ? ', with new dice' : ''}.`,
      'The table would have nobody left to wait for. If someone is away or has left, try again once they are back.',
    );
  }
  const differing = (some: Change[], others: Change[]): Change[] =>
    some.filter((change) => !others.some((other) => isDeepStrictEqual(change, other)));
  return [...differing(restored, settled), ...differing(settled, restored)].map(({ id }) => id);
}

/** A group step has one deadline, so reopening one person's wait in it starts them all afresh. Says if one had ended. */
function restartGroups(t: Table, reopened: readonly Need[]): boolean {
  const groups = reopened
    .filter(({ step }) => step.close)
    .map(({ step, subject }) => t.all(waits).filter((wait) => wait.step === step.name && wait.subject === subject));
  for (const wait of groups.flat()) Object.assign(wait, freshDeadline(t));
  return groups.some(({ length }) => length === 0);
}
