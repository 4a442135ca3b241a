import { type Character, characters, ownCharacter, writeOut } from '../../engine/characters.ts';
import { event } from '../../engine/events.ts';
import { move } from '../../engine/move.ts';
import { refuse } from '../../engine/refusal.ts';
import { openRows, type Reader } from '../../engine/rows.ts';
import type { Asker, Table } from '../../engine/table.ts';
import { checkInTheOpen } from './sheets.ts';

export const MAX_PURPOSE = 200;
const MAX_RUNNING = 20;
const MAX_FORKS = 500;

export type Memories = 'all' | 'some' | 'none';

/** Where a fork came from and how it ended. It has the id of the fork's character, which holds its name. */
export interface Fork {
  id: number;
  rootId: number;
  /** The root, or another fork. */
  parentId: number;
  purposeId: number;
  kept: Memories | null;
}

export const forks = openRows<Fork>('forks');

export const forked = event<Omit<Fork, 'kept'>>('forked');
export const merged = event<{ id: number; rootId: number; heirId: number; kept: Memories; noteId: number | null }>(
  'fork-merged',
);

export function runningForks(r: Reader, seatId: number | null): Character[] {
  return r.all(characters).filter((row) => row.kind === 'fork' && row.fate === 'active' && row.seatId === seatId);
}

/** `Doru#1f3a09c2`. Multiplying by an odd number shuffles 32 bits without ever giving two ids one tag. */
export function forkName({ campaign }: Reader, rootName: string, forkId: number): string {
  const tag = Math.imul(forkId + (campaign.id << 20), 0x9e3779b1) >>> 0;
  return `${rootName}#${tag.toString(16).padStart(8, '0')}`;
}

export function ownFork(asker: Asker, forkId: number): Character {
  const running = runningForks(asker, ownCharacter(asker, 'have forks').seatId);
  return running.find(({ id }) => id === forkId) ?? refuse('That is not a running fork of yours.', 'See /fork tree.');
}

/** With no `parentId`, it is the root that forks. */
export const fork = move(
  'a fork',
  'undoable',
  (t, { parentId, purpose }: { parentId?: number | undefined; purpose: string }) => {
    const root = ownCharacter(t, 'fork');
    checkInTheOpen(t, 'fork');
    const parent = parentId === undefined || parentId === root.id ? root : ownFork(t, parentId);
    if (runningForks(t, root.seatId).length >= MAX_RUNNING) {
      refuse(`A clade runs up to ${MAX_RUNNING} forks at once.`, 'End one with /fork quit.');
    }
    if (t.all(forks).length >= MAX_FORKS) {
      refuse(`This campaign has had ${MAX_FORKS} forks, which is the limit.`, 'Tell of any more in your posts.');
    }
    const id = t.newId();
    const { seatId, pronouns, portraitId } = root;
    const name = forkName(t, root.name, id);
    t.add(characters, { seatId, kind: 'fork', fate: 'active', name, pronouns, portraitId, closed: false }, id);
    const line = { rootId: root.id, parentId: parent.id, purposeId: t.write(purpose) };
    t.add(forks, { ...line, kept: null }, id);
    t.tell(forked, 'table', { id, ...line });
    return id;
  },
);

/** Its memories go to the instance that it came from, or if that has quit too, to the nearest one up the tree. */
export const quitFork = move(
  'a fork’s quitting',
  'undoable',
  (t, { forkId, kept, note }: { forkId: number; kept: Memories; note?: string | undefined }) => {
    const root = ownCharacter(t, 'have forks');
    checkInTheOpen(t, 'end a fork');
    if (forkId === root.id) refuse(`${root.name} is the root, and cannot quit.`, 'Choose a fork; /fork tree has them.');
    writeOut(ownFork(t, forkId));
    const line = Object.assign(t.get(forks, forkId), { kept });
    let heirId = line.parentId;
    while (t.get(characters, heirId).fate !== 'active') heirId = t.get(forks, heirId).parentId;
    t.tell(merged, 'table', { id: forkId, rootId: root.id, heirId, kept, noteId: note ? t.write(note) : null });
  },
);

/** Forks share the sheet: they follow their root's name and pronouns, and leave the story with it. */
export function settleForks(t: Table): void {
  const cast = t.all(characters);
  for (const each of cast) {
    if (each.kind !== 'fork' || each.fate !== 'active') continue;
    const root = cast.find(
      ({ kind, fate, seatId }) => kind === 'player' && fate === 'active' && seatId === each.seatId,
    );
    if (!root) writeOut(each);
    else Object.assign(each, { name: forkName(t, root.name, each.id), pronouns: root.pronouns });
  }
}
