import { type Character, characters, party } from '../../engine/characters.ts';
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
  return joined(
    stats.map((stat) => md`${capitalised(stat)}\u00a0${bold(signed(ratingOf(spread, stat)))}`),
    ' · ',
  );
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
