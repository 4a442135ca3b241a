import { characterOf, characters, checkName, draftCharacter } from '../../engine/characters.ts';
import { draw } from '../../engine/dice.ts';
import { event } from '../../engine/events.ts';
import { move } from '../../engine/move.ts';
import { refuse } from '../../engine/refusal.ts';
import type { Reader } from '../../engine/rows.ts';
import { gm, player } from '../../engine/seats.ts';
import type { Asker, Table } from '../../engine/table.ts';
import { capitalised, fold } from '../../engine/text.ts';
import type { Step } from '../../engine/waits.ts';
import { QUICK_SPREADS, SAMPLE_VIRTUES, sampleCalled, type VirtueText } from './samples.ts';
import { inParty, type PlayerCharacter, type Sheet, sheets, statLocks } from './sheets.ts';
import type { Spread } from './stats.ts';
import { cardsOf, checkDistinct, SECRET_SLOT, SLOTS, textOf, writeCard } from './virtues.ts';

export const MAX_DESCRIPTION = 1500;

/** A player has yet to finish a character. */
export const uploading: Step = { name: 'upload' };

/** `virtueIds` are the names on the face-up cards. */
export interface Arrival extends Spread {
  characterId: number;
  descriptionId: number | null;
  virtueIds: number[];
}

export const arrived = event<Arrival>('uploaded');
// Discord lets anyone read the options of a command that is answered in public, and these may hold a secret virtue.
export const arrivedQuietly = event<Arrival>('uploaded-by-virtues', { alone: true });
export const virtuesChanged = event<{ characterId: number; virtueIds: number[] }>('virtues-changed', { alone: true });
export const spreadChanged = event<Spread & { characterId: number }>('spread-changed');
export const renamed = event<{ characterId: number }>('upload-renamed', { fleeting: true });
export const statsUnlocked = event<{ characterId: number }>('stats-unlocked', { fleeting: true });

/** The asker's character, finished or not. */
export function ownSheet(asker: Asker): PlayerCharacter {
  const seatId = player(asker, 'have a character').id;
  const character = characterOf(asker, seatId);
  if (!character) refuse('You have no character yet.', 'Begin with /character create, or use /character quick.');
  return Object.assign(character, { seatId });
}

export function checkUnlocked(r: Reader, { id, name }: PlayerCharacter): void {
  if (r.all(statLocks).some((lock) => lock.id === id)) {
    refuse(`${name}’s stats locked at the first roll.`, 'Ask the MC to use /track unlock.');
  }
}

function beginSheet(t: Table, name: string): Sheet {
  const { id } = draftCharacter(t, name);
  const blank = { descriptionId: null, strong: null, even: null, weak: null, strategy: 'tracker' } as const;
  const counters = { sanityLost: 0, reputation: 0, xp: 0, movesBought: 0 };
  const marks = { forward: false, overflowing: false, takenOut: false };
  return t.find(sheets, id) ?? t.add(sheets, { ...blank, ...counters, ...marks }, id);
}

function openVirtueIds(t: Table, characterId: number): number[] {
  return cardsOf(t, characterId).flatMap(({ faceUp, nameId }) => (faceUp ? nameId : []));
}

/** A draft comes into play with its last missing piece. */
function finish(t: Table, character: PlayerCharacter, news = arrived): void {
  const { id: characterId, strong, even, weak, descriptionId } = t.get(sheets, character.id);
  if (character.fate !== 'draft' || !strong || !even || !weak || cardsOf(t, characterId).length < SLOTS.length) return;
  character.fate = 'active';
  t.tell(news, 'table', { characterId, descriptionId, strong, even, weak, virtueIds: openVirtueIds(t, characterId) });
}

export const describe = move(
  'a character’s description',
  'final',
  (t, { name, pronouns, description }: { name: string; pronouns: string; description: string }) => {
    if (characterOf(t, t.seat?.id)?.fate !== 'active') beginSheet(t, name);
    const character = ownSheet(t);
    if (character.name !== name) {
      checkName(t, name, character.id);
      t.tell(renamed, 'table', { characterId: character.id });
    }
    Object.assign(character, { name, pronouns });
    const sheet = t.get(sheets, character.id);
    sheet.descriptionId = t.rewrite(sheet.descriptionId, description);
  },
);

export const setSpread = move('a choice of stats', 'final', (t, { strong, even, weak }: Spread) => {
  const character = ownSheet(t);
  checkUnlocked(t, character);
  if (new Set([strong, even, weak]).size < 3) {
    refuse(`${capitalised(strong === weak ? weak : even)} cannot take two numbers.`, 'Pick three different stats.');
  }
  const sheet = t.get(sheets, character.id);
  if (sheet.strong === strong && sheet.even === even && sheet.weak === weak) return;
  Object.assign(sheet, { strong, even, weak });
  if (character.fate === 'active') t.tell(spreadChanged, 'table', { characterId: character.id, strong, even, weak });
  finish(t, character);
});

/** The table hears only of what is face up, so a change of secret alone makes no news. */
function changeCards(t: Table, character: PlayerCharacter, texts: ReadonlyMap<number, VirtueText>): void {
  const characterId = character.id;
  const before = openVirtueIds(t, characterId);
  for (const [slot, text] of texts) writeCard(t, character, slot, text);
  checkDistinct(t, characterId);
  const virtueIds = openVirtueIds(t, characterId);
  if (character.fate === 'active' && virtueIds.join() !== before.join()) {
    t.tell(virtuesChanged, 'table', { characterId, virtueIds });
  }
}

export const writeVirtue = move('a virtue card', 'final', (t, { slot, ...text }: VirtueText & { slot: number }) => {
  const character = ownSheet(t);
  changeCards(t, character, new Map([[slot, text]]));
  finish(t, character);
});

/** A virtue keeps the notes that it had, and a sample comes with its own. */
export const setVirtues = move('a choice of virtues', 'final', (t, names: readonly [string, string, string]) => {
  const character = ownSheet(t);
  const held = cardsOf(t, character.id).map((card) => textOf(t, card));
  const withNotes = (name: string): VirtueText => {
    const known = held.find((text) => fold(text.name) === fold(name)) ?? sampleCalled(name);
    return { name, suits: known?.suits ?? '', grates: known?.grates ?? '' };
  };
  changeCards(t, character, new Map(names.map(withNotes).entries()));
  finish(t, character, arrivedQuietly);
});

/** Fills whatever the mover's draft lacks. The secret is drawn by lot, so that it cannot be worked out. */
export const quickCharacter = move('a quick character', 'final', (t, name: string) => {
  const sheet = beginSheet(t, name);
  const character = ownSheet(t);
  const earlier = t.all(characters).filter(({ kind, id }) => kind === 'player' && id < character.id).length;
  if (!sheet.strong) Object.assign(sheet, QUICK_SPREADS[earlier % QUICK_SPREADS.length]);
  for (const slot of SLOTS) {
    const cards = cardsOf(t, character.id);
    if (cards.some((card) => card.slot === slot)) continue;
    const held = cards.map((card) => sampleCalled(textOf(t, card).name));
    const free = SAMPLE_VIRTUES.filter((sample) => !held.includes(sample));
    // Dealing in turn around a secret that is written already would show which one was skipped.
    const byLot = slot === SECRET_SLOT || cards.some(({ faceUp }) => !faceUp);
    const [text] = byLot ? draw(t.dice, free, 1) : free.slice((2 * earlier) % free.length);
    if (text) writeCard(t, character, slot, text);
  }
  finish(t, character);
});

/** They lock again at the next roll. */
export const unlockStats = move('an unlocking of stats', 'undoable', (t, characterId: number) => {
  gm(t, 'unlock stats');
  const { name } = inParty(t, characterId);
  const lock = t.find(statLocks, characterId);
  t.remove(statLocks, lock ?? refuse(`${name}’s stats are not locked.`, 'They change with /character edit.'));
  t.tell(statsUnlocked, 'table', { characterId });
});
