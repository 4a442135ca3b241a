import { refuseStale } from '../../engine/refusal.ts';
import { gm } from '../../engine/seats.ts';
import type { Seen } from '../../engine/seen.ts';
import { counted, listed } from '../../engine/text.ts';
import { aids } from '../../games/post-self/aids.ts';
import { type Debt, debtOn, debts, mcMove, testBehind } from '../../games/post-self/debts.ts';
import {
  answerPrompt,
  chargeFor,
  chargeSanity,
  clearDebt,
  debtCleared,
  MAX_NARRATION,
  makeMove,
  moveMade,
  owingTest,
  playerPrompted,
  promptAnswered,
  promptedTest,
  promptPlayer,
  rolledTest,
} from '../../games/post-self/mc-moves.ts';
import type { Card } from '../kit/card.ts';
import { textField } from '../kit/fields.ts';
import { bold, isSomething, md, quote, reminder } from '../kit/markdown.ts';
import { form, on, owing, type Part, telling } from '../kit/parts.ts';
import { speakAs } from '../voice/say.ts';
import { answerMc, askWhatTheyDo, charge, markAllMade, markMade, seeDebt, seeMoves, writeMove } from './controls.ts';
import { moveLines, WEIGHTS } from './move-list.ts';
import { sumOf, testName } from './readings.ts';
import { sanityAdvice } from './track.ts';
import { callMc, callPlayer } from './wording.ts';

function owedIn(debt: Debt): string {
  const phrase = (weight: 'hard' | 'regular'): string | false =>
    debt[weight] > 0 && counted(debt[weight], `${weight} move`).replace(/^1 /, 'a ');
  return listed([phrase('hard'), phrase('regular')].filter(isSomething));
}

/** For the MC alone, since it lists their Dangers. */
function movePanel(seen: Seen, testId: number): Card {
  const { test, weight } = owingTest(seen, testId);
  const debt = debtOn(seen, test);
  const count = debt ? debt.hard + debt.regular : 0;
  const swayed = seen.all(aids).some((aid) => aid.testId === testId);
  const sanity = test.charged ? 0 : chargeFor(test);
  return {
    tone: 'secret',
    title: md`A ${weight} move for ${seen.name(test.characterId)}`,
    lines: [reminder(seen.prose(test.stakesId)), sumOf(test, test.faces ?? [], seen).sum, ...moveLines(seen, weight)],
    next: swayed
      ? md`⚠️ Someone’s help or hindrance still waits on its cost, and lapses if you go on.`
      : debt && count > 1 && md`-# In all you owe ${owedIn(debt)} here.`,
    buttons: [
      askWhatTheyDo.button(`Ask what ${seen.name(test.characterId)} does`, { testId }, 'primary'),
      writeMove.button('Make the move', { testId }, 'primary'),
      markMade.button('Mark made', { testId }),
      sanity > 0 && charge.button(`Charge ${sanity} Sanity`, { testId }, 'danger'),
      debt && count > 1 && markAllMade.button(`Mark all ${count} made`, { debtId: debt.id, count }),
    ],
  };
}

const passage = { max: MAX_NARRATION, passage: true };

export const mcMoveParts: Part[] = [
  owing(mcMove, ({ subject }, seen) => {
    const debt = seen.get(debts, subject);
    return {
      what: md`make ${owedIn(debt)} for ${seen.name(debt.characterId)}${debt.secret && ', in private'}`,
      buttons: [seeDebt.button('MC’s move', { debtId: debt.id }, 'primary')],
    };
  }),
  on(seeMoves, (ctx, { testId }) => ctx.show(movePanel(ctx.seen, testId), { keep: true })),
  on(seeDebt, (ctx, { debtId }) => {
    gm(ctx.seen, 'make a move');
    const test = testBehind(ctx.seen, debtId);
    return ctx.show(movePanel(ctx.seen, test?.id ?? refuseStale('Those moves have been made.')), { keep: true });
  }),

  form(askWhatTheyDo, {
    fields: {
      text: textField('What happens', {
        ...passage,
        optional: true,
        description: 'Leave it empty if you have posted it.',
      }),
    },
    open({ seen }, { testId }) {
      const test = rolledTest(seen, testId, 'say what a roll brings');
      const name = seen.name(test.characterId);
      return { title: `${name}’s ${testName(test)}`, intro: md`I will post this and ask what ${name} does.` };
    },
    submit: (ctx, { testId }, { text }) => ctx.play(promptPlayer, { testId, text }),
  }),
  telling(playerPrompted, ({ testId, characterId, textId }, seen) => ({
    tone: 'ask',
    lines: [quote(seen.prose(textId)), md`**What does ${seen.name(characterId)} do?**`],
    next: md`-# ${callPlayer(seen, characterId)}, answer here or in a post. It takes no new roll.`,
    buttons: [answerMc.button('Answer', { testId }, 'primary')],
  })),

  form(answerMc, {
    fields: { text: textField('What do you do?', passage) },
    open: ({ seen }, { testId }) => ({ title: seen.name(promptedTest(seen, testId).characterId) }),
    submit: (ctx, { testId }, { text }) => ctx.play(answerPrompt, { testId, text }),
  }),
  telling(promptAnswered, ({ testId, characterId, textId, owes }, seen) => ({
    lines: [bold(seen.name(characterId)), quote(seen.prose(textId))],
    next: md`-# ${callMc(seen)}, ${owes ? `now make your ${owes} move` : 'say what happens next'}.`,
    buttons: [owes && seeMoves.button('MC’s move', { testId }, 'primary')],
  })),

  form(writeMove, {
    fields: { text: textField('Your move', passage) },
    open({ seen }, { testId }) {
      const { test, weight } = owingTest(seen, testId);
      return { title: `A ${weight} move for ${seen.name(test.characterId)}`, intro: md`${WEIGHTS[weight]}` };
    },
    submit: (ctx, { testId }, { text }) => ctx.play(makeMove, { testId, text }),
  }),
  on(markMade, (ctx, { testId }) => ctx.play(makeMove, { testId, text: '' })),
  telling(moveMade, ({ characterId, textId, weight }, seen) => ({
    tone: textId === null ? 'plain' : weight === 'hard' ? 'bad' : 'mixed',
    lines: [md`The MC has made a ${weight} move for ${bold(seen.name(characterId))}.`, quote(seen.prose(textId))],
    next: textId !== null && md`-# ${callPlayer(seen, characterId)}, what now?`,
    buttons: [textId !== null && speakAs('Write a post', 0)],
  })),
  on(markAllMade, (ctx, args) => ctx.play(clearDebt, args)),
  telling(debtCleared, ({ characterId, count }, seen) => ({
    lines: [md`The MC has made the ${counted(count, 'move')} owed for ${bold(seen.name(characterId))}.`],
  })),

  on(charge, (ctx, { testId }) => ctx.play(chargeSanity, testId, sanityAdvice)),
];
