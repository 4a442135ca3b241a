import { gmAnd } from '../../engine/audience.ts';
import { type Dice, draw } from '../../engine/dice.ts';
import { move } from '../../engine/move.ts';
import { refuse } from '../../engine/refusal.ts';
import { openRows, sole } from '../../engine/rows.ts';
import { gm, isPresent } from '../../engine/seats.ts';
import type { Seen } from '../../engine/seen.ts';
import type { Asker } from '../../engine/table.ts';
import { ableCrew, QUESTIONS, type Question } from './crew.ts';
import { STATIONS, type StationName } from './ship.ts';
import { endWords } from './words.ts';

export const FEWEST_SYNONYMS = 3;
export const MAX_SYNONYM_TEXT = 300;
const SPARKS = 3;

/** The EM's synonyms for one End word, as prose for the EM alone. */
export interface Synonyms {
  id: number;
  /** The word's place among the three. */
  place: number;
  textId: number | null;
}

export interface Spark {
  prompts: string[];
  station: StationName;
  hook: { characterId: number; question: Question; answer: string } | undefined;
}

export const synonyms = openRows<Synonyms>('end_word_synonyms', { lasting: true });

function wordsToPromptFrom(asker: Asker): string[] {
  gm(asker, 'see the prompts');
  const { stage, chosen } = sole(asker, endWords);
  return stage === 'chosen' ? chosen : refuse('The End words have yet to be chosen.', 'See /end-words.');
}

/** Each End word with its synonyms, which are undefined if this EM has none on record. */
export function promptsOf(seen: Seen): { word: string; others: string[] | undefined }[] {
  return wordsToPromptFrom(seen).map((word, place) => {
    const row = seen.all(synonyms).find((each) => each.place === place);
    const text = seen.prose(row?.textId);
    const others = text.split(/[,;、，\n]/).flatMap((other) => other.trim() || []);
    return { word, others: text || row?.textId === null ? [...new Set(others)] : undefined };
  });
}

/** Takes a list for each End word, with commas between. */
export const noteSynonyms = move('the EM’s synonyms', 'final', (t, lists: readonly string[]) => {
  for (const place of wordsToPromptFrom(t).keys()) {
    const row = t.all(synonyms).find((each) => each.place === place) ?? t.add(synonyms, { place, textId: null });
    // Always new prose: after a forced hand-over, the same words under their old id would be unreadable.
    row.textId = lists[place] ? t.write(lists[place], gmAnd()) : null;
  }
});

/** The first spark goes to whoever has rolled least, and so on up. Those who are away come last. */
export function dealSparks(seen: Seen, dice: Dice): Spark[] {
  const families = promptsOf(seen).map(({ word, others = [] }) => [word.toLowerCase(), ...others]);
  const able = ableCrew(seen);
  const queue = draw(dice, able, able.length).sort(
    (a, b) => Number(isPresent(b.seat)) - Number(isPresent(a.seat)) || a.sheet.rolls - b.sheet.rolls,
  );
  return draw(dice, STATIONS, SPARKS).map((station, place) => {
    const member = queue[place % queue.length];
    const hooks = QUESTIONS.flatMap((question) => {
      const answer = seen.prose(member?.sheet[`${question}Id`]);
      return member && answer ? [{ characterId: member.id, question, answer }] : [];
    });
    const prompts = draw(dice, families, 1 + dice(2)).flatMap((family) => draw(dice, family, 1));
    return { prompts, station, hook: draw(dice, hooks, 1)[0] };
  });
}
