import { party } from './characters.ts';
import { sum } from './check.ts';
import type { Dice } from './dice.ts';
import { event } from './events.ts';
import { move } from './move.ts';
import type { Handful, Notation } from './notation.ts';
import { seated } from './seats.ts';
import { afterRoll } from './spotlight.ts';

export interface Throw {
  handfuls: (Handful & { faces: number[] })[];
  numbers: number[];
  total: number;
}

/** `rollerId` is a character, or a seat that has none. */
export const thrown = event<Throw & { rollerId: number; commentId: number | null; secret: boolean }>('thrown');

export function throwDice(notation: Notation, dice: Dice): Throw {
  const handfuls = notation.handfuls.map((handful) => ({
    ...handful,
    faces: Array.from({ length: handful.count }, () => dice(handful.sides)),
  }));
  const { numbers } = notation;
  return { handfuls, numbers, total: sum(handfuls.map(({ faces, sign }) => sign * sum(faces))) + sum(numbers) };
}

export const rollPlain = move(
  'a roll',
  'undoable',
  (t, { notation, secret }: { notation: Notation; secret: boolean }) => {
    const seat = seated(t);
    const audience = t.audienceOfRoll(seat.id, secret);
    const commentId = notation.comment ? t.write(notation.comment, audience) : null;
    const rollerId = party(t).find(({ seatId }) => seatId === seat.id)?.id ?? seat.id;
    t.tell(thrown, audience, { ...throwDice(notation, t.dice), rollerId, commentId, secret });
    if (audience === 'table') afterRoll(t, seat.id);
  },
);
