import { cast } from './cast.ts';
import { type Character, characterOf, characters, writtenOut } from './characters.ts';
import { event } from './events.ts';
import { dropImage, keepImage, type Upload } from './images.ts';
import { move } from './move.ts';
import { refuseStale } from './refusal.ts';
import type { Reader } from './rows.ts';
import { seated } from './seats.ts';
import type { Asker, Table } from './table.ts';

export const portrayed = event<{ characterId: number }>('portrayed', { alone: true, fleeting: true });

/** Those whose portrait is the asker's to choose: the GM's cast, or a player's character and then their forks. */
export function sitters(asker: Asker): Character[] {
  const seat = seated(asker);
  if (seat.role === 'gm') return cast(asker);
  const own = characterOf(asker, seat.id);
  const forks = asker.all(characters).filter((c) => c.kind === 'fork' && c.fate === 'active' && c.seatId === seat.id);
  return own ? [own, ...forks] : forks;
}

/** Only forks share a portrait with anyone, and they keep it when they quit. */
const withPastForks = (r: Reader): Character[] => [...r.all(characters), ...writtenOut(r, 'fork')];

/** A character's forks change with them, unless they were given a portrait of their own. */
function lookalikes(r: Reader, { kind, seatId, portraitId }: Character): Character[] {
  const isAlike = (fork: Character): boolean =>
    fork.portraitId === portraitId && (portraitId !== null || fork.fate === 'active');
  return kind === 'player'
    ? withPastForks(r).filter((c) => c.kind === 'fork' && c.seatId === seatId && isAlike(c))
    : [];
}

/** Those in `alike` share one portrait, or have none. */
export function releasePortrait(t: Table, ...alike: Character[]): void {
  const portraitId = alike[0]?.portraitId ?? null;
  for (const each of alike) each.portraitId = null;
  if (portraitId !== null && !withPastForks(t).some((other) => other.portraitId === portraitId)) {
    dropImage(t, portraitId);
  }
}

/** With no `upload`, it takes the portrait away. */
export const setPortrait = move(
  'a portrait',
  'final',
  (t, { characterId, upload }: { characterId: number; upload: Upload | undefined }) => {
    const character = sitters(t).find(({ id }) => id === characterId) ?? refuseStale('They are no longer yours.');
    const alike = [character, ...lookalikes(t, character)];
    releasePortrait(t, ...alike);
    if (!upload) return;
    const portraitId = keepImage(t, upload, null);
    for (const each of alike) each.portraitId = portraitId;
    if (character.fate === 'active') t.tell(portrayed, 'table', { characterId });
  },
);
