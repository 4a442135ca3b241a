import { characterOf, characters } from '../../engine/characters.ts';
import { Draft } from '../../engine/draft.ts';
import type { Source } from '../../engine/rows.ts';
import { seats } from '../../engine/seats.ts';
import { fold } from '../../engine/text.ts';
import { rowsReferringTo } from '../../store/references.ts';
import type { Touch } from '../../store/schema/bookkeeping.ts';
import type { Entry, Store } from '../../store/store.ts';
import { entryThatMade } from '../journal.ts';
import { type Choice, sameRowAs } from './choice.ts';
import { idsAround, idsIn } from './knowledge.ts';

/** The later move that touched the same rows, or was built on them. */
export function moveInTheWay(store: Store, source: Source, { entry, later }: Choice): Entry | undefined {
  const { campaignId, touches } = entry;
  const touched = new Set(touches.map(({ id }) => id));
  const made = touches.filter(({ how }) => how === 'insert');
  const isNew = ({ id }: Touch): boolean => entryThatMade(store, campaignId, id)?.id === entry.id;
  const newIds = made.filter(isNew).map(({ id }) => id);
  const needed = new Set(touches.flatMap(({ before }) => idsIn(before)));
  const around = new Set(touches.length > 0 ? idsAround(entry, source) : []);
  for (const id of [0, ...source.open(seats.name).map((seat) => seat.id)]) around.delete(id);

  const clashes = (touch: Touch): boolean =>
    touches.some(sameRowAs(touch)) || (touch.how === 'delete' && needed.has(touch.id));
  const buildsOn = (other: Entry): boolean =>
    idsAround(other, source).some(
      // A roll may have counted anything about those who were in it.
      (id) => newIds.includes(id) || (other.faces.length > 0 && around.has(id)),
    );
  const found = later.find((other) => other.touches.some(clashes) || buildsOn(other));
  if (found) return found;

  // Posts and the like leave no touches, but their foreign keys show what they rest on.
  const child = made
    .flatMap(({ table, id }) => rowsReferringTo(store, campaignId, table, id, touched.size + 1))
    .find((id) => !touched.has(id));
  const rowId = child ?? rivalOf(source, touches);
  if (rowId === undefined) return undefined;
  return later.find((other) => other.touches.some(({ id }) => id === rowId)) ?? entryThatMade(store, campaignId, rowId);
}

/** A character cannot come back to a player who has made another, or to a name that someone has taken. */
function rivalOf(source: Source, touches: readonly Touch[]): number | undefined {
  const now = new Draft(source);
  for (const { table, id, before } of touches) {
    const current = table === characters.name && before && now.find(characters, id);
    const restored = current && { ...current, ...before };
    if (!restored || (restored.fate !== 'active' && restored.fate !== 'draft')) continue;
    const rivals = [
      restored.kind === 'player' ? characterOf(now, restored.seatId) : undefined,
      ...now.all(characters).filter(({ fate, name }) => fate === 'active' && fold(name) === fold(restored.name)),
    ];
    const rival = rivals.find((other) => other && !touches.some((touch) => touch.id === other.id));
    if (rival) return rival.id;
  }
  return undefined;
}
