import { characterOf } from '../../engine/characters.ts';
import type { Notation } from '../../engine/notation.ts';
import { refuse } from '../../engine/refusal.ts';
import type { Seen } from '../../engine/seen.ts';
import { capitalised, counted, signed } from '../../engine/text.ts';
import { type Conflict, checkOf, conflicts, orderIn } from '../../games/after-the-end/conflict.ts';
import { memberOf, QUESTIONS } from '../../games/after-the-end/crew.ts';
import {
  MAX_APPROACH,
  respond,
  responding,
  revise,
  toDecideOn,
  toRespondTo,
} from '../../games/after-the-end/responding.ts';
import type { Context } from '../context.ts';
import { oneOf } from '../kit/control.ts';
import { type Opening, pickAny, textField } from '../kit/fields.ts';
import { joined, md, reminder } from '../kit/markdown.ts';
import { form, owing, type Part } from '../kit/parts.ts';
import { termsLine } from '../views/dice.ts';
import { respondForm, reviseForm } from './controls.ts';
import { oddsByClaim } from './odds.ts';
import { conflictName } from './wording.ts';

const fields = {
  approach: textField('How do you meet it?', { max: MAX_APPROACH, passage: true }),
  claims: pickAny('Answers that apply', oneOf(QUESTIONS)),
};

function opening(conflict: Conflict, seen: Seen): Opening<typeof fields> {
  const { kind, cap, claims } = conflict;
  const { sheet } = memberOf(seen, conflict.rollerId);
  const { terms } = checkOf(seen, { ...conflict, claims: [] }, []);
  const choices = QUESTIONS.map((question) => ({
    value: question,
    label: `${capitalised(question)} ${signed(sheet[question])}`,
    description: seen.prose(sheet[`${question}Id`]),
  }));
  const lead = `Odds${cap > 0 ? ' by what your answers add' : ''}${kind === 'ship' ? ', before the crew’s stances' : ''}`;
  const intro = [
    reminder(seen.prose(conflict.stakesId)),
    md`You roll d6 ${termsLine(terms)}.`,
    md`${lead}:`,
    oddsByClaim(conflict, [], seen),
  ];
  const limit = cap < QUESTIONS.length ? `Up to ${counted(cap, 'answer')}. ` : '';
  return {
    title: conflictName(conflict),
    intro: joined(intro, '\n'),
    fields: {
      approach: {
        value: seen.prose(conflict.approachId),
        ...(kind === 'ship' && { label: `${orderIn(seen, conflict) ? 'Your new' : 'Your'} order` }),
        description: kind === 'ship' ? 'The crew take their stances on it next.' : 'The die is rolled when you submit.',
      },
      claims: cap > 0 && {
        choices,
        most: cap,
        value: claims,
        description: `${limit}The EM may strike one that does not fit.`,
      },
    },
  };
}

/** What /roll does when it is bare or names a conflict type: only the EM calls for a roll. */
export function answerConflict(ctx: Context, notation: Notation | undefined, secret: boolean): Promise<void> {
  const { seen } = ctx;
  const own = characterOf(seen, seen.viewer.seatId)?.id;
  const asked = seen.all(conflicts).filter(({ rollerId, stage }) => rollerId === own && stage === 'asked');
  const conflict = asked.find(({ type }) => !notation || notation.stats.includes(type));
  if (!conflict) {
    refuse('No such roll is asked of you.', 'Only the EM declares a conflict. For plain dice, try /roll d6.');
  }
  if (secret) refuse('A conflict is rolled before the whole table.', 'Leave “private” out.');
  return ctx.open(respondForm.address({ batchId: conflict.batchId }));
}

export const respondParts: Part[] = [
  form(respondForm, {
    fields,
    open: ({ seen }, { batchId }) => opening(toRespondTo(seen, batchId), seen),
    submit: (ctx, { batchId }, response) => ctx.play(respond, { batchId, ...response }),
  }),
  form(reviseForm, {
    fields,
    open: ({ seen }, { orderId }) => opening(toDecideOn(seen, orderId), seen),
    submit: (ctx, { orderId }, response) => ctx.play(revise, { orderId, ...response }),
  }),
  owing(responding, ({ subject }, seen) => {
    const conflict = seen.get(conflicts, subject);
    return {
      what: md`respond to the ${conflictName(conflict)}`,
      brief: () => [reminder(seen.prose(conflict.stakesId))],
      buttons: [respondForm.button('Respond', { batchId: conflict.batchId }, 'primary')],
    };
  }),
];
