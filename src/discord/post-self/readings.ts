import { party } from '../../engine/characters.ts';
import { odds, read } from '../../engine/check.ts';
import type { Seen } from '../../engine/seen.ts';
import { capitalised } from '../../engine/text.ts';
import { chargeFor } from '../../games/post-self/mc-moves.ts';
import type { Reading } from '../../games/post-self/rolling.ts';
import { type Basis, checkOf, type Outcome, weightOf } from '../../games/post-self/tests.ts';
import type { Button, Card, Tone } from '../kit/card.ts';
import { joined, type Md, md, type Nothing } from '../kit/markdown.ts';
import { chanceText, sumLine, termsLine } from '../views/dice.ts';
import { askWhatTheyDo, charge, seeMoves, sway } from './controls.ts';
import { callMc } from './wording.ts';

export const BANDS: Record<Outcome, { name: string; tone: Tone }> = {
  low: { name: '6 or less', tone: 'bad' },
  middling: { name: '7 to 9', tone: 'mixed' },
  high: { name: '10 or more', tone: 'good' },
};

const VERDICTS: Record<Outcome, string> = {
  low: 'the MC makes a hard move.',
  middling: 'success, and the MC makes a regular move.',
  high: 'success.',
};

const CHANCES: Record<Outcome, string> = { low: 'hard move', middling: 'mixed', high: 'success' };

/** "Canny", or "Savvy to fork". */
export function testName({ stat, feat }: Pick<Basis, 'stat' | 'feat'>): string {
  return `${capitalised(stat ?? 'leverage')}${feat ? ` to ${feat}` : ''}`;
}

/** The terms, and under them the odds, best first. */
export function oddsLines(basis: Basis, seen: Seen, names = CHANCES): Md {
  const check = checkOf(basis, (id) => seen.name(id));
  const chances = odds(check).map((chance) => md`${names[chance.outcome]}\u00a0${chanceText(chance)}`);
  return md`2d6 ${termsLine(check.terms)}\n-# ${joined(chances.reverse(), ' · ')}`;
}

export function sumOf(basis: Basis, faces: readonly number[], seen: Seen): { sum: Md; outcome: Outcome } {
  const roll = read(
    checkOf(basis, (id) => seen.name(id)),
    faces,
  );
  return { sum: sumLine(roll), outcome: roll.outcome };
}

export function swayButtons({ characterId: targetId, testId }: Reading, seen: Seen): Button[] {
  if (party(seen).length < 2) return [];
  return [
    sway.button('Help', { stance: 'help', targetId, testId }),
    sway.button('Hinder', { stance: 'hinder', targetId, testId }),
  ];
}

/** A test's sum and band under `heading`, with what the MC owes for it and the buttons for that. */
export function resultCard(
  heading: readonly (Md | Nothing)[],
  reading: Reading & { ping: boolean; secret?: boolean },
  seen: Seen,
): Card {
  const { testId, secret, ping } = reading;
  const { sum, outcome } = sumOf(reading, reading.faces ?? [], seen);
  const weight = weightOf(outcome, reading);
  const sanity = chargeFor(reading);
  return {
    tone: secret ? 'secret' : BANDS[outcome].tone,
    lines: [...heading, sum, md`**${BANDS[outcome].name}:** ${VERDICTS[outcome]}`],
    next: md`-# ${callMc(seen, ping)}, say what happens${weight && `, then make a ${weight} move`}.`,
    buttons: [
      weight ? seeMoves.button('MC’s move', { testId }, 'primary') : askWhatTheyDo.button('Narrate', { testId }),
      sanity > 0 && charge.button(`Charge ${sanity} Sanity`, { testId }, 'danger'),
      ...(secret ? [] : swayButtons(reading, seen)),
    ],
  };
}
