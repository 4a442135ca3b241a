import { gmAnd } from './audience.ts';
import { event } from './events.ts';
import { move } from './move.ts';
import { refuse } from './refusal.ts';
import { players, type Seat, seated } from './seats.ts';
import type { Asker } from './table.ts';

export const MAX_WHISPER = 4000;

/** `playerId` is the seat at the player's end of the line, whichever way it runs. */
export const whispered = event<{ from: number; playerId: number; textId: number }>('whispered');

/** The player on the line: whom the GM named, or else the asker. */
export function confidant(asker: Asker, playerId: number | undefined): Seat {
  const seat = seated(asker);
  if (seat.role === 'player') {
    if ((playerId ?? seat.id) === seat.id) return seat;
    refuse(`A player whispers only to the ${asker.game.gm}.`, 'To talk with another player, open a private thread.');
  }
  if (playerId === undefined) refuse('Say whom the whisper is for.', 'Name a player with “who”.');
  return players(asker).find(({ id }) => id === playerId) ?? refuse('They are not a player here now.', 'See /status.');
}

export const whisper = move(
  'a whisper',
  'final',
  (t, { playerId, text }: { playerId: number | undefined; text: string }) => {
    const { id } = confidant(t, playerId);
    t.tell(whispered, gmAnd(id), { from: seated(t).id, playerId: id, textId: t.write(text, gmAnd(id)) });
  },
);
