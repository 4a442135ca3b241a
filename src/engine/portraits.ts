import { cast } from './cast.ts';
import { type Character, characterOf, characters } from './characters.ts';
import { event } from './events.ts';
import { dropImage, keepImage, type Upload } from './images.ts';
import { move } from './move.ts';
import { refuseStale } from './refusal.ts';
import type { Reader } from './rows.ts';
import { seated } from './seats.ts';
import type { Table } from './table.ts';

export const portrayed = event<{ characterId: number }>('portrayed', { alone: true, fleeting: true });

/** Those whose portrait is the asker's to choose: the GM's cast, or a player's character and then their forks. */
export function sitters(asker: Reader & Pick<Table, 'seat' | 'game'>): Character[] {
  const seat = seated(asker);
  if (seat.role === 'gm') return cast(asker);
  const own = characterOf(asker, seat.id);
  const forks = asker.all(characters).filter((c) => c.kind === 'fork' && c.fate === 'active' && c.seatId === seat.id);
  return own ? [own, ...forks] : forks;
}

/** A character's forks change with them, unless they were given a portrait of their own. */
function lookalikes(r: Reader, { kind, seatId, portraitId }: Character): Character[] {
  const isAlike = (fork: Character): boolean =>
    fork.portraitId === portraitId && (portraitId !== null || fork.fate === 'active');
  return r.all(characters).filter((c) => kind === 'player' && c.kind === 'fork' && c.seatId === seatId && isAlike(c));
}

export function releasePortrait(t: Table, character: Character): void {
  const { portraitId } = character;
  character.portraitId = null;
  if (portraitId !== null && !t.all(characters).some((other) => other.portraitId === portraitId)) {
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
    for (const each of alike) releasePortrait(t, each);
    if (!upload) return;
    const portraitId = keepImage(t, upload, null);
    for (const each of alike) each.portraitId = portraitId;
    if (character.fate === 'active') t.tell(portrayed, 'table', { characterId });
  },
);
