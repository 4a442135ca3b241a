import type { Character } from '../../engine/characters.ts';
import type { Seen } from '../../engine/seen.ts';
import { capitalised, counted, signed } from '../../engine/text.ts';
import { runningForks } from '../../games/post-self/clades.ts';
import { pursesOf } from '../../games/post-self/counters.ts';
import { company, leverageOf } from '../../games/post-self/leverage.ts';
import { movesOf } from '../../games/post-self/player-moves.ts';
import { findInParty, type Sheet, sanityOf, sheets, statLocks } from '../../games/post-self/sheets.ts';
import type { Card } from '../kit/card.ts';
import { isSomething, joined, type Md, md, type Nothing, quote, small } from '../kit/markdown.ts';
import { editSheet, showTrack, unlock } from './controls.ts';
import { virtuesCard } from './virtue-cards.ts';
import { nameIn, spreadLine } from './wording.ts';

function marksOn({ takenOut, overflowing, forward }: Sheet): string[] {
  return [takenOut && 'taken out', overflowing && 'overflowing', forward && '+1 forward'].filter(isSomething);
}

function line(pieces: readonly (Md | string | Nothing)[], label?: string): Md | Nothing {
  return pieces.some(isSomething) && md`${label && md`**${label}:** `}${joined(pieces, ' · ')}`;
}

export function standing({ id, pronouns }: Character, seen: Seen): Md | Nothing {
  return line([pronouns, ...marksOn(seen.get(sheets, id))]);
}

/** Each of the optional rules shows only once the table has used it. */
function optionalLines({ id, seatId, fate }: Character, sheet: Sheet, seen: Seen): (Md | Nothing)[] {
  const { now, most } = sanityOf(sheet);
  const forks = fate === 'active' ? runningForks(seen, seatId).length : 0;
  const moves = movesOf(seen, id);
  const counters = [
    (now < most || forks > 0) && md`Sanity **${now}**/${most}`,
    sheet.reputation > 0 && md`Reputation **${sheet.reputation}**`,
    sheet.xp > 0 && md`XP **${sheet.xp}**`,
    ...pursesOf(seen, id).map(({ nameId, count }) => md`${nameIn(seen, nameId)} **${count}**`),
  ];
  const strategy = (forks > 0 || sheet.strategy !== 'tracker') && capitalised(sheet.strategy);
  return [
    line(marksOn(sheet), 'Marks'),
    line(counters),
    line([strategy, forks > 0 && `${counted(forks, 'fork')} running`], 'Clade'),
    moves.length > 0 && md`**Moves**`,
    ...moves.map(({ textId }) => md`- ${nameIn(seen, textId)}`),
  ];
}

export function sheetCards(character: Character, seen: Seen): Card[] {
  const { id: characterId, name, pronouns, seatId, fate } = character;
  const sheet = seen.get(sheets, characterId);
  const playing = findInParty(seen, characterId) !== undefined;
  const others = playing ? company(seen).filter(({ id }) => id !== characterId) : [];
  const scores = others.map((other) => md`${other.name} **${signed(leverageOf(seen, characterId, other.id))}**`);
  const where = !playing && (fate === 'retired' ? 'retired' : 'out of play');
  const card: Card = {
    title: md`${name}`,
    lines: [
      small(joined([pronouns, `played by ${seen.name(seatId ?? 0)}`, where], ' · ')),
      quote(seen.prose(sheet.descriptionId)),
      spreadLine(sheet),
      line(scores, 'Leverage toward'),
      ...optionalLines(character, sheet, seen),
    ],
    buttons: [
      playing && seatId === seen.viewer.seatId && editSheet.button('Edit', {}),
      others.length > 0 && showTrack.button('Leverage history', { fromId: characterId }),
      playing && seen.viewer.gm && seen.find(statLocks, characterId) && unlock.button('Unlock stats', { characterId }),
    ],
  };
  return [card, virtuesCard(character, seen)];
}
