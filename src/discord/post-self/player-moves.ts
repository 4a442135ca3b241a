import { ownCharacter } from '../../engine/characters.ts';
import { refuseStale } from '../../engine/refusal.ts';
import type { Seen } from '../../engine/seen.ts';
import {
  learnMove,
  MAX_MOVE_TEXT,
  MOVE_PRICE,
  moveLearnt,
  movesOf,
  priceOfNext,
  rewriteMove,
  STARTING_MOVES,
} from '../../games/post-self/player-moves.ts';
import { sheets } from '../../games/post-self/sheets.ts';
import type { Card } from '../kit/card.ts';
import { textField } from '../kit/fields.ts';
import { bold, md, quote } from '../kit/markdown.ts';
import { optional, text } from '../kit/options.ts';
import { command, form, type Part, telling } from '../kit/parts.ts';
import { editMove } from './controls.ts';
import { nameIn } from './wording.ts';

function movesCard(seen: Seen): Card {
  const { id, name } = ownCharacter(seen, 'have player moves');
  return {
    title: md`${name}’s moves`,
    lines: movesOf(seen, id).map(({ id: moveId, textId }) => ({
      text: md`${nameIn(seen, textId)}`,
      button: editMove.button('Edit', { moveId }),
    })),
    next: md`-# The first ${STARTING_MOVES} are free, and then each costs ${MOVE_PRICE} XP. You have ${seen.get(sheets, id).xp}.`,
    buttons: [editMove.button('New move', { moveId: 0 }, 'primary')],
  };
}

export const playerMoveParts: Part[] = [
  command({
    name: 'track move',
    description: 'Write a move of your character’s own, or see and edit those you have',
    help: `The first ${STARTING_MOVES} are free, and each after that costs ${MOVE_PRICE} XP.`,
    options: { text: optional(text('A new move: “When I …, then …”', { max: MAX_MOVE_TEXT })) },
    run: (ctx, { text }) => (text ? ctx.play(learnMove, text) : ctx.show(movesCard(ctx.seen))),
  }),
  form(editMove, {
    fields: { text: textField('The move', { max: MAX_MOVE_TEXT, optional: true, placeholder: 'When I …, then …' }) },
    open({ seen }, { moveId }) {
      const own = ownCharacter(seen, 'have player moves');
      if (moveId === 0) {
        const price = priceOfNext(seen, own);
        return { title: price > 0 ? `A new move, for ${price} XP` : 'A new move' };
      }
      const found = movesOf(seen, own.id).find(({ id }) => id === moveId) ?? refuseStale('That move is gone.');
      const look = { value: seen.prose(found.textId), description: 'Empty it to free its place.' };
      return { title: 'Your move', fields: { text: look } };
    },
    submit: (ctx, { moveId }, { text }) =>
      moveId === 0 ? ctx.play(learnMove, text) : ctx.play(rewriteMove, { moveId, text }, movesCard),
  }),
  telling(moveLearnt, ({ characterId, textId, price }, seen) => ({
    tone: 'good',
    lines: [
      md`${bold(seen.name(characterId))} takes a move${price > 0 && `, for ${price} XP`}.`,
      quote(seen.prose(textId)),
    ],
  })),
];
