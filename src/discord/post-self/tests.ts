import { party } from '../../engine/characters.ts';
import type { Seen } from '../../engine/seen.ts';
import { capitalised, listed } from '../../engine/text.ts';
import {
  askRoll,
  awaited,
  MAX_STAKES,
  rollAsked,
  rolling,
  testRolled,
  testsAsked,
  testsWithdrawn,
  withdrawRequest,
} from '../../games/post-self/rolling.ts';
import { STATS, type Stat } from '../../games/post-self/stats.ts';
import { basisOf, type Feat, MAX_MODIFIER, tests } from '../../games/post-self/tests.ts';
import { bold, joined, md, quote, reminder } from '../kit/markdown.ts';
import { choice, integer, named, optional, text } from '../kit/options.ts';
import { command, on, owing, type Part, telling } from '../kit/parts.ts';
import { rollRequest, swaySomeone, withdraw } from './controls.ts';
import { oddsLines, resultCard, swayButtons, testName } from './readings.ts';
import { callPlayer, STAT_USES } from './wording.ts';

const TESTS = {
  ...Object.fromEntries(STATS.map((stat) => [stat, `${capitalised(stat)}: ${STAT_USES[stat]}`])),
  fork: 'Savvy to fork, by their strategy',
  merge: 'Savvy to merge, by their strategy',
} as Record<Stat | Feat, string>;

const HOW = { asked: 'as asked', unasked: 'unasked', 'by-mc': 'as asked; the MC threw the dice' };

function rollers(seen: Seen): { name: string; ids: number[] }[] {
  const members = party(seen);
  const everyone = { name: 'Everyone', ids: members.map(({ id }) => id) };
  return [...members.map(({ name, id }) => ({ name, ids: [id] })), everyone];
}

export const testParts: Part[] = [
  command({
    name: 'ask-roll',
    description: 'MC: name the stat for a test; the player gets a Roll button with the odds',
    help: 'Choose Everyone to ask the whole party at once. Asked in a private thread, the test stays private.',
    elsewhere: 'Declare a roll with /conflict.',
    options: {
      who: named('Who rolls: a character, or Everyone', rollers),
      stat: choice('What they roll', TESTS),
      stakes: optional(text('What is happening, and what is at stake', { max: MAX_STAKES, passage: true })),
      modifier: optional(integer('Added to the roll, as its own term', -MAX_MODIFIER, MAX_MODIFIER)),
    },
    run: (ctx, { who, stat, stakes, modifier }) =>
      ctx.play(askRoll, { characterIds: who.ids, test: stat, stakes, modifier }),
  }),
  telling(testsAsked, ({ subject: requestId, stakesId, asked }, seen) => {
    const [first, second] = asked;
    if (!first) return false;
    const forAny = [swaySomeone.button('Help', { stance: 'help' }), swaySomeone.button('Hinder', { stance: 'hinder' })];
    const record = {
      title: md`${second ? 'Everyone' : seen.name(first.characterId)}: roll ${testName(first)}`,
      lines: [
        quote(seen.prose(stakesId)),
        ...asked.map((each) => md`${second && md`${bold(seen.name(each.characterId))} · `}${oddsLines(each, seen)}`),
      ],
    };
    const unrolled = awaited(seen).filter((test) => test.requestId === requestId);
    if (unrolled.length === 0) return { ...record, settled: true };
    return {
      ...record,
      tone: 'ask',
      next: md`${joined(unrolled.map(({ characterId }) => callPlayer(seen, characterId)))}, roll when you are ready.`,
      buttons: [
        rollRequest.button('Roll', { requestId }, 'primary'),
        // Only an open test can be swayed, and only an open one is there for the table to see.
        ...(seen.forTable().find(tests, first.testId) ? (second ? forAny : swayButtons(first, seen)) : []),
        withdraw.button('Withdraw', { requestId }),
      ],
    };
  }),
  owing(rolling, ({ subject }, seen) => {
    const test = seen.get(tests, subject);
    return {
      what: md`roll ${testName(test)}`,
      brief: () => [reminder(seen.prose(test.stakesId)), oddsLines(basisOf(seen, test), seen)],
      buttons: [rollRequest.button('Roll', { requestId: test.requestId ?? 0 }, 'primary')],
    };
  }),

  on(rollRequest, (ctx, { requestId }) => ctx.play(rollAsked, requestId)),
  telling(testRolled, (rolled, seen) => {
    const { characterId, how, secret, stakesId, commentId } = rolled;
    const stakes = seen.prose(stakesId);
    const heading = [
      md`${bold(seen.name(characterId))} rolls ${bold(testName(rolled))}${secret && ' in private'}, ${HOW[how]}`,
      stakes.length <= 200 && quote(stakes),
      quote(seen.prose(commentId)),
    ];
    return resultCard(heading, rolled, seen);
  }),

  on(withdraw, (ctx, { requestId }) => ctx.play(withdrawRequest, requestId)),
  telling(testsWithdrawn, ({ characterIds }, seen) => ({
    lines: [md`The MC no longer needs that roll from ${bold(listed(characterIds.map((id) => seen.name(id))))}.`],
  })),
];
