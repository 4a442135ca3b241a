import { refuse } from '../../engine/refusal.ts';
import type { Source } from '../../engine/rows.ts';
import { handedOver } from '../../engine/seating.ts';
import { type Seat, seated } from '../../engine/seats.ts';
import type { Seen } from '../../engine/seen.ts';
import type { Touch } from '../../store/schema/bookkeeping.ts';
import type { Entry, Store } from '../../store/store.ts';
import { entriesBefore, gameMovesBefore } from '../journal.ts';
import { knowsOf } from './knowledge.ts';

/** How many entries back /undo looks. */
const REACH = 200;
/** The move is nearly always among the last few, so they are read a few at a time. */
const PAGE = 10;

export interface Choice {
  entry: Entry;
  /** The moves since that still stand, newest first, less their `narrations`. */
  later: Entry[];
  /** What the GM's narration has since done to its rows, in letting a roll stand. That is undone with it. */
  narrations: Touch[];
  /** The moves that those belong to, as they are without them. */
  relieved: Entry[];
  /** The moves before it that still stand, newest first, as far as /undo looks. */
  earlier(): Entry[];
}

/** Newest first, as far as /undo looks. A GM's skip the talk. Each one given out is added to `read`. */
function* recentEntries(store: Store, { campaign, viewer }: Seen, read: Entry[]): Generator<Entry> {
  while (read.length < REACH) {
    const before = read.at(-1)?.id ?? Number.MAX_SAFE_INTEGER;
    const size = Math.min(Math.max(PAGE, read.length), REACH - read.length);
    const page = (viewer.gm ? gameMovesBefore : entriesBefore)(store, campaign.id, before, size);
    for (const entry of page) {
      read.push(entry);
      yield entry;
    }
    if (page.length < size) return;
  }
}

function first(entries: Iterable<Entry>, fits: (entry: Entry) => boolean): Entry | undefined {
  for (const entry of entries) if (fits(entry)) return entry;
  return undefined;
}

const stands = ({ undo }: Entry): boolean => undo !== 'done';

/** The move that this person's /undo would take back. */
export function chooseMove(store: Store, source: Source, seen: Seen): Choice {
  const seat = seated(seen);
  const read: Entry[] = [];
  const recent = recentEntries(store, seen, read);
  const entry = seen.viewer.gm ? forGm(recent, source, seen) : forPlayer(recent, seat, seen);
  const since = read.slice(0, -1).filter(stands);
  const isNarration = (touch: Touch): boolean => touch.before !== undefined && entry.touches.some(sameRowAs(touch));
  const narrations = since.filter(({ undo }) => undo === 'never').flatMap(({ touches }) => touches.filter(isNarration));
  const later = since.map((other) => ({
    ...other,
    touches: other.touches.filter((touch) => !narrations.includes(touch)),
  }));
  return {
    entry,
    later,
    narrations,
    relieved: later.filter(({ touches }, index) => touches.length !== since[index]?.touches.length),
    earlier: () => [...recentEntries(store, seen, [...read])].filter(stands),
  };
}

type RowKey = Pick<Touch, 'table' | 'id'>;

/** A row can share its id with the character that it is about. */
export function sameRowAs({ table, id }: RowKey): (other: RowKey) => boolean {
  return (other) => other.table === table && other.id === id;
}

const STAYS = 'Posts, words, ballots, disclosures and seats stay as they are.';

function forGm(recent: Iterable<Entry>, source: Source, seen: Seen): Entry {
  const entry = first(recent, (each) => each.undo === 'possible' && knowsOf(seen, source, each));
  return entry ?? refuse('There is no game move to take back.', STAYS);
}

function forPlayer(recent: Iterable<Entry>, seat: Seat, { game }: Seen): Entry {
  const entry = first(
    recent,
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
