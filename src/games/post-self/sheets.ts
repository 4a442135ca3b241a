import { type Character, ownCharacter, party } from '../../engine/characters.ts';
import { refuse, refuseStale } from '../../engine/refusal.ts';
import { openRows, type Reader, type Rows } from '../../engine/rows.ts';
import type { Asker, Table } from '../../engine/table.ts';
import { ratingOf, type Stat, type Strategy } from './stats.ts';

export const FULL_SANITY = 20;

/** A player character's numbers, which their forks share. It has the character's id. */
export interface Sheet {
  id: number;
  descriptionId: number | null;
  /** The spread, which only a draft lacks. */
  strong: Stat | null;
  even: Stat | null;
  weak: Stat | null;
  strategy: Strategy;
  sanityLost: number;
  reputation: number;
  xp: number;
  movesBought: number;
  /** +1 on the next test. */
  forward: boolean;
  overflowing: boolean;
  takenOut: boolean;
}

export const sheets = openRows<Sheet>('sheets');

/** Holds a character's stats from their first roll on. That roll may have been private, so this is too. */
interface StatLock {
  id: number;
  seatId: number;
}

export const statLocks: Rows<StatLock> = {
  name: 'stat_locks',
  sight: (row, viewer) => (viewer.gm || row.seatId === viewer.seatId ? row : undefined),
};

export function sanityOf(sheet: Sheet): { now: number; most: number } {
  const most = FULL_SANITY - ratingOf(sheet, 'savvy');
  return { now: Math.max(0, most - sheet.sanityLost), most };
}

export type PlayerCharacter = Character & { seatId: number };

export function findInParty(r: Reader, characterId: number): PlayerCharacter | undefined {
  return party(r).find((character): character is PlayerCharacter => character.id === characterId);
}

export function inParty(r: Reader, characterId: number): PlayerCharacter {
  return findInParty(r, characterId) ?? refuseStale('That character is not in play.');
}

/** The asker's finished character. `deed` completes "Only players can …". */
export function ownInParty(asker: Asker, deed: string): PlayerCharacter {
  return inParty(asker, ownCharacter(asker, deed).id);
}

export function checkCanRoll(r: Reader, { id, name }: Character): void {
  if (r.get(sheets, id).takenOut) {
    refuse(`${name} is taken out, and cannot roll.`, 'The MC clears that with /track mark.');
  }
}

/** For moves whose words the whole table reads. `deed` completes "You cannot … in a private thread". */
export function checkInTheOpen({ place }: Table, deed: string): void {
  if (place?.aside) refuse(`You cannot ${deed} in a private thread.`, 'Do it in the campaign’s channel.');
}
