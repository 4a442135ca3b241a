import { type Audience, gmAnd } from '../../engine/audience.ts';
import { type Character, characterOf, characters, checkName, draftCharacter } from '../../engine/characters.ts';
import { event } from '../../engine/events.ts';
import { type Move, move } from '../../engine/move.ts';
import { refuse, refuseStale } from '../../engine/refusal.ts';
import { gm, gmSeat, isPresent, player, players } from '../../engine/seats.ts';
import type { Asker, Table } from '../../engine/table.ts';
import type { Need, Step } from '../../engine/waits.ts';
import {
  checkNumbers,
  crew,
  type Numbers,
  numbersOf,
  QUESTIONS,
  type Question,
  type Sheet,
  sheetOf,
  sheets,
} from './crew.ts';
import { readyMade } from './ready-made.ts';
import { makeRoomFor } from './shipyard.ts';

export const MAX_ANSWER = 300;
export const MAX_GEAR = 1500;

export type Answers = Record<Question, string>;

export const boarded = event<{ characterId: number; numbers: Numbers; workId: number | null }>('boarded');
export const wished = event<{ characterId: number; wishId: number; from: Numbers; to: Numbers }>('new-numbers-asked');
export const wishAnswered = event<{ characterId: number; allowed: boolean }>('new-numbers-answered');
export const theoryShared = event<{ characterId: number; theoryId: number }>('theory-shared');

export const makingCrew: Step = { name: 'make-crew' };
/** Its subject is the wish. */
export const allowingNumbers: Step = { name: 'allow-numbers' };

/** The asker's character or draft, with its sheet. A form names it, so that an old one cannot change a successor. */
export function ownSheet(asker: Asker, characterId: number): { character: Character; sheet: Sheet } {
  const character = characterOf(asker, player(asker, 'have a character').id);
  const sheet = sheetOf(asker, character?.id);
  if (character?.id !== characterId || !sheet) {
    refuse('That is not your character now.', 'Use /character edit, or /character create for a new one.');
  }
  return { character, sheet };
}

function draftSheet(t: Table, name: string): { character: Character; sheet: Sheet } {
  const character = draftCharacter(t, name);
  const sheet =
    sheetOf(t, character.id) ??
    t.add(sheets, {
      characterId: character.id,
      ...readyMade(t.all(sheets).length).numbers,
      workId: null,
      lossId: null,
      driveId: null,
      theoryId: null,
      gearId: null,
      theoryShared: false,
      injuries: 0,
      dying: false,
      rolls: 0,
      wish: null,
      standingStance: null,
      deputyId: null,
    });
  return { character, sheet };
}

function writeAnswers(t: Table, sheet: Sheet, answers: Answers): void {
  const secret: Audience = gmAnd(player(t, 'have a character').id);
  const { theoryId } = sheet;
  for (const question of QUESTIONS) {
    const column = `${question}Id` as const;
    sheet[column] = t.rewrite(sheet[column], answers[question], question === 'theory' ? secret : 'table');
  }
  if (sheet.theoryId !== theoryId) sheet.theoryShared = false;
}

function board(t: Table, character: Character, sheet: Sheet): void {
  checkName(t, character.name, character.id);
  character.fate = 'active';
  t.tell(boarded, 'table', { characterId: character.id, numbers: numbersOf(sheet), workId: sheet.workId });
  makeRoomFor(t, character.id);
}

/** With `characterId` 0 it begins a character, or takes up the draft. Gives the character's id. */
export const answerQuestions = move(
  'a character’s answers',
  'undoable',
  (t, { characterId, name, answers }: { characterId: number; name: string; answers: Answers }) => {
    const { character, sheet } = characterId === 0 ? draftSheet(t, name) : ownSheet(t, characterId);
    checkName(t, name, character.id);
    character.name = name;
    writeAnswers(t, sheet, answers);
    return character.id;
  },
);

export const rateCharacter = move(
  'a character’s ratings and gear',
  'undoable',
  (t, input: { characterId: number; numbers: Numbers; gear: string; pronouns: string }) => {
    const { characterId } = input;
    const { character, sheet } = ownSheet(t, characterId);
    const [from, to] = [numbersOf(sheet), numbersOf(input.numbers)];
    checkNumbers(to);
    character.pronouns = input.pronouns;
    sheet.gearId = t.rewrite(sheet.gearId, input.gear);

    const isSameAs = (other?: Numbers): boolean => JSON.stringify(other) === JSON.stringify(to);
    if (sheet.rolls === 0 || isSameAs(from)) Object.assign(sheet, to, { wish: null });
    else if (!isSameAs(sheet.wish?.numbers)) {
      sheet.wish = { id: t.newId(), numbers: to };
      t.tell(wished, 'table', { characterId, wishId: sheet.wish.id, from, to });
    }
    if (character.fate === 'draft') board(t, character, sheet);
  },
);

/** Whatever a draft holds already is kept. Gives the character's id. */
export const quickCrew = move('a quick character', 'undoable', (t, name: string) => {
  const { answers, gear } = readyMade(t.all(sheets).length);
  const { character, sheet } = draftSheet(t, name);
  if (sheet.workId === null) writeAnswers(t, sheet, answers);
  sheet.gearId ??= t.write(gear);
  board(t, character, sheet);
  return character.id;
});

export const answerWish = move(
  'a ruling on new numbers',
  'undoable',
  (t, input: { wishId: number; allow: boolean }) => {
    gm(t, 'allow new numbers');
    const sheet = crew(t).find(({ sheet }) => sheet.wish?.id === input.wishId)?.sheet;
    if (!sheet?.wish) refuseStale('That request has been answered or changed.');
    Object.assign(sheet, input.allow && sheet.wish.numbers, { wish: null });
    t.tell(wishAnswered, 'table', { characterId: sheet.characterId, allowed: input.allow });
  },
);

/** For any character that the mover has played, living or not. */
export const shareTheory: Move<number> = {
  name: 'a theory shared',
  policy: 'final',
  afterEnd: true,
  rule(t, characterId) {
    const { seatId, fate, name } = t.get(characters, characterId);
    const sheet = sheetOf(t, characterId);
    if (!sheet || seatId !== t.seat?.id) refuse('Only its own player can share a theory.', 'Yours is on your /sheet.');
    if (fate === 'draft') refuse(`${name} is not finished.`, 'Go on with /character create.');
    if (sheet.theoryShared) refuse('The table knows that theory already.', 'Change it with /character edit.');
    const text = t.prose(sheet.theoryId);
    if (!text) refuse(`${name} has no theory written down.`, 'Write one with /character edit.');
    sheet.theoryId = t.write(text);
    sheet.theoryShared = true;
    t.tell(theoryShared, 'table', { characterId, theoryId: sheet.theoryId });
  },
};

export function crewNeeds(t: Table): Need[] {
  const members = crew(t);
  const lacking = players(t).filter((seat) => isPresent(seat) && !members.some((member) => member.seat.id === seat.id));
  return [
    ...lacking.map(({ id }) => ({ step: makingCrew, subject: 0, seatId: id })),
    ...members.flatMap(({ sheet: { wish } }) =>
      wish ? [{ step: allowingNumbers, subject: wish.id, seatId: gmSeat(t).id, aside: true }] : [],
    ),
  ];
}
