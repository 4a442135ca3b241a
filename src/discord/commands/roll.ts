import { MAX_DICE, type Notation, parseNotation } from '../../engine/notation.ts';
import { rollPlain, type Throw, throwDice, thrown } from '../../engine/plain-dice.ts';
import { refuse } from '../../engine/refusal.ts';
import { gameOf } from '../../games/index.ts';
import type { Context } from '../context.ts';
import type { Card } from '../kit/card.ts';
import { bold, md, quote } from '../kit/markdown.ts';
import { flag, optional, text } from '../kit/options.ts';
import { command, type Part, telling } from '../kit/parts.ts';
import { throwLine } from '../views/dice.ts';

function throwCard(name: string, dice: Throw, comment: string, secret: boolean): Card {
  return {
    tone: secret ? 'secret' : 'plain',
    lines: [md`${bold(name)} rolls${secret && ' in private'}`, quote(comment), throwLine(dice)],
  };
}

/** Dice thrown by someone with no seat are no part of any campaign. */
function rollLoose(ctx: Context, notation: Notation, secret: boolean): Promise<void> {
  const card = throwCard(ctx.person.name, throwDice(notation, ctx.services.play.dice), notation.comment, secret);
  return secret ? ctx.show(card) : ctx.announce(card);
}

export const rollParts: Part[] = [
  command({
    name: 'roll',
    description: 'Roll a stat, answer a roll asked of you, or throw plain dice',
    help: `Try “canny”, “2d6+canny”, “d20” or “2d6+1 talk him down”. Plain dice work in any channel: sums of up to ${MAX_DICE} dice of up to 1,000 sides.`,
    inDms: true,
    options: {
      dice: optional(text('A stat or dice, then any comment', { max: 500 })),
      private: optional(flag('Show it only to you and the GM')),
    },
    run(ctx, { dice, private: secret = false }) {
      const running = ctx.campaign?.phase === 'ended' ? undefined : ctx.campaign;
      const game = running && ctx.catalog.gameView({ game: gameOf(running) });
      const notation = dice === undefined ? undefined : parseNotation(dice, game?.stats);
      if (game?.roll && (!notation || notation.stats.length > 0)) return game.roll(ctx, notation, secret);
      if (!notation)
        refuse('Say which dice to roll.', 'Try /roll 2d6. For a roll that the game asks of you, see /status.');
      const atTable = running && ctx.seen.seat?.standing === 'seated';
      return atTable ? ctx.play(rollPlain, { notation, secret }) : rollLoose(ctx, notation, secret);
    },
  }),
  telling(thrown, (data, seen) => throwCard(seen.name(data.rollerId), data, seen.prose(data.commentId), data.secret)),
];
