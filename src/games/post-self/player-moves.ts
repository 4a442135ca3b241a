import { ownCharacter } from '../../engine/characters.ts';
import { event } from '../../engine/events.ts';
import { move } from '../../engine/move.ts';
import { refuse, refuseStale } from '../../engine/refusal.ts';
import { openRows, type Reader } from '../../engine/rows.ts';
import { sheets } from './sheets.ts';

export const MAX_MOVE_TEXT = 300;
export const STARTING_MOVES = 3;
export const MOVE_PRICE = 5;
const MAX_PLAYER_MOVES = 20;

interface PlayerMove {
  id: number;
  characterId: number;
  textId: number;
}

export const playerMoves = openRows<PlayerMove>('player_moves');

export const moveLearnt = event<{ characterId: number; textId: number; price: number }>('player-move-learnt');

export function movesOf(r: Reader, characterId: number): PlayerMove[] {
  return r.all(playerMoves).filter((each) => each.characterId === characterId);
}

/** The XP that one more move would take. It refuses if there can be no more. */
export function priceOfNext(r: Reader, { id, name }: { id: number; name: string }): number {
  const { movesBought, xp } = r.get(sheets, id);
  const held = movesOf(r, id).length;
  if (held < STARTING_MOVES + movesBought) return 0;
  if (held >= MAX_PLAYER_MOVES) refuse(`A character has up to ${MAX_PLAYER_MOVES} moves.`, 'Rewrite one instead.');
  if (xp < MOVE_PRICE) refuse(`A new move costs ${MOVE_PRICE} XP, and ${name} has ${xp}.`, 'The MC awards XP.');
  return MOVE_PRICE;
}

export const learnMove = move('a new player move', 'undoable', (t, text: string) => {
  const character = ownCharacter(t, 'have player moves');
  if (!text) refuse('That move is empty.', 'Write what it does.');
  const price = priceOfNext(t, character);
  const sheet = t.get(sheets, character.id);
  if (price > 0) Object.assign(sheet, { xp: sheet.xp - price, movesBought: sheet.movesBought + 1 });
  const { characterId, textId } = t.add(playerMoves, { characterId: character.id, textId: t.write(text) });
  t.tell(moveLearnt, 'table', { characterId, textId, price });
});

/** Emptying a move frees its place for another. */
export const rewriteMove = move(
  'a rewritten player move',
  'undoable',
  (t, { moveId, text }: { moveId: number; text: string }) => {
    const own = movesOf(t, ownCharacter(t, 'have player moves').id);
    const found = own.find(({ id }) => id === moveId) ?? refuseStale('That is not one of your moves.');
    const textId = t.rewrite(found.textId, text);
    if (textId === null) return t.remove(playerMoves, found);
    if (textId !== found.textId) t.tell(moveLearnt, 'table', { characterId: found.characterId, textId, price: 0 });
    found.textId = textId;
  },
);
