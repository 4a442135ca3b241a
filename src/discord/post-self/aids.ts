import { ownCharacter } from '../../engine/characters.ts';
import { refuse } from '../../engine/refusal.ts';
import type { Seen } from '../../engine/seen.ts';
import { capitalised } from '../../engine/text.ts';
import {
  aidDecided,
  aidLanded,
  aidLapsed,
  aidRolled,
  aids,
  answerCost,
  checkAttempt,
  costAnswered,
  costing,
  costNamed,
  decideAid,
  deciding,
  MAX_COST,
  nameCost,
  type Offer,
  pendingAid,
  swayable,
  tryAid,
  waveOff,
  weighing,
} from '../../games/post-self/aids.ts';
import { leverageOf } from '../../games/post-self/leverage.ts';
import { MAX_NARRATION } from '../../games/post-self/mc-moves.ts';
import { AID, BARE, type Outcome, tests } from '../../games/post-self/tests.ts';
import type { Button, Card } from '../kit/card.ts';
import { textField } from '../kit/fields.ts';
import { bold, type Md, md, quote } from '../kit/markdown.ts';
import { form, on, owing, type Part, telling } from '../kit/parts.ts';
import { decide, payCost, rollRequest, seeMoves, sway, swaySomeone, tooLate, writeCost } from './controls.ts';
import { BANDS, oddsLines, resultCard, sumOf, testName } from './readings.ts';
import { callMc, callPlayer } from './wording.ts';

const CHANCES: Record<Outcome, string> = { low: 'hard move on you', middling: 'at a cost', high: 'it works' };

const costButtons = (aidId: number): Button[] => [
  writeCost.button('Name the cost', { aidId }, 'primary'),
  tooLate.button('Too late', { aidId }),
];
const payButtons = (aidId: number): Button[] => [
  payCost.button('Accept', { aidId, accepted: true }, 'success'),
  payCost.button('Decline', { aidId, accepted: false }),
];

/** "JC’s help for Doru". */
function offerText({ helperId, targetId, stance }: Omit<Offer, 'aidId'>, seen: Seen): Md {
  return md`${seen.name(helperId)}’s ${stance === 'help' ? 'help for' : 'hindrance of'} ${seen.name(targetId)}`;
}

function yoursToDecide({ aidId, helperId, targetId }: Offer, seen: Seen): Pick<Card, 'next' | 'buttons'> {
  return {
    next: md`${callPlayer(seen, helperId)}, say how it goes for ${seen.name(targetId)}.`,
    buttons: [decide.button('Decide', { aidId }, 'primary')],
  };
}

export const aidParts: Part[] = [
  on(swaySomeone, (ctx, { stance }) => {
    const { seen } = ctx;
    const open = swayable(seen, ownCharacter(seen, 'help or hinder').id);
    if (open.length === 0)
      refuse(`There is no open test for you to ${stance}.`, 'It is one try each, on others’ tests.');
    const buttons = open.map((test) =>
      sway.button(`${seen.name(test.characterId)}: ${testName(test)}`, {
        stance,
        targetId: test.characterId,
        testId: test.id,
      }),
    );
    return ctx.show({ tone: 'ask', lines: [md`Whose test do you ${stance}?`], buttons }, { keep: true });
  }),
  form(sway, {
    fields: { how: textField('How?', { max: MAX_COST, passage: true, optional: true }) },
    open({ seen }, attempt) {
      const { helper } = checkAttempt(seen, attempt);
      const rating = leverageOf(seen, helper.id, attempt.targetId);
      return {
        title: `${capitalised(attempt.stance)} ${seen.name(attempt.targetId)}`,
        intro: md`Sending this rolls ${oddsLines({ ...BARE, rating }, seen, CHANCES)}`,
      };
    },
    submit: (ctx, attempt, { how }) => ctx.play(tryAid, { ...attempt, how }),
  }),

  telling(aidRolled, ({ roll, commentId, npc, ...offer }, seen) => {
    const { aidId, helperId, targetId, stance } = offer;
    const { sum, outcome } = sumOf(roll, roll.faces ?? [], seen);
    const helper = seen.name(helperId);
    const effect = npc ? `${helper} decides how it goes` : `${stance === 'help' ? '+' : '−'}${AID} to the roll`;
    const endings: Record<Outcome, [string, Pick<Card, 'next' | 'buttons'>]> = {
      high: [effect, npc ? yoursToDecide(offer, seen) : {}],
      middling: [`${effect}, at a cost`, { next: md`${callMc(seen)}, name the cost.`, buttons: costButtons(aidId) }],
      low: [
        `no effect, and the MC makes a hard move against ${helper}`,
        {
          next: md`-# ${callMc(seen)}, make a hard move.`,
          buttons: [seeMoves.button('MC’s move', { testId: roll.testId }, 'primary')],
        },
      ],
    };
    const [verdict, next] = endings[outcome];
    return {
      tone: BANDS[outcome].tone,
      lines: [
        md`${bold(helper)} tries to ${stance} ${bold(seen.name(targetId))}`,
        quote(seen.prose(commentId)),
        sum,
        md`**${BANDS[outcome].name}:** ${verdict}.`,
      ],
      ...next,
    };
  }),
  telling(aidLanded, (reading, seen) => {
    const whose = md`${bold(seen.name(reading.characterId))}’s ${bold(testName(reading))}`;
    if (reading.faces) return resultCard([md`${whose}, with the same dice`], reading, seen);
    const requestId = seen.find(tests, reading.testId)?.requestId;
    return {
      tone: 'ask',
      lines: [md`${whose} is now ${oddsLines(reading, seen)}`],
      buttons: [requestId ? rollRequest.button('Roll', { requestId }, 'primary') : false],
    };
  }),

  owing(costing, ({ subject }, seen) => ({
    what: md`name the cost of ${offerText(seen.get(aids, subject), seen)}`,
    buttons: costButtons(subject),
  })),
  form(writeCost, {
    fields: { cost: textField('The cost', { max: MAX_COST, passage: true }) },
    open: ({ seen }, { aidId }) => ({
      title: 'Name the cost',
      intro: md`${offerText(pendingAid(seen, aidId, 'uncosted'), seen)} works if this is accepted.`,
    }),
    submit: (ctx, { aidId }, { cost }) => ctx.play(nameCost, { aidId, cost }),
  }),
  telling(costNamed, ({ costId, ...offer }, seen) => ({
    tone: 'ask',
    lines: [md`**The cost of ${offerText(offer, seen)}**`, quote(seen.prose(costId))],
    next: md`${callPlayer(seen, offer.helperId)}, do you pay it?`,
    buttons: payButtons(offer.aidId),
  })),

  owing(weighing, ({ subject }, seen) => {
    const aid = seen.get(aids, subject);
    return {
      what: md`accept or decline the cost of ${offerText(aid, seen)}`,
      brief: () => [quote(seen.prose(aid.costId))],
      buttons: payButtons(subject),
    };
  }),
  on(payCost, (ctx, answer) => ctx.play(answerCost, answer)),
  telling(costAnswered, ({ accepted, npc, ...offer }, seen) => ({
    lines: [md`${bold(seen.name(offer.helperId))} ${accepted ? 'accepts the cost' : 'declines, so nothing changes'}.`],
    ...(accepted && npc && yoursToDecide(offer, seen)),
  })),

  owing(deciding, ({ subject }, seen) => ({
    what: md`say how it goes for ${seen.name(seen.get(aids, subject).targetId)}`,
    buttons: [decide.button('Decide', { aidId: subject }, 'primary')],
  })),
  form(decide, {
    fields: {
      text: textField('How does it go?', {
        max: MAX_NARRATION,
        passage: true,
        optional: true,
        description: 'Leave it empty if you have posted it.',
      }),
    },
    open: ({ seen }, { aidId }) => ({ title: seen.name(pendingAid(seen, aidId, 'deciding').targetId) }),
    submit: (ctx, { aidId }, { text }) => ctx.play(decideAid, { aidId, text }),
  }),
  telling(aidDecided, ({ helperId, targetId, textId }, seen) => ({
    tone: 'good',
    lines: [
      md`${bold(seen.name(helperId))} decides how it goes for ${bold(seen.name(targetId))}.`,
      quote(seen.prose(textId)),
    ],
    next: md`-# ${callMc(seen)}, say what happens next.`,
  })),

  on(tooLate, (ctx, { aidId }) => ctx.play(waveOff, aidId)),
  telling(aidLapsed, (offer, seen) => ({ lines: [md`The moment for ${offerText(offer, seen)} has passed.`] })),
];
