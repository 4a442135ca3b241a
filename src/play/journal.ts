import { mayRead, type Viewer } from '../engine/audience.ts';
import type { GameEvent } from '../engine/events.ts';
import type { Row, Source } from '../engine/rows.ts';
import type { Entry, Store } from '../store/store.ts';

const FEW = 16;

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
