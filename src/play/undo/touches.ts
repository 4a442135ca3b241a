import { characters } from '../../engine/characters.ts';
import { mannerOf } from '../../engine/events.ts';
import type { Move, Outcome } from '../../engine/move.ts';
import type { Change } from '../../engine/rows.ts';
import type { Touch } from '../../store/schema/bookkeeping.ts';
import type { Entry } from '../../store/store.ts';

/** What the journal keeps of a move for /undo. */
export function undoRecordOf(
  { policy }: Pick<Move<unknown>, 'policy'>,
  { events, faces, changes, narrated }: Outcome<unknown>,
): Pick<Entry, 'touches' | 'undo'> {
  const touched = policy === 'anonymous' ? [] : changes.filter(({ lasting }) => !lasting);
  const final = events.some((event) => mannerOf(event).final);
  const undoable = policy === 'undoable' && !final && touched.length + faces.length > 0;
  // A post stays, but undo can reopen the rolls that it let stand. An NPC that it introduced stays met.
  const onlyLetStand = ({ table, before, after }: Change): boolean =>
    narrated && table !== characters.name && before !== undefined && after !== undefined;
  return {
    touches: touched.map((change) => touchOf(change, undoable || onlyLetStand(change))),
    undo: undoable ? 'possible' : 'never',
  };
}

function touchOf({ table, id, before, after }: Change, reversible: boolean): Touch {
  if (!before) return { table, id, how: 'insert' };
  const touch: Touch = after ? { table, id, how: 'update', columns: Object.keys(after) } : { table, id, how: 'delete' };
  if (reversible) touch.before = before;
  return touch;
}
