import { ownCharacter } from '../../engine/characters.ts';
import { event } from '../../engine/events.ts';
import { move } from '../../engine/move.ts';
import { prose } from '../../engine/prose.ts';
import { refuse } from '../../engine/refusal.ts';
import { openRows, type Reader } from '../../engine/rows.ts';
import { gm } from '../../engine/seats.ts';
import type { Table } from '../../engine/table.ts';
import { fold } from '../../engine/text.ts';
import { inParty, ownInParty, type PlayerCharacter, type Sheet, sanityOf, sheets } from './sheets.ts';
import type { Strategy } from './stats.ts';

export const MAX_COUNT = 1_000_000;
export const MAX_POINTS_NAME = 30;
const MAX_KINDS = 12;

export type Counter = 'sanity' | 'reputation' | 'xp';
export type Mark = 'forward' | 'overflowing' | 'takenOut';

/** Points of a kind that the MC has made up. */
interface Purse {
  id: number;
  characterId: number;
  nameId: number;
  count: number;
}

export const purses = openRows<Purse>('purses');

interface Tally {
  characterId: number;
  change: number;
  now: number;
}

export const counterChanged = event<Tally & { counter: Counter }>('counter-changed');
export const pointsChanged = event<Tally & { nameId: number }>('points-changed');
export const marked = event<{ characterId: number; mark: Mark; on: boolean }>('sheet-marked');
export const strategyChosen = event<{ characterId: number; strategy: Strategy }>('strategy-chosen');

export function pursesOf(r: Reader, characterId: number): Purse[] {
  return r.all(purses).filter((purse) => purse.characterId === characterId);
}

/** With no `characterId`, it is the mover's own. */
interface Change {
  characterId?: number | undefined;
  change: number;
}

/** The MC changes anyone's counter. A player can only spend from their own. */
function holder(t: Table, { characterId, change }: Change, what: string, spendable: boolean): PlayerCharacter {
  if (change === 0) refuse('A change of 0 changes nothing.', 'Give a number above or below it.');
  if (t.seat?.role === 'gm') return inParty(t, characterId ?? refuse('Say whose it is.', 'Name them in “who”.'));
  if (!spendable || change > 0) gm(t, `${spendable ? 'award' : 'change'} ${what}`);
  const own = ownInParty(t, `spend ${what}`);
  if (own.id !== (characterId ?? own.id)) gm(t, `change someone else’s ${what}`);
  return own;
}

function added(count: number, change: number, { name }: PlayerCharacter, what: string): number {
  if (count + change < 0) refuse(`${name} has ${count} ${what}.`, 'That is too little to take so much from.');
  if (count + change > MAX_COUNT) refuse('A counter stops at 1,000,000.', 'Award less.');
  return count + change;
}

/** Keeps it between 0 and full, and gives what is left. */
export function changeSanity(t: Table, sheet: Sheet, change: number): number {
  const { now: was, most } = sanityOf(sheet);
  const now = Math.max(0, Math.min(most, was + change));
  if (now === was) refuse(`That Sanity is ${now === 0 ? '0' : 'full'} already.`, 'Nothing has changed.');
  sheet.sanityLost = most - now;
  t.tell(counterChanged, 'table', { characterId: sheet.id, counter: 'sanity', change: now - was, now });
  return now;
}

export const COUNTER_NAMES: Record<Counter, string> = { sanity: 'Sanity', reputation: 'reputation', xp: 'XP' };

export const count = move('a change to a counter', 'undoable', (t, input: Change & { counter: Counter }) => {
  const { counter, change } = input;
  const character = holder(t, input, COUNTER_NAMES[counter], counter === 'reputation');
  const sheet = t.get(sheets, character.id);
  if (counter === 'sanity') return void changeSanity(t, sheet, change);
  sheet[counter] = added(sheet[counter], change, character, COUNTER_NAMES[counter]);
  t.tell(counterChanged, 'table', { characterId: character.id, counter, change, now: sheet[counter] });
});

export const countPoints = move('a change of points', 'undoable', (t, input: Change & { name: string }) => {
  const character = holder(t, input, 'points', true);
  const { id: characterId } = character;
  const held = pursesOf(t, characterId);
  const found = held.find(({ nameId }) => fold(t.get(prose, nameId).text) === fold(input.name));
  const now = added(found?.count ?? 0, input.change, character, input.name);
  if (!found && held.length >= MAX_KINDS) {
    refuse(`A character holds up to ${MAX_KINDS} kinds of points.`, 'A kind goes when it is spent to 0.');
  }
  const purse = found ?? t.add(purses, { characterId, nameId: t.write(input.name), count: now });
  purse.count = now;
  if (now === 0) t.remove(purses, purse);
  t.tell(pointsChanged, 'table', { characterId, nameId: purse.nameId, change: input.change, now });
});

const MARKED: Record<Mark, string> = {
  forward: 'carrying +1 forward',
  overflowing: 'overflowing',
  takenOut: 'taken out',
};

export const setMark = move(
  'a mark on a sheet',
  'undoable',
  (t, { characterId, mark, on }: { characterId: number; mark: Mark; on: boolean }) => {
    gm(t, mark === 'forward' ? 'award +1 forward' : 'set or clear a mark');
    const { name } = inParty(t, characterId);
    const sheet = t.get(sheets, characterId);
    if (sheet[mark] === on) {
      const instead = on && mark === 'forward' ? 'It does not stack.' : 'Nothing has changed.';
      refuse(`${name} is ${on ? 'already' : 'not'} ${MARKED[mark]}.`, instead);
    }
    sheet[mark] = on;
    t.tell(marked, 'table', { characterId, mark, on });
  },
);

export const chooseStrategy = move('a choice of strategy', 'undoable', (t, strategy: Strategy) => {
  const { id, name } = ownCharacter(t, 'choose a strategy');
  const sheet = t.get(sheets, id);
  if (sheet.strategy === strategy) refuse(`That is ${name}’s strategy already.`, 'Nothing has changed.');
  sheet.strategy = strategy;
  t.tell(strategyChosen, 'table', { characterId: id, strategy });
});
