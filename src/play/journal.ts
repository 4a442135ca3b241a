import { mayRead, type Viewer } from '../engine/audience.ts';
import { BOOKMARK_LAG, isInStory } from '../engine/bookmarks.ts';
import type { GameEvent } from '../engine/events.ts';
import type { Row, Source } from '../engine/rows.ts';
import type { Seat } from '../engine/seats.ts';
import type { Entry, Store } from '../store/store.ts';

const FEW = 16;

/** Goes back one game move at a time, leaping over the talk between. */
const GAME_MOVES = `where campaign_id = ? and id in (
  with recursive moves(id) as (
    select ? union all
    select (
      select coalesce(last_move_id, id) from journal where campaign_id = ? and id < moves.id order by id desc limit 1
    ) from moves where id > 0 limit ? offset 1
  ) select id from moves
) order by id desc`;

export function readableEvents({ id, events }: Entry, viewer: Viewer): GameEvent[] {
  return events.filter(({ audience }) => mayRead(viewer, audience, id));
}

/** Oldest first. */
export function entriesAfter(store: Store, campaignId: number, id: number, limit: number): Entry[] {
  return store.journal.query('where campaign_id = ? and id > ? order by id limit ?', campaignId, id, limit);
}

/** Newest first. */
export function entriesBefore(store: Store, campaignId: number, id: number, limit: number): Entry[] {
  return store.journal.query('where campaign_id = ? and id < ? order by id desc limit ?', campaignId, id, limit);
}

/** Newest first, and only those that changed the game, as against talk and housekeeping. */
export function gameMovesBefore(store: Store, campaignId: number, id: number, limit: number): Entry[] {
  return store.journal.query(GAME_MOVES, campaignId, id, campaignId, limit);
}

/** The id of the last entry that changed the game, or 0. */
export function lastGameMoveId(store: Store, campaignId: number): number {
  const [last] = entriesBefore(store, campaignId, Number.MAX_SAFE_INTEGER, 1);
  return last?.lastMoveId ?? last?.id ?? 0;
}

/** The id of the interaction or message that last made a move. */
export function lastCauseId(store: Store, campaignId: number): string | undefined {
  const [last] = store.journal.where({ campaignId }, 'and +cause_id is not null order by id desc limit 1');
  return last?.causeId ?? undefined;
}

/** The id of a seat's last move in the story, or 0. */
export function lastActed(store: Store, campaignId: number, { id, bookmark }: Seat): number {
  if (bookmark === 0) return 0;
  const clause = 'where campaign_id = ? and seat_id = ? and id > ? and id <= ? order by id desc';
  const since = store.journal.query(clause, campaignId, id, bookmark, bookmark + BOOKMARK_LAG);
  return since.find(({ events }) => isInStory(events))?.id ?? bookmark;
}

/** The entries on one side of this one, nearest first. A reader seldom wants many, so they are read a few at a time. */
export function* entriesFrom(store: Store, campaignId: number, side: 'after' | 'before', id: number): Generator<Entry> {
  const read = side === 'after' ? entriesAfter : entriesBefore;
  for (let from: number | undefined = id; from !== undefined; ) {
    const page: Entry[] = read(store, campaignId, from, FEW);
    yield* page;
    from = page[FEW - 1]?.id;
  }
}

/** A move's entry takes its id after all the rows that the move made. */
export function entryThatMade(store: Store, campaignId: number, rowId: number): Entry | undefined {
  return entriesAfter(store, campaignId, rowId, 1)[0];
}

/** The campaign with an undone move's rows put back as it left them. */
export function asLeftBy({ touches }: Entry, source: Source): Source {
  const left = (name: string): Row[] =>
    touches.flatMap(({ table, id, left }) => (table === name && left ? { ...left, id } : []));
  return {
    ...source,
    find: (name, id) => left(name).find((row) => row.id === id) ?? source.find(name, id),
    open(name) {
      const rows = left(name);
      const others = source.open(name).filter(({ id }) => !rows.some((row) => row.id === id));
      return [...others, ...rows.filter((row) => !('closed' in row && row.closed))].sort((a, b) => a.id - b.id);
    },
  };
}
