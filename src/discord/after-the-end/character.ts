import {
  characterOf,
  characters,
  checkMayDraft,
  MAX_NAME,
  MAX_PRONOUNS,
  ownCharacter,
} from '../../engine/characters.ts';
import { refuseStale } from '../../engine/refusal.ts';
import type { Seen } from '../../engine/seen.ts';
import { signed } from '../../engine/text.ts';
import {
  CONFLICT_TYPES,
  type ConflictType,
  MAX_CONFLICT_RATING,
  type Numbers,
  QUESTIONS,
  sheetOf,
} from '../../games/after-the-end/crew.ts';
import {
  answerQuestions,
  MAX_ANSWER,
  MAX_GEAR,
  ownSheet,
  quickCrew,
  rateCharacter,
} from '../../games/after-the-end/sheets.ts';
import { owedCards } from '../commands/status.ts';
import type { Context } from '../context.ts';
import type { Card, Cards, Choice } from '../kit/card.ts';
import { oneOf } from '../kit/control.ts';
import { type Field, pickOne, textField } from '../kit/fields.ts';
import { md } from '../kit/markdown.ts';
import { form, type Part } from '../kit/parts.ts';
import { answerForm, ratingForm } from './controls.ts';
import { sheetCard } from './sheet.ts';
import { answersText, TYPE_LABELS } from './wording.ts';

function orderings<T>(items: readonly T[]): T[][] {
  if (items.length <= 1) return [[...items]];
  return items.flatMap((item, place) => orderings(items.toSpliced(place, 1)).map((rest) => [item, ...rest]));
}

/** A field whose every choice is legal. Each stands for a list, which is what it reads back. */
function pickList<T>(label: string, description: string, lists: T[][], labelOf: (list: T[]) => string): Field<T[]> {
  const choices: Choice[] = lists.map((list) => ({ value: list.join(), label: labelOf(list) }));
  const field = pickOne(label, oneOf(choices.map(({ value }) => value)), { choices, description });
  return {
    ...field,
    read(typed, shown) {
      const picked = field.read(typed, shown);
      return lists.find((list) => list.join() === picked) ?? refuseStale('That choice is out of date.');
    },
  };
}

/** Every legal set of three conflict ratings, highest first, from the flattest to the steepest. */
function spreads(): number[][] {
  const steps = Array.from({ length: MAX_CONFLICT_RATING + 1 }, (_, step) => step);
  return steps
    .flatMap((high) => steps.map((drop) => [high, drop - high, 0 - drop]))
    .filter(([high = 0, middle = 0, low = 0]) => high >= middle && middle >= low);
}

const answered = ([work = 0, loss = 0, drive = 0, theory = 0]: number[]): Omit<Numbers, ConflictType> => ({
  work,
  loss,
  drive,
  theory,
});

function afterEditing(characterId: number, seen: Seen): Card {
  const character = seen.get(characters, characterId);
  if (character.fate !== 'draft') return sheetCard(character, seen);
  return {
    ...sheetCard(character, seen),
    tone: 'ask',
    next: md`\nSaved. One more form, for ratings and gear, brings them aboard.`,
    buttons: [
      ratingForm.button('Next: ratings', { characterId }, 'primary'),
      answerForm.button('Edit answers', { characterId }),
    ],
  };
}

/** Set-up steps follow one another, so that one visit can do them all. */
function sheetAndNextSteps(ctx: Context, characterId: number): Cards {
  return [afterEditing(characterId, ctx.seen), ...owedCards(ctx.seen, ctx.catalog)];
}

export function create(ctx: Context): Promise<void> {
  const draft = checkMayDraft(ctx.seen);
  return draft ? ctx.show(afterEditing(draft.id, ctx.seen)) : ctx.open(answerForm.address({ characterId: 0 }));
}

export function edit(ctx: Context): Promise<void> {
  const { seen } = ctx;
  const { id } = characterOf(seen, seen.viewer.seatId) ?? ownCharacter(seen, 'edit a character');
  return ctx.show(afterEditing(id, seen));
}

export function quick(ctx: Context, name: string): Promise<void> {
  return ctx.play(quickCrew, name, (_, characterId) => sheetAndNextSteps(ctx, characterId));
}

const sentence = (label: string, description: string): Field<string> =>
  textField(label, { max: MAX_ANSWER, description });

export const characterParts: Part[] = [
  form(answerForm, {
    fields: {
      name: textField('Name', { max: MAX_NAME }),
      work: sentence('Work: what did you do before the End?', 'Be specific, and keep it believable to the others.'),
      loss: sentence('Loss: whom did you lose?', 'A sentence is enough.'),
      drive: sentence('Drive: what keeps you going?', 'A sentence is enough.'),
      theory: sentence('Theory: what do you think the End was?', 'Only you and the EM see it, until you share it.'),
    },
    open({ seen }, { characterId }) {
      const character = characterId === 0 ? checkMayDraft(seen) : ownSheet(seen, characterId).character;
      const sheet = sheetOf(seen, character?.id);
      const answers = QUESTIONS.map((question) => [question, { value: seen.prose(sheet?.[`${question}Id`]) }]);
      return {
        title: character?.fate === 'active' ? 'Four answers' : 'Your character, 1 of 2',
        fields: { name: { value: character?.name }, ...Object.fromEntries(answers) },
      };
    },
    submit: (ctx, { characterId }, { name, ...answers }) =>
      ctx.play(answerQuestions, { characterId, name, answers }, (seen, id) => afterEditing(id, seen)),
  }),

  form(ratingForm, {
    fields: {
      answers: pickList(
        'Rate your answers',
        'An answer adds its rating to any roll that it bears on.',
        orderings([4, 3, 2, 1]),
        (ratings) => answersText(answered(ratings)),
      ),
      order: pickList(
        'Best to worst in a conflict',
        'MIND is wits, BODY is strength and stamina, SPIRIT is will and perception.',
        orderings(CONFLICT_TYPES),
        (types) => types.map((type) => TYPE_LABELS[type]).join(', then '),
      ),
      spread: pickList(
        'Those three ratings, in that order',
        'They start at +1, +0, −1. The rest are every way to move up to three points.',
        spreads(),
        (ratings) => ratings.map(signed).join(', '),
      ),
      gear: textField('Gear', { max: MAX_GEAR, passage: true, optional: true, description: 'What they carry.' }),
      pronouns: textField('Pronouns', { max: MAX_PRONOUNS, optional: true }),
    },
    open({ seen }, { characterId }) {
      const { character, sheet } = ownSheet(seen, characterId);
      const numbers = sheet.wish?.numbers ?? sheet;
      const order = CONFLICT_TYPES.toSorted((a, b) => numbers[b] - numbers[a]);
      const title = sheet.rolls > 0 ? 'New ratings need the EM’s yes' : 'Ratings and gear';
      return {
        title: character.fate === 'draft' ? 'Your character, 2 of 2' : title,
        fields: {
          answers: { value: QUESTIONS.map((question) => numbers[question]).join() },
          order: { value: order.join() },
          spread: { value: order.map((type) => numbers[type]).join() },
          gear: { value: seen.prose(sheet.gearId) },
          pronouns: { value: character.pronouns },
        },
      };
    },
    submit(ctx, { characterId }, { answers, order, spread, gear, pronouns }) {
      const rating = (type: ConflictType): number => spread[order.indexOf(type)] ?? 0;
      const numbers = { ...answered(answers), mind: rating('mind'), body: rating('body'), spirit: rating('spirit') };
      const input = { characterId, numbers, gear, pronouns };
      return ctx.play(rateCharacter, input, () => sheetAndNextSteps(ctx, characterId));
    },
  }),
];
