import type { Audience } from '../engine/audience.ts';
import { Draft } from '../engine/draft.ts';
import { type GameEvent, mannerOf } from '../engine/events.ts';
import type { Source } from '../engine/rows.ts';
import { everyone } from '../engine/seats.ts';
import type { Place } from '../engine/table.ts';

/** Some of a move's events, bound for one channel or one person's direct messages. */
export interface Parcel {
  lane: string;
  events: number[];
  patient: boolean;
  /** Could be the interaction's own response. */
  quick: boolean;
}

export interface Routes {
  parcels: Parcel[];
  /** Private events for the mover, which only the interaction's response carries. */
  forMover: number[];
}

export const dmLane = (userId: string): string => `@${userId}`;

/** Decides who hears of each event, and where. `moverId` is the user whose interaction is waiting for an answer. */
export function route(
  events: readonly GameEvent[],
  after: Source,
  place: Place | undefined,
  moverId: string | undefined,
): Routes {
  const routes: Routes = { parcels: [], forMover: [] };
  const joinable = new Map<string, Parcel>();

  for (const [index, event] of events.entries()) {
    const { quiet, live, alone, home, direct, patient } = mannerOf(event);
    if (quiet) continue;
    const lanes = lanesOf(event.audience, after, home ? undefined : place);
    for (const lane of lanes) {
      const shared = live || alone ? undefined : joinable.get(lane);
      if (moverId && lane === dmLane(moverId) && !direct) routes.forMover.push(index);
      else if (shared) shared.events.push(index);
      else {
        const parcel = { lane, events: [index], patient: patient === true, quick: !alone };
        routes.parcels.push(parcel);
        if (live || alone) joinable.delete(lane);
        else joinable.set(lane, parcel);
      }
    }
  }
  return routes;
}

function lanesOf(audience: Audience, after: Source, place?: Place): string[] {
  if (audience === 'table') return [place && !place.aside ? place.channelId : after.campaign.channelId];
  if (audience.here && place) return [place.channelId];
  return everyone(new Draft(after))
    .filter(({ id, role }) => audience.seats.includes(id) || (audience.gm && role === 'gm'))
    .map(({ userId }) => dmLane(userId));
}
