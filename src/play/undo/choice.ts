import { refuse } from '../../engine/refusal.ts';
import { handedOver } from '../../engine/seating.ts';
import { type Seat, seated } from '../../engine/seats.ts';
import type { Seen } from '../../engine/seen.ts';
import { GAME_MOVE } from '../../store/schema/bookkeeping.ts';
import type { Entry, Store } from '../../store/store.ts';
import { entriesBefore, readableEvents } from '../journal.ts';

/** How many entries back /undo looks. */
export const REACH = 200;

export interface Choice {
  entry: Entry;
  /** The moves since that still stand, newest first. */
  later: Entry[];
  /** The moves before it that still stand, newest first, as far as /undo looks. */
  earlier: Entry[];
}

/** A move that told nobody anything is its mover's own affair. */
export function knowsOf({ viewer }: Seen, entry: Entry): boolean {
  return (entry.seatId !== null && entry.seatId === viewer.seatId) || readableEvents(entry, viewer).length > 0;
}

/** The move that this person's /undo would take back. */
export function chooseMove(store: Store, seen: Seen): Choice {
  const seat = seated(seen);
  const { id, nextId } = seen.campaign;
  const recent = seen.viewer.gm
    ? store.journal.query(
        `indexed by journal_game_moves where campaign_id = ? and ${GAME_MOVE} order by id desc limit ?`,
        id,
        REACH,
      )
    : entriesBefore(store, id, nextId, REACH);
  const entry = seen.viewer.gm ? forGm(recent, seen) : forPlayer(recent, seat, seen);
  const standing = recent.filter(({ undo }) => undo !== 'done');
  return {
    entry,
    later: standing.filter((other) => other.id > entry.id),
    earlier: standing.filter((other) => other.id < entry.id),
  };
}

const STAYS = 'Posts, words, ballots, disclosures and seats stay as they are.';

function forGm(recent: readonly Entry[], seen: Seen): Entry {
  const entry = recent.find((each) => each.undo === 'possible' && knowsOf(seen, each));
  return entry ?? refuse('There is no game move to take back.', STAYS);
}

function forPlayer(recent: readonly Entry[], seat: Seat, { game }: Seen): Entry {
  const entry = recent.find(
    ({ seatId, undo, touches, events }) =>
      seatId === seat.id &&
      // What they did as GM went with the chair.
      (undo !== 'never' || touches.length > 0 || events.some(({ type }) => type === handedOver.type)),
  );
  const askGm = `The ${game.gm} can go further back with /undo.`;
  if (!entry) refuse('You have no recent game move to take back.', STAYS);
  if (entry.undo === 'done') refuse('Your last move has been taken back already.', askGm);
  if (entry.undo === 'never') refuse(`Your last move was ${entry.name}, which cannot be taken back.`, STAYS);
  if (entry.faces.length > 0)
    refuse('The dice fell in your last move, so it stands.', `Only the ${game.gm} can undo it.`);
  return entry;
}
