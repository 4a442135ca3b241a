import { event } from '../../engine/events.ts';
import { keepImage, type Upload } from '../../engine/images.ts';
import { move } from '../../engine/move.ts';
import { refuse, refuseStale } from '../../engine/refusal.ts';
import type { Reader } from '../../engine/rows.ts';
import { gm, isPresent, player, players, type Seat } from '../../engine/seats.ts';
import type { Asker, Table } from '../../engine/table.ts';
import { type Need, type Step, waits } from '../../engine/waits.ts';
import { actor, crew, memberOf } from './crew.ts';
import {
  type PostName,
  plannedShip,
  postOf,
  posts,
  type Roster,
  rosterOf,
  type Ship,
  type ShipSize,
  type ShipType,
  SPREADS,
  type Station,
  type StationName,
  shipOf,
  stations,
} from './ship.ts';

export const MAX_ELABORATION = 1000;

export const shipDrafted = event<{ subject: number }>('ship-drafted', { live: true, fleeting: true, home: true });
/** The ship’s card shows it. It is recorded so that /undo can name it. */
export const shipTouched = event<{ how: 'changed' | 'approved' }>('ship-touched', { quiet: true, fleeting: true });
export const launched = event<Roster & { elaborationId: number | null }>('ship-launched', { home: true });
export const suggested = event<{ textId: number }>('ship-suggestion');
export const sketched = event<{ imageId: number; seatId: number }>('ship-sketched', { alone: true });

/** If nobody drafts a ship in time, the crew get a ready one to change or approve. */
export const drafting: Step = { name: 'draft-ship', close: (t) => beginDraft(t, 'The Nameless') };
/** Its subject is the version. */
export const approving: Step = { name: 'approve-ship', close: (t) => void (hasMajority(t) && launch(t)) };

export function checkUnplanned(asker: Asker): void {
  player(asker, 'make the ship');
  const { stage, name } = shipOf(asker);
  if (stage !== 'unplanned') refuse(`The crew has a ship already: ${name}.`, 'See or change it with /ship create.');
}

function editableDraft(asker: Asker): Ship {
  if (asker.seat?.role === 'gm') refuse('The ship is the players’ to make.', 'Press Suggest on its card to comment.');
  player(asker, 'make the ship');
  const ship = plannedShip(asker);
  if (ship.stage === 'launched')
    refuse('The ship has launched, so its ratings are locked.', 'Posts move by /ship assign.');
  return ship;
}

function beginDraft(t: Table, name: string): void {
  const ship = Object.assign(shipOf(t), { stage: 'draft', name, version: t.newId() });
  fillPosts(t);
  t.tell(shipDrafted, 'table', { subject: ship.id });
}

/** Those whose approval is lost are called back by a new card. */
function revised(t: Table): void {
  const ship = shipOf(t);
  if (ship.approvals.some((seatId) => seatId !== t.seat?.id)) t.tell(shipDrafted, 'table', { subject: ship.id });
  else t.tell(shipTouched, 'table', { how: 'changed' });
  Object.assign(ship, { version: t.newId(), approvals: [] });
}

const heldBy = (t: Table, characterId: number | null): Station[] =>
  stations(t).filter(({ holderId }) => holderId === characterId);

/** Deals a draft's empty posts round the crew, best stations first. Says whether it dealt any. */
function fillPosts(t: Table): boolean {
  const ids = crew(t).map(({ id }) => id);
  const empty = t.all(posts).filter(({ holderId }) => holderId === null);
  const command = postOf(t, 'Command');
  command.holderId ??= ids[0] ?? null;
  // The commander has a part already, so they are dealt to last.
  const burden = (id: number): number => heldBy(t, id).length + (id === command.holderId ? 0.5 : 0);
  for (const post of empty.sort((a, b) => b.rating - a.rating)) {
    post.holderId ??= ids.toSorted((a, b) => burden(a) - burden(b))[0] ?? null;
  }
  return empty.length > 0 && ids.length > 0;
}

/** A character made while the ship is a draft takes a fair share from whoever holds most. */
export function makeRoomFor(t: Table, characterId: number): void {
  if (shipOf(t).stage !== 'draft') return;
  const spare = (): Station | undefined => {
    const [most = []] = crew(t)
      .map(({ id }) => heldBy(t, id))
      .sort((a, b) => b.length - a.length);
    return most.length > heldBy(t, characterId).length + 1 ? most.sort((a, b) => b.rating - a.rating)[1] : undefined;
  };
  for (let station = spare(); station; station = spare()) station.holderId = characterId;
  if (heldBy(t, characterId).length > 0) revised(t);
}

export const quickShip = move('a quick ship', 'undoable', (t, name: string) => {
  checkUnplanned(t);
  postOf(t, 'Command').holderId = actor(t, 'make the ship').id;
  beginDraft(t, name);
});

export interface Description {
  /** Whether the form was opened before there was a ship, so that it never overwrites another's draft unseen. */
  first: boolean;
  name: string;
  elaboration: string;
  type?: ShipType | undefined;
  size?: ShipSize | undefined;
}

export const describeShip = move('the ship’s description', 'undoable', (t, input: Description) => {
  player(t, 'make the ship');
  if (input.first) checkUnplanned(t);
  const ship = input.first ? shipOf(t) : plannedShip(t);
  ship.name = input.name;
  ship.elaborationId = t.rewrite(ship.elaborationId, input.elaboration);
  if (!input.first) t.tell(shipTouched, 'table', { how: 'changed' });
  if (ship.stage === 'launched') return;

  const { type = ship.type, size = ship.size } = input;
  const untouched = stations(t).every(({ rating }, place) => rating === SPREADS[ship.type][place]);
  if (untouched && type !== ship.type) {
    for (const [place, station] of stations(t).entries()) station.rating = SPREADS[type][place] ?? station.rating;
    revised(t);
  }
  Object.assign(ship, { type, size });
  if (!input.first) return;
  postOf(t, 'Command').holderId = crew(t).find(({ seat }) => seat.id === t.seat?.id)?.id ?? null;
  beginDraft(t, input.name);
});

export const swapRatings = move(
  'a swap of two ratings',
  'undoable',
  (t, names: readonly [StationName, StationName]) => {
    editableDraft(t);
    const [one, other] = [postOf(t, names[0]), postOf(t, names[1])];
    if (one.rating === other.rating) refuse(`Both are rated ${one.rating}.`, 'Pick two stations that differ.');
    [one.rating, one.spared, other.rating, other.spared] = [other.rating, other.spared, one.rating, one.spared];
    revised(t);
  },
);

/** Moves one point from a station to Resources, or `back`. */
export const sparePoint = move('a point of Resources', 'undoable', (t, input: { name: StationName; back: boolean }) => {
  editableDraft(t);
  const { name, back } = input;
  const station = postOf(t, name);
  if (back && station.spared === 0) refuse(`${name} gave no point to Resources.`, 'Swap two ratings to raise it.');
  if (!back && station.rating === 1) refuse(`${name} is at 1, and can go no lower.`, 'Take the point from another.');
  station.rating += back ? 1 : -1;
  station.spared += back ? -1 : 1;
  revised(t);
});

export function assignInDraft(t: Table, names: readonly PostName[], characterId: number): void {
  editableDraft(t);
  const { id, name } = memberOf(t, characterId);
  const changing = names.map((each) => postOf(t, each)).filter(({ holderId }) => holderId !== id);
  if (changing.length === 0) refuse(`${name} holds that already.`, 'Pick another post.');
  for (const post of changing) post.holderId = id;
  revised(t);
}

export const approveShip = move('an approval of the ship', 'undoable', (t, version: number) => {
  const seat = player(t, 'approve the ship');
  const ship = plannedShip(t);
  if (ship.stage === 'launched') refuseStale('The ship has launched already.');
  if (ship.version !== version) refuse('The draft has changed since you saw it.', 'Look again with /ship create.');
  if (ship.approvals.includes(seat.id)) return;
  ship.approvals = [...ship.approvals, seat.id];
  t.tell(shipTouched, 'table', { how: 'approved' });
});

export const suggest = move('a suggestion for the ship', 'undoable', (t, text: string) => {
  gm(t, 'suggest from the side');
  if (plannedShip(t).stage === 'launched') refuseStale('The ship has launched already.');
  t.tell(suggested, 'table', { textId: t.write(text) });
});

export const sketchShip = move('the ship’s layout', 'final', (t, upload: Upload) => {
  const seat = player(t, 'draw the layout');
  const ship = plannedShip(t);
  ship.layoutId = keepImage(t, upload, ship.layoutId);
  t.tell(sketched, 'table', { imageId: ship.layoutId, seatId: seat.id });
});

export function yetToApprove(r: Reader): Seat[] {
  const { approvals } = shipOf(r);
  return players(r).filter((seat) => isPresent(seat) && !approvals.includes(seat.id));
}

function hasMajority(t: Table): boolean {
  const inFavour = players(t).filter(({ id }) => shipOf(t).approvals.includes(id));
  return inFavour.length > yetToApprove(t).length && crew(t).length > 0;
}

function launch(t: Table): void {
  const ship = shipOf(t);
  ship.stage = 'launched';
  t.tell(launched, 'table', { ...rosterOf(t), elaborationId: ship.elaborationId });
}

export function settleDraft(t: Table): void {
  const ship = shipOf(t);
  if (ship.stage !== 'draft') return;
  if (fillPosts(t)) revised(t);
  const crewAgrees = !yetToApprove(t).some((seat) => crew(t).some((member) => member.seat.id === seat.id));
  const late = t
    .all(waits)
    .some((wait) => wait.step === approving.name && wait.subject === ship.version && wait.overdue);
  if ((crewAgrees || late) && hasMajority(t)) launch(t);
}

export function shipNeeds(t: Table): Need[] {
  const { stage, version } = shipOf(t);
  if (stage === 'launched') return [];
  if (stage === 'draft') return yetToApprove(t).map(({ id }) => ({ step: approving, subject: version, seatId: id }));
  return crew(t).flatMap(({ seat }) => (isPresent(seat) ? [{ step: drafting, subject: 0, seatId: seat.id }] : []));
}
