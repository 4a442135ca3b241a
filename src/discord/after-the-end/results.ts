import * as z from 'zod/mini';
import { gmSeat } from '../../engine/seats.ts';
import type { Seen } from '../../engine/seen.ts';
import { capitalised, clip, listed, signed } from '../../engine/text.ts';
import { leadsOn, MAX_ADJUSTMENT, type Outcome, severityOf } from '../../games/after-the-end/chart.ts';
import { conflicts } from '../../games/after-the-end/conflict.ts';
import { QUESTIONS, type Question, sheetOf } from '../../games/after-the-end/crew.ts';
import { MAX_REASON } from '../../games/after-the-end/declaring.ts';
import { dyingFrom, type Harm } from '../../games/after-the-end/harm.ts';
import {
  aim,
  aiming,
  amend,
  amendable,
  amended,
  type Result,
  readAgain,
  rolled,
  toAim,
} from '../../games/after-the-end/rolling.ts';
import { STATIONS } from '../../games/after-the-end/ship.ts';
import type { Button, Card, Tone } from '../kit/card.ts';
import { control, id, oneOf } from '../kit/control.ts';
import { pickAny, pickOne, textField } from '../kit/fields.ts';
import { type Md, md, type Nothing, ping, quote, small } from '../kit/markdown.ts';
import { form, on, owing, type Part, telling } from '../kit/parts.ts';
import { sumLine } from '../views/dice.ts';
import { speakAs } from '../voice/say.ts';
import { targetsOrRandom } from './conflict.ts';
import { amendForm, followUpForm } from './controls.ts';
import { deathButtons, harmLine } from './harm.ts';
import { HARMS } from './odds.ts';
import { tallyLines } from './stances.ts';
import { adjustmentLine, conflictName, OUTCOMES, pingPlayers, targetName } from './wording.ts';

const pickTargetForm = control('pick-target', { conflictId: id });
const drawTargetNow = control('draw-target', { conflictId: id });

const TONES: Record<Outcome, Tone> = { 'no-and': 'bad', no: 'bad', 'yes-but': 'mixed', yes: 'good', 'yes-and': 'good' };
const ADJUSTMENTS = Array.from({ length: 2 * MAX_ADJUSTMENT + 1 }, (_, step) => MAX_ADJUSTMENT - step);

const aimButtons = (conflictId: number): Button[] => [
  pickTargetForm.button('Pick the target', { conflictId }, 'primary'),
  drawTargetNow.button('Draw the target', { conflictId }),
];

const struckLine = (struck: readonly Question[]): Md | Nothing =>
  struck.length > 0 && md`The EM strikes the claim to ${listed(struck.map(capitalised))}.`;

function undoneLine({ target, severity }: Harm, seen: Seen): Md {
  const what = HARMS[typeof target === 'number' ? 'individual' : 'station'][severity];
  return md`${targetName(target, seen)}’s ${what} is taken back.`;
}

/** `before` is what led to this reading of the die. */
function resultCard(result: Result, before: (Md | Nothing)[], seen: Seen): Card {
  const { conflictId, kind, type, roll, harm, rollerId } = result;
  const severity = severityOf(type, roll.outcome);
  const unplaced = kind === 'ship' && !harm && severity;
  const dyingId = dyingFrom(harm);
  const onward = leadsOn(type, roll.outcome);
  const adjustment = roll.terms.find(({ name }) => name === 'adjustment')?.value;
  const ask =
    (dyingId && 'confirm the death or spare them') ||
    (unplaced && 'say where the harm falls') ||
    (onward ? 'say what happens, or follow up with another conflict' : 'say what happens');
  return {
    tone: TONES[roll.outcome],
    title: md`${seen.name(rollerId)}: ${OUTCOMES[roll.outcome]}`,
    lines: [
      small(`${conflictName(result)} · ${clip(seen.prose(result.stakesId), 80)}`),
      ...before,
      sumLine(roll),
      adjustment !== undefined && small(adjustmentLine(adjustment, seen.prose(result.reasonId))),
      harm && harmLine(harm, result.drawn, seen),
      unplaced && md`⚠️ It costs one ${HARMS.ship[unplaced]}.`,
    ],
    next: md`${ping(gmSeat(seen))}, ${ask}.`,
    buttons: [
      ...(dyingId ? deathButtons(dyingId) : []),
      ...(unplaced ? aimButtons(conflictId) : []),
      !dyingId && !unplaced && speakAs('Write a post', 0),
      onward && followUpForm.button('Follow up', { conflictId }, 'primary'),
      amendForm.button('Amend', { conflictId }),
    ],
  };
}

export const resultParts: Part[] = [
  telling(rolled, (result, seen) =>
    resultCard(
      result,
      [
        quote(seen.prose(result.approachId)),
        result.byEm && md`-# The EM called the roll.`,
        ...tallyLines(result.tally, true, seen),
      ],
      seen,
    ),
  ),
  telling(readAgain, ({ struck, undone, ...result }, seen) => {
    const before = [struckLine(struck), md`The same die is read again.`, undone && undoneLine(undone, seen)];
    return resultCard(result, before, seen);
  }),
  telling(amended, (change, seen) => ({
    lines: [
      md`The EM amends ${seen.name(change.rollerId)}’s ${conflictName(change)}.`,
      struckLine(change.struck),
      adjustmentLine(change.adjustment, seen.prose(change.reasonId)),
    ],
    next: pingPlayers([change.rollerId], seen),
  })),
  form(amendForm, {
    fields: {
      strike: pickAny('Answers to strike', oneOf(QUESTIONS)),
      adjustment: pickOne('Adjustment', id, {
        choices: ADJUSTMENTS.map((value) => ({ value: String(value), label: signed(value) })),
      }),
      reason: textField('Reason', { max: MAX_REASON, optional: true, description: 'Any adjustment needs one.' }),
    },
    open({ seen }, { conflictId }) {
      const { rollerId, claims, adjustment, reasonId, face } = amendable(seen, conflictId);
      const sheet = sheetOf(seen, rollerId);
      const choices = claims.map((value) => ({
        value,
        label: capitalised(value),
        description: seen.prose(sheet?.[`${value}Id`]),
      }));
      return {
        title: `Amend ${seen.name(rollerId)}’s roll`,
        intro: face !== null && md`The die stays at ${face}. It is read again, and any harm follows the new reading.`,
        fields: {
          strike: choices.length > 0 && { choices },
          adjustment: { value: String(adjustment) },
          reason: { value: seen.prose(reasonId) },
        },
      };
    },
    submit: (ctx, { conflictId }, values) => ctx.play(amend, { conflictId, ...values }),
  }),

  form(pickTargetForm, {
    fields: { at: pickOne('It falls on', z.union([id, oneOf([...STATIONS, 'random'])])) },
    open({ seen }, { conflictId }) {
      const { severity } = toAim(seen, conflictId);
      const choices = targetsOrRandom(seen).map(({ name, target }) => ({ label: name, value: String(target) }));
      return { title: `One ${HARMS.ship[severity]}`, fields: { at: { choices } } };
    },
    submit: (ctx, { conflictId }, { at }) => ctx.play(aim, { conflictId, at }),
  }),
  on(drawTargetNow, (ctx, { conflictId }) => ctx.play(aim, { conflictId, at: 'random' })),
  owing(aiming, ({ subject }, seen) => ({
    what: md`say where the harm of ${seen.name(seen.get(conflicts, subject).rollerId)}’s roll falls`,
    buttons: aimButtons(subject),
  })),
];
