import { gm } from '../../engine/seats.ts';
import type { Seen } from '../../engine/seen.ts';
import { counted, listed } from '../../engine/text.ts';
import { MAX_ADJUSTMENT } from '../../games/after-the-end/chart.ts';
import { conflicts, isUnrolled } from '../../games/after-the-end/conflict.ts';
import { CONFLICT_TYPES, crew, QUESTIONS } from '../../games/after-the-end/crew.ts';
import {
  cancel,
  type Dropping,
  declare,
  declared,
  dropped,
  followUp,
  leadingOn,
  MAX_REASON,
  MAX_STAKES,
  passedOn,
} from '../../games/after-the-end/declaring.ts';
import { type Target, targets } from '../../games/after-the-end/harm.ts';
import { rollNow } from '../../games/after-the-end/rolling.ts';
import { stations } from '../../games/after-the-end/ship.ts';
import type { Card } from '../kit/card.ts';
import { oneOf } from '../kit/control.ts';
import { pickOne, textField } from '../kit/fields.ts';
import { bold, joined, md, quote, small } from '../kit/markdown.ts';
import { choice, integer, named, optional, text } from '../kit/options.ts';
import { command, form, on, type Part, telling } from '../kit/parts.ts';
import { amendForm, cancelConflict, followUpForm, listConflicts, respondForm, rollAtOnce } from './controls.ts';
import { oddsLine } from './odds.ts';
import { adjustmentLine, conflictName, pingPlayers, TYPE_LABELS, targetName } from './wording.ts';

const DROPPINGS: Record<Dropping, string> = {
  cancelled: 'The EM calls it off.',
  gone: 'There is nobody to roll it.',
  failed: 'A failed station cannot be rolled.',
};

export function crewOrEveryone(seen: Seen): { name: string; id: number | 'everyone' }[] {
  return [...crew(seen), { name: 'Everyone', id: 'everyone' }];
}

/** A character who shares a station's name is told apart from it. */
export function targetsOrRandom(seen: Seen): { name: string; target: Target | 'random' }[] {
  const taken = ['random', ...stations(seen).map(({ name }) => name.toLowerCase())];
  const each = targets(seen).map((target) => {
    const name = targetName(target, seen);
    return { target, name: typeof target === 'number' && taken.includes(name.toLowerCase()) ? `${name} (crew)` : name };
  });
  return [{ name: 'Random', target: 'random' }, ...each];
}

/** Calls those who have yet to respond, and is settled when nobody has. `named` are the rollers that the card names. */
function callToRespond(batchId: number, named: readonly number[], seen: Seen): Card {
  const asked = seen.all(conflicts).filter((conflict) => conflict.batchId === batchId && conflict.stage === 'asked');
  const [first, second] = asked;
  if (!first) return { settled: true };
  const rollerIds = asked.map(({ rollerId }) => rollerId);
  const heirs = rollerIds.filter((id) => !named.includes(id)).map((id) => seen.name(id));
  const call = md`${heirs.length > 0 && md`It has passed to ${bold(listed(heirs))}.\n`}${pingPlayers(rollerIds, seen)} How do you meet it? Press **Respond**.`;
  return {
    tone: 'ask',
    next: joined([call, !second && oddsLine(first, seen, 'With no answer')], '\n'),
    buttons: [
      respondForm.button('Respond', { batchId }, 'primary'),
      rollAtOnce.button('Roll now', { batchId }),
      cancelConflict.button('Cancel', { batchId }),
    ],
  };
}

/** The EM's handle on every conflict that is not over, however far up the channel its card has gone. */
function openConflicts(seen: Seen): Card[] {
  gm(seen, 'run the conflicts');
  const open = seen.all(conflicts).filter(({ stage }) => stage !== 'narrated');
  if (open.length === 0) return [{ lines: [md`No conflict is open. Declare one with \`/conflict\`.`] }];
  return open.map((conflict) => {
    const { id: conflictId, batchId } = conflict;
    const unrolled = isUnrolled(conflict);
    const all = open.some((other) => other.batchId === batchId && other.id !== conflictId && isUnrolled(other))
      ? ' (all)'
      : '';
    return {
      lines: [
        md`${bold(seen.name(conflict.rollerId))}: ${conflictName(conflict)} · ${unrolled ? 'not rolled' : 'rolled'}`,
      ],
      buttons: [
        unrolled && rollAtOnce.button(`Roll now${all}`, { batchId }),
        amendForm.button('Amend', { conflictId }),
        unrolled && cancelConflict.button(`Cancel${all}`, { batchId }),
      ],
    };
  });
}

export const conflictParts: Part[] = [
  command({
    name: 'conflict',
    description: 'EM: declare a conflict for a character, a station or the ship',
    help: 'The roller presses Respond, says how they meet it and claims answers. In a ship conflict the crew then take stances. Until you narrate or declare another, Amend lets you strike a claim or change the adjustment.',
    elsewhere: 'The MC asks for a roll with /ask-roll.',
    options: {
      kind: choice('Who rolls: a character, a station’s holder, or the commander', {
        individual: 'Individual',
        station: 'Station',
        ship: 'Ship',
      }),
      type: choice('What it tests. BODY conflicts do harm', TYPE_LABELS),
      stakes: text('What is happening and what is at stake: a line or a whole passage', {
        max: MAX_STAKES,
        passage: true,
      }),
      who: optional(named('For an individual conflict: a character, or Everyone', crewOrEveryone)),
      station: optional(named('For a station conflict: which', stations)),
      adjustment: optional(integer('Added to the roll. It needs a reason', -MAX_ADJUSTMENT, MAX_ADJUSTMENT)),
      reason: optional(text('Why the adjustment', { max: MAX_REASON })),
      answers: optional(integer('The most answers that may be claimed', 0, QUESTIONS.length)),
      target: optional(
        named('For a BODY conflict of the ship: who or what takes any harm, or Random', targetsOrRandom),
      ),
    },
    run: (ctx, { who, station, answers, target, ...rest }) =>
      ctx.play(declare, { ...rest, who: who?.id, station: station?.name, cap: answers, target: target?.target }),
  }),
  telling(declared, (conflict, seen) => {
    const { subject, rollerIds, adjustment, cap, target } = conflict;
    return {
      title: md`${conflictName(conflict)}`,
      lines: [
        quote(seen.prose(conflict.stakesId)),
        md`${bold(listed(rollerIds.map((id) => seen.name(id))))} ${rollerIds.length > 1 ? 'each roll' : 'rolls'}.`,
        adjustment !== 0 && adjustmentLine(adjustment, seen.prose(conflict.reasonId)),
        cap < QUESTIONS.length && md`${cap === 0 ? 'No answer' : `Up to ${counted(cap, 'answer')}`} may be claimed.`,
        target !== null && md`Any harm falls ${target === 'random' ? 'at random' : `on ${targetName(target, seen)}`}.`,
      ],
      ...callToRespond(subject, rollerIds, seen),
    };
  }),
  telling(passedOn, (conflict, seen) => ({
    lines: [
      md`The ${conflictName(conflict)} passes to ${bold(seen.name(conflict.rollerId))}.`,
      quote(seen.prose(conflict.stakesId)),
    ],
    ...callToRespond(conflict.batchId, [conflict.rollerId], seen),
  })),
  telling(dropped, (conflict, seen) => ({
    lines: [
      md`The ${conflictName(conflict)} is dropped. ${DROPPINGS[conflict.why]}`,
      small(`It was to be rolled by ${listed(conflict.rollerIds.map((id) => seen.name(id)))}.`),
    ],
  })),
  on(rollAtOnce, (ctx, { batchId }) => ctx.play(rollNow, batchId)),
  on(cancelConflict, (ctx, { batchId }) => ctx.play(cancel, batchId)),
  on(listConflicts, (ctx) => ctx.show(openConflicts(ctx.seen))),

  form(followUpForm, {
    fields: {
      type: pickOne('Type', oneOf(CONFLICT_TYPES), {
        choices: CONFLICT_TYPES.map((value) => ({ value, label: TYPE_LABELS[value] })),
      }),
      stakes: textField('What it leads to', {
        max: MAX_STAKES,
        passage: true,
        optional: true,
        description: 'Leave it empty to keep the same stakes.',
      }),
    },
    open({ seen }, { conflictId }) {
      const { type, post, rollerId } = leadingOn(seen, conflictId);
      return { title: `A follow-up for ${post ?? seen.name(rollerId)}`, fields: { type: { value: type } } };
    },
    submit: (ctx, { conflictId }, values) => ctx.play(followUp, { conflictId, ...values }),
  }),
];
