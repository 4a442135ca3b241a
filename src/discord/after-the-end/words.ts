import { refuse } from '../../engine/refusal.ts';
import { sole } from '../../engine/rows.ts';
import { seated } from '../../engine/seats.ts';
import type { Seen } from '../../engine/seen.ts';
import { counted, listed } from '../../engine/text.ts';
import {
  ballots,
  checkMayGive,
  checkVoteOpen,
  closeWords,
  endWords,
  giveWords,
  giving,
  MAX_WORD,
  moreWordsAsked,
  REMEMBERED,
  stillToAct,
  vote,
  voting,
  wordsChosen,
  wordsDrawn,
} from '../../games/after-the-end/words.ts';
import type { Context } from '../context.ts';
import { myTurn } from '../controls.ts';
import type { Button, Card } from '../kit/card.ts';
import { control, id } from '../kit/control.ts';
import { pickAny, textField } from '../kit/fields.ts';
import { bold, joined, type Md, md, type Nothing, ping, small } from '../kit/markdown.ts';
import { optional, text } from '../kit/options.ts';
import { addendum, command, form, on, owing, type Part, telling } from '../kit/parts.ts';
import { openPrompts } from './controls.ts';

const wordsForm = control('give-words', {});
const ballotForm = control('vote-on-words', {});
const closeStep = control('close-words', { round: id });

/** Wider than a word, since one character can take several of Discord's. */
const room = { max: MAX_WORD * 4 };
const giveButton = wordsForm.button('Give words', {}, 'primary');
const voteButton = ballotForm.button('Vote', {}, 'primary');

export function wordsLine(words: readonly string[]): Md {
  return joined(words.map(bold), ' · ');
}

const callStragglers = (seen: Seen): Md => joined(stillToAct(seen).map(ping), ' ');

function closeButton(seen: Seen): Button | Nothing {
  const { stage, round } = sole(seen, endWords);
  if (!seen.viewer.gm || seen.campaign.phase !== 'playing' || stage === 'chosen') return false;
  return closeStep.button(stage === 'giving' ? 'Draw the words now' : 'Close the vote', { round });
}

function resultCard(seen: Seen): Card {
  const { chosen, drawn, counts, tied } = sole(seen, endWords);
  const votes = drawn.map((word, place) => ({ word, count: counts[place] ?? 0 })).sort((a, b) => b.count - a.count);
  return {
    tone: 'good',
    title: md`All that the crew remembers of the End`,
    lines: [
      wordsLine(chosen),
      counts.length === 0
        ? md`-# The pile held only these three, so there was no vote.`
        : small(`Votes: ${votes.map(({ word, count }) => `${word} ${count}`).join(', ')}`),
      tied.length > 0 && small(`${listed(tied)} tied, and the tie was broken by lot.`),
    ],
  };
}

/** Where the step stands, for someone who has nothing to add to it. */
function progressCard(seen: Seen, lead: Md | Nothing): Card {
  const { stage, drawn } = sole(seen, endWords);
  const voted = seen.all(ballots).length > 0;
  const waiting = stillToAct(seen).map(({ name }) => name);
  const early = seen.campaign.phase === 'gathering';
  return {
    tone: 'secret',
    lines: [
      lead,
      stage === 'voting' && md`Drawn: ${wordsLine(drawn)}`,
      waiting.length > 0 && small(`Still to ${stage === 'giving' ? 'give words' : 'vote'}: ${listed(waiting)}.`),
      early && md`-# The draw comes once the EM has begun the campaign.`,
    ],
    buttons: [
      stage === 'voting' &&
        seen.seat?.standing === 'seated' &&
        (voted ? ballotForm.button('Change my vote', {}) : voteButton),
      closeButton(seen),
      myTurn.button('My turn', {}),
    ],
  };
}

function give(ctx: Context, first: string, second: string): Promise<void> {
  return ctx.play(giveWords, [first, second], (seen) =>
    progressCard(seen, md`**Your words are on the pile.** Nobody will learn that they were yours.`),
  );
}

function whicheverIsDue(ctx: Context): Promise<void> {
  const { seen } = ctx;
  const { stage, done } = sole(seen, endWords);
  if (stage === 'chosen') return ctx.show(resultCard(seen));
  const { seat } = seen;
  const mayAct = seat?.standing === 'seated' && seen.campaign.phase !== 'ended';
  if (mayAct && !done.includes(seat.id)) return ctx.open((stage === 'giving' ? wordsForm : ballotForm).address({}));
  const lead = stage === 'giving' ? 'The words are being gathered.' : 'The vote is open.';
  return ctx.show(progressCard(seen, md`**${lead}**${mayAct && ' You have done your part.'}`));
}

export const wordParts: Part[] = [
  command({
    name: 'end-words',
    description: 'Give your two words about the End, vote on those drawn, or see the result',
    help: 'With two words, it puts them on the pile. Bare, it opens whatever is due. Nobody learns who wrote a word or who voted for it.',
    elsewhere: 'The secrets of this game are virtues: see /virtue.',
    options: { first: optional(text('Your first word', room)), second: optional(text('Your second word', room)) },
    run(ctx, { first, second }) {
      if (first && second) return give(ctx, first, second);
      if (first || second) refuse('That is one word of two.', 'Give both “first” and “second”, or neither for a form.');
      return whicheverIsDue(ctx);
    },
  }),
  form(wordsForm, {
    anonymous: true,
    fields: { first: textField('First word', room), second: textField('Second word', room) },
    open(ctx) {
      checkMayGive(ctx.seen);
      const intro = md`Any two words that might have to do with the End. They go face down on the pile, and nobody learns that they are yours.`;
      return { title: 'Two words', intro };
    },
    submit: (ctx, _, { first, second }) => give(ctx, first, second),
  }),
  form(ballotForm, {
    anonymous: true,
    fields: { words: pickAny('Words to remember', id, { most: REMEMBERED, description: 'Up to three.' }) },
    open({ seen }) {
      seated(seen);
      const choices = checkVoteOpen(seen).drawn.map((label, place) => ({ label, value: String(place) }));
      return {
        title: 'The End words',
        intro: md`Your ballot is secret, and you can change it until the vote closes.`,
        fields: { words: { choices, value: seen.all(ballots)[0]?.picks.map(String) } },
      };
    },
    submit: (ctx, _, { words }) =>
      ctx.play(vote, words, (seen) =>
        progressCard(seen, md`**Your ballot is in**, for ${counted(words.length, 'word')}.`),
      ),
  }),
  on(closeStep, (ctx, { round }) => ctx.play(closeWords, round)),

  owing(giving, () => ({ what: md`give two End words`, buttons: [giveButton] })),
  owing(voting, () => ({ what: md`vote on the End words`, buttons: [voteButton] })),
  addendum('status', (seen) => {
    const button = closeButton(seen);
    return button && { lines: [md`-# The End words need not wait for everyone.`], buttons: [button] };
  }),

  telling(moreWordsAsked, (_, seen) => ({
    tone: 'ask',
    lines: [md`The pile holds fewer than three different words.`],
    next: md`${callStragglers(seen)} Give two more.`,
    buttons: [giveButton],
  })),
  telling(wordsDrawn, (_, seen) => ({
    tone: 'ask',
    title: md`The words are drawn`,
    lines: [wordsLine(sole(seen, endWords).drawn)],
    next: md`${callStragglers(seen)} Vote for up to three. Ballots are secret.`,
    buttons: [voteButton],
  })),
  telling(wordsChosen, (_, seen) => ({
    ...resultCard(seen),
    next: md`-# The EM can turn these into situations with **Prompts**.`,
    buttons: [myTurn.button('My turn', {}), openPrompts.button('Prompts', {})],
  })),
];
