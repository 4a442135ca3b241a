import { withId } from './by-id.ts';
import { event } from './events.ts';
import { move } from './move.ts';
import { refuse } from './refusal.ts';
import type { Reader, Rows } from './rows.ts';
import { player, players, seated } from './seats.ts';
import type { Asker, Table } from './table.ts';
import { fold } from './text.ts';

export const MAX_NAME = 60;
export const MAX_PRONOUNS = 40;
const MAX_PLAYER_CHARACTERS = 200;

/** Anyone in the story who has a name and can speak. Each game keeps its numbers in rows of its own. */
export interface Character {
  id: number;
  /** Null for an NPC. */
  seatId: number | null;
  kind: 'player' | 'npc' | 'fork';
  /** A `draft` is a sheet half filled, or an NPC that the table has yet to meet. */
  fate: 'draft' | 'active' | 'dead' | 'retired';
  name: string;
  pronouns: string;
  portraitId: number | null;
  /** Retired NPCs and forks pile up, so they are history. Players' characters never are. */
  closed: boolean;
}

export const characters: Rows<Character> = {
  name: 'characters',
  sight: (row, viewer) => {
    const theirs = row.seatId === null ? viewer.gm : row.seatId === viewer.seatId;
    return row.fate !== 'draft' || theirs ? row : undefined;
  },
};

export const retired = event<{ characterId: number }>('retired');

export const BLANK = { pronouns: '', portraitId: null, fate: 'draft', closed: false } as const;

export function writeOut(character: Character): void {
  Object.assign(character, { fate: 'retired', closed: character.kind !== 'player' });
}

/** The NPCs or the forks that have been retired, oldest first. An ordinary move has no need of them. */
export function writtenOut(r: Reader, kind: 'npc' | 'fork'): Character[] {
  return r.history(characters, { kind }, Number.MAX_SAFE_INTEGER).toReversed();
}

const isCurrent = ({ fate }: Character): boolean => fate === 'draft' || fate === 'active';

/** The player characters in play. One whose player has left, or now runs the game, is set aside until they return. */
export function party(r: Reader): readonly Character[] {
  return r.derived(inPlay);
}

function inPlay(r: Reader): Character[] {
  const playing = players(r);
  return r
    .all(characters)
    .filter(({ kind, fate, seatId }) => kind === 'player' && fate === 'active' && withId(playing, seatId ?? 0));
}

/** A seat's character in play, or its draft. */
export function characterOf(r: Reader, seatId: number | null | undefined): Character | undefined {
  return r.all(characters).find((row) => row.kind === 'player' && row.seatId === seatId && isCurrent(row));
}

/** The asker's finished character. `deed` completes "Only players can …". */
export function ownCharacter(asker: Asker, deed: string): Character {
  const character = characterOf(asker, player(asker, deed).id);
  if (character?.fate !== 'active') {
    refuse('You have no character in play.', 'Make one with /character create, or at once with /character quick.');
  }
  return character;
}

/** Two characters in view never share a name, so that a name is enough to choose one. */
export function checkName(t: Table, name: string, selfId?: number): void {
  const inView = (row: Character): boolean => row.fate === 'active' || (row.fate === 'draft' && row.seatId !== null);
  const wanted = fold(name);
  if (t.all(characters).some((row) => row.id !== selfId && inView(row) && fold(row.name) === wanted)) {
    refuse(`Someone here is called ${name} already.`, 'Choose a name that tells them apart.');
  }
}

/** Refuses anyone who cannot make a character now, and gives the draft that they have begun, if any. */
export function checkMayDraft(asker: Asker): Character | undefined {
  const current = characterOf(asker, player(asker, 'have a character').id);
  if (current?.fate === 'active') {
    refuse(`You play ${current.name} already.`, 'Change them with /character edit, or use /character retire first.');
  }
  return current;
}

/** The mover's draft under this name, begun now if they have none. */
export function draftCharacter(t: Table, name: string): Character {
  const current = checkMayDraft(t);
  const seat = seated(t);
  checkName(t, name, current?.id);
  if (current) return Object.assign(current, { name });
  if (t.all(characters).filter(({ kind }) => kind === 'player').length >= MAX_PLAYER_CHARACTERS) {
    refuse(`This campaign has had ${MAX_PLAYER_CHARACTERS} characters, which is the limit.`, 'Start a sequel.');
  }
  return t.add(characters, { ...BLANK, seatId: seat.id, kind: 'player', name });
}

export const retire = move('a retirement', 'undoable', (t, characterId: number) => {
  const character = ownCharacter(t, 'retire a character');
  if (character.id !== characterId) refuse('That is no longer your character.', 'Use /character retire again.');
  writeOut(character);
  t.tell(retired, 'table', { characterId });
});
