import { type Character, characterOf, characters, party } from '../../engine/characters.ts';
import { refuse } from '../../engine/refusal.ts';
import { gmSeat, seats } from '../../engine/seats.ts';
import type { Seen } from '../../engine/seen.ts';
import { capitalised, signed } from '../../engine/text.ts';
import { ratingOf, type Spread, STATS, type Stat } from '../../games/post-self/stats.ts';
import { bold, joined, type Md, md, ping } from '../kit/markdown.ts';
import { named, type Option } from '../kit/options.ts';

export const STAT_USES: Record<Stat, string> = {
  calculating: 'Working things out',
  whim: 'Hunches and odd ideas',
  canny: 'Charm and cunning',
  aggressive: 'Force and drive',
  savvy: 'Working the System: forks, messages, access, sims',
};

/** Best first, and never broken between a stat and its number. */
export function spreadLine(spread: Record<keyof Spread, Stat | null>): Md {
  const stats = STATS.toSorted((a, b) => ratingOf(spread, b) - ratingOf(spread, a));
  return joined(stats.map((stat) => md`${capitalised(stat)}\u00a0${bold(signed(ratingOf(spread, stat)))}`));
}

/** A name that is kept as prose, which its writer may have erased. */
export function nameIn(seen: Seen, proseId: number): string {
  return seen.prose(proseId) || '(erased)';
}

export function callMc(seen: Seen, notify = true): Md {
  return notify ? ping(gmSeat(seen)) : md`MC`;
}

export function callPlayer(seen: Seen, characterId: number): Md {
  const seat = seen.find(seats, seen.find(characters, characterId)?.seatId ?? 0);
  return seat ? ping(seat) : bold(seen.name(characterId));
}

export function partyMember(description: string): Option<Character> {
  return named(description, party);
}

/** Knows a name that it does not suggest, so that the rule can say why that one will not do. */
export function namedButNot(
  description: string,
  among: (seen: Seen) => Character[],
  unfit: (character: Character, seen: Seen) => boolean,
): Option<Character> {
  const suggested = named(description, (seen) => among(seen).filter((character) => !unfit(character, seen)));
  return { ...suggested, read: named(description, among).read };
}

/** Someone who names nobody and has no character of their own gets the whole party. */
export function whoOrOwn(seen: Seen, who: Character | undefined): readonly Character[] {
  const one = who ?? (seen.viewer.gm ? undefined : characterOf(seen, seen.viewer.seatId));
  const shown = one ? [one] : party(seen);
  return shown.length > 0 ? shown : refuse('Nobody has a character yet.', 'Make one with /character create.');
}
