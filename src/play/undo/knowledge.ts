import { characters } from '../../engine/characters.ts';
import { prose } from '../../engine/prose.ts';
import type { Row, Rows, Source } from '../../engine/rows.ts';
import type { Seen } from '../../engine/seen.ts';
import { keptRows } from '../../store/columns.ts';
import type { Entry } from '../../store/store.ts';
import { readableEvents } from '../journal.ts';

/** The ids in a row or an event's data. A campaign has one run of ids, so the table does not matter. */
export function idsIn(value: unknown, field = ''): number[] {
  if (typeof value === 'number') return /Ids?$|^subject$/.test(field) ? [value] : [];
  if (Array.isArray(value)) return value.flatMap((item) => idsIn(item, field));
  return Object.entries(value instanceof Object ? value : {}).flatMap(([name, inner]) => idsIn(inner, name));
}

/** Every row that a move touched or named, and those that they refer to. */
export function idsAround({ touches, events }: Entry, source: Source): number[] {
  return [
    ...touches.flatMap(({ table, id, before }) => [id, ...idsIn(before), ...idsIn(source.find(table, id))]),
    ...events.flatMap(({ data }) => idsIn(data)),
  ];
}

/** Whether a viewer may know that a move was made. */
export function knowsOf(seen: Seen, source: Source, entry: Entry): boolean {
  const { seatId, events, touches } = entry;
  if (seatId !== null && seatId === seen.viewer.seatId) return true;
  if (events.length > 0) return readableEvents(entry, seen.viewer).length > 0;

  // A move that told nothing, such as a stance, is known to whoever can see all that it is about.
  const inSight = touches.every(({ table, id, before }) =>
    keptRows.get(table)?.sight({ ...before, ...source.find(table, id), id }, seen.viewer),
  );
  const hides = (kind: Rows<Row, unknown>, id: number): boolean =>
    source.find(kind.name, id) !== undefined && seen.find(kind, id) === undefined;
  return (
    touches.length > 0 && inSight && !idsAround(entry, source).some((id) => hides(prose, id) || hides(characters, id))
  );
}
