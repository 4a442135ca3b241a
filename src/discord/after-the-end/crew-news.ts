import { characterOf, characters } from '../../engine/characters.ts';
import { refuse } from '../../engine/refusal.ts';
import { gmSeat } from '../../engine/seats.ts';
import type { Seen } from '../../engine/seen.ts';
import { crew, type Numbers, sheetOf } from '../../games/after-the-end/crew.ts';
import {
  allowingNumbers,
  answerWish,
  boarded,
  makingCrew,
  shareTheory,
  theoryShared,
  wishAnswered,
  wished,
} from '../../games/after-the-end/sheets.ts';
import { shipOf } from '../../games/after-the-end/ship.ts';
import { createCharacter, quickCharacter, showSheet } from '../controls.ts';
import type { Button, Card } from '../kit/card.ts';
import { control, id, yesOrNo } from '../kit/control.ts';
import { bold, type Md, md, ping, quote, small } from '../kit/markdown.ts';
import { on, owing, type Part, telling } from '../kit/parts.ts';
import { offerTheories } from './controls.ts';
import { postButtons } from './posts.ts';
import { answersText, pingPlayers, ratingsText } from './wording.ts';

const judgeWish = control('judge-numbers', { wishId: id, allow: yesOrNo });
const share = control('share-theory', { characterId: id });

const wishButtons = (wishId: number): Button[] => [
  judgeWish.button('Allow', { wishId, allow: true }, 'success'),
  judgeWish.button('Decline', { wishId, allow: false }),
];

const numbersLine = (lead: string, numbers: Numbers): Md =>
  md`**${lead}**\n${answersText(numbers)}\n${ratingsText(numbers)}`;

/** Sharing cannot be taken back, so its player first sees what the table would. */
function unsharedTheories(seen: Seen): Card[] {
  const own = seen
    .all(characters)
    .filter(({ seatId, fate }) => seatId !== null && seatId === seen.seat?.id && fate !== 'draft');
  const cards = own.flatMap(({ id: characterId, name }): Card[] => {
    const sheet = sheetOf(seen, characterId);
    const theory = sheet && !sheet.theoryShared && quote(seen.prose(sheet.theoryId));
    if (!theory) return [];
    const lines = [md`Show ${bold(name)}’s theory to the whole table? It cannot be taken back.`, theory];
    return [{ tone: 'secret', lines, buttons: [share.button('Share it', { characterId }, 'primary')] }];
  });
  return cards.length > 0 ? cards : refuse('You have no secret theory to share.', 'Shared ones are on each /sheet.');
}

export const crewNewsParts: Part[] = [
  owing(makingCrew, ({ seatId }, seen) => ({
    what: md`make a character`,
    buttons: [
      createCharacter.button(characterOf(seen, seatId) ? 'Finish my character' : 'Make a character', {}, 'primary'),
      quickCharacter.button('Quick character', {}),
    ],
  })),
  telling(boarded, ({ characterId, numbers, workId }, seen) => {
    const latecomer = shipOf(seen).stage === 'launched';
    return {
      tone: 'good',
      lines: [
        md`${bold(seen.name(characterId))} joins the crew.`,
        quote(seen.prose(workId)),
        small(ratingsText(numbers)),
      ],
      next:
        latecomer &&
        md`${seen.name(characterId)} has no post yet, and can take a vacant one, be given one, or do without.`,
      buttons: [...(latecomer ? postButtons(seen) : []), showSheet.button('Sheet', { characterId })],
    };
  }),

  owing(allowingNumbers, ({ subject }, seen) => {
    const member = crew(seen).find(({ sheet }) => sheet.wish?.id === subject);
    const numbers = member?.sheet.wish?.numbers;
    return {
      what: md`rule on new numbers for ${member?.name}`,
      brief: () => (numbers ? [numbersLine('From', member.sheet), numbersLine('To', numbers)] : []),
      buttons: wishButtons(subject),
    };
  }),
  telling(wished, ({ characterId, wishId, from, to }, seen) => ({
    tone: 'ask',
    lines: [
      md`${bold(seen.name(characterId))} asks for new numbers.`,
      numbersLine('From', from),
      numbersLine('To', to),
    ],
    next: md`${ping(gmSeat(seen))}, after a character’s first roll, that is your call.`,
    buttons: wishButtons(wishId),
  })),
  on(judgeWish, (ctx, answer) => ctx.play(answerWish, answer)),
  telling(wishAnswered, ({ characterId, allowed }, seen) => ({
    lines: [md`${bold(seen.name(characterId))} ${allowed ? 'has the new numbers' : 'keeps the old numbers'}.`],
    next: pingPlayers([characterId], seen),
  })),

  on(offerTheories, (ctx) => ctx.show(unsharedTheories(ctx.seen), { keep: true })),
  on(share, (ctx, { characterId }) => ctx.play(shareTheory, characterId)),
  telling(theoryShared, ({ characterId, theoryId }, seen) => ({
    tone: 'secret',
    lines: [md`${bold(seen.name(characterId))} has a theory of the End.`, quote(seen.prose(theoryId))],
  })),
];
