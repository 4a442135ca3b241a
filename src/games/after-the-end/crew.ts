import { withId } from '../../engine/by-id.ts';
import { ownCharacter, party } from '../../engine/characters.ts';
import { sum } from '../../engine/check.ts';
import { refuse, refuseStale } from '../../engine/refusal.ts';
import { openRows, type Reader } from '../../engine/rows.ts';
import { type Seat, seats } from '../../engine/seats.ts';
import type { Asker } from '../../engine/table.ts';

export const QUESTIONS = ['work', 'loss', 'drive', 'theory'] as const;
export const CONFLICT_TYPES = ['mind', 'body', 'spirit'] as const;
export const MAX_CONFLICT_RATING = 4;
const SMALL_CREW = 3;

export type Question = (typeof QUESTIONS)[number];
export type ConflictType = (typeof CONFLICT_TYPES)[number];
/** The rating of each answer, and the three conflict ratings. */
export type Numbers = Record<Question | ConflictType, number>;
export type StandingStance = 'support' | 'dispute';

/** Each answer's text is prose. A theory's is for its player and the EM until it is shared. */
export interface Sheet extends Numbers, Record<`${Question}Id`, number | null> {
  id: number;
  characterId: number;
  gearId: number | null;
  theoryShared: boolean;
  injuries: number;
  /** Dead as soon as the EM confirms it. */
  dying: boolean;
  /** How many conflicts they have rolled: the first fixes their numbers, and the count measures their spotlight. */
  rolls: number;
  /** New numbers that wait for the EM's leave. */
  wish: { id: number; numbers: Numbers } | null;
  /** These two hold while their player is away. */
  standingStance: StandingStance | null;
  deputyId: number | null;
}

export const sheets = openRows<Sheet>('crew');

/** A character in play. `id` is the character's. */
export interface Member {
  id: number;
  name: string;
  seat: Seat;
  sheet: Sheet;
}

export function sheetOf(r: Reader, characterId: number | undefined): Sheet | undefined {
  return r.all(sheets).find((sheet) => sheet.characterId === characterId);
}

function members(r: Reader): Member[] {
  const living = party(r);
  // The dead keep their sheets, and in a long campaign are most of them.
  const theirs = r.all(sheets).filter(({ characterId }) => withId(living, characterId));
  const aboard: Member[] = [];
  for (const { id, name, seatId } of living) {
    const sheet = theirs.find(({ characterId }) => characterId === id);
    if (sheet && seatId !== null) aboard.push({ id, name, seat: r.get(seats, seatId), sheet });
  }
  return aboard;
}

export function crew(r: Reader): readonly Member[] {
  return r.derived(members);
}

/** The crew who can act, which leaves out anyone whose death waits on the EM. */
export function ableCrew(r: Reader): Member[] {
  return crew(r).filter(({ sheet }) => !sheet.dying);
}

export function memberOf(r: Reader, characterId: number): Member {
  return crew(r).find(({ id }) => id === characterId) ?? refuseStale('That character is not in the crew now.');
}

export function checkAble(member: Member): Member {
  if (member.sheet.dying)
    refuse(`${member.name} is dying, and cannot act.`, 'The EM confirms the death or spares them.');
  return member;
}

/** The asker's own character, able to act. `deed` completes "Only players can …". */
export function actor(asker: Asker, deed: string): Member {
  return checkAble(memberOf(asker, ownCharacter(asker, deed).id));
}

export function isSmallCrew(r: Reader): boolean {
  const { length } = crew(r);
  return length > 0 && length <= SMALL_CREW;
}

export function numbersOf({ work, loss, drive, theory, mind, body, spirit }: Numbers): Numbers {
  return { work, loss, drive, theory, mind, body, spirit };
}

export function checkNumbers(numbers: Numbers): void {
  if (
    QUESTIONS.map((question) => numbers[question])
      .sort()
      .join() !== '1,2,3,4'
  ) {
    refuse('The four answers are rated 1, 2, 3 and 4.', 'Use each number once.');
  }
  const ratings = CONFLICT_TYPES.map((type) => numbers[type]);
  if (sum(ratings) !== 0 || ratings.some((rating) => Math.abs(rating) > MAX_CONFLICT_RATING)) {
    refuse('MIND, BODY and SPIRIT add up to 0, each from −4 to +4.', 'Try +1, 0 and −1.');
  }
}
