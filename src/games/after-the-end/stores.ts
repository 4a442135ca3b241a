import { hash } from 'node:crypto';
import { type Check, roll } from '../../engine/check.ts';
import { event } from '../../engine/events.ts';
import { move } from '../../engine/move.ts';
import { refuse, refuseStale } from '../../engine/refusal.ts';
import { openRows, type Reader } from '../../engine/rows.ts';
import { gm, gmSeat } from '../../engine/seats.ts';
import { afterRoll } from '../../engine/spotlight.ts';
import type { Table } from '../../engine/table.ts';
import { fold } from '../../engine/text.ts';
import type { Need, Step } from '../../engine/waits.ts';
import { actor, crew } from './crew.ts';
import { launchedShip, resourcesOf } from './ship.ts';

export const MAX_THING = 80;
export const RULINGS = ['plain', 'doubled', 'declined'] as const;
const MAX_ASKED = 3;

export type Finding = 'found' | 'missed';

/** A search that was rolled stays as a line of the ledger. */
export interface Search {
  id: number;
  characterId: number;
  thingId: number;
  /** A digest of the thing's name, by which a repeat is known without keeping the name twice. */
  digest: string;
  /** What came of the same thing before. */
  earlier: Finding | null;
  finding: Finding | null;
  closed: boolean;
}

export const searches = openRows<Search>('store_searches');

type Sought = Pick<Search, 'characterId' | 'thingId'>;
export const searchAsked = event<Sought & Pick<Search, 'earlier'> & { searchId: number }>('search-asked');
export const searchDeclined = event<Sought>('search-declined');
export const searched = event<Sought & { finding: Finding; face: number; resources: number; doubled: boolean }>(
  'searched',
);

/** Its subject is the search. */
export const rulingOnSearch: Step = { name: 'rule-on-search' };

/** A thing is aboard if the die is at or under the rating. */
export function searchCheck(r: Reader, doubled: boolean): Check<Finding> {
  const rating = resourcesOf(r) * (doubled ? 2 : 1);
  const bands: Check<Finding>['bands'] = [
    { outcome: 'found', from: 1 },
    { outcome: 'missed', from: rating + 1 },
  ];
  return { dice: [6], terms: [], bands };
}

export const askForSearch = move('a search of the stores', 'undoable', (t, thing: string) => {
  const { id: characterId } = actor(t, 'search the stores');
  launchedShip(t);
  if (t.place?.aside) refuse('The ledger is open to the whole table.', 'Search from outside the private thread.');
  const digest = hash('sha1', fold(thing).replace(/^(an?|the|some) |[.!?]+$/g, ''), 'base64');
  const asked = t.all(searches);
  if (asked.some((search) => search.digest === digest)) refuse('That search is before the EM already.', 'Wait for it.');
  if (asked.filter((search) => search.characterId === characterId).length >= MAX_ASKED) {
    refuse(`You have ${MAX_ASKED} searches before the EM already.`, 'Wait for an answer first.');
  }
  const earlier =
    (['found', 'missed'] as const).find((finding) => t.history(searches, { digest, finding }, 1).length > 0) ?? null;
  const thingId = t.write(thing);
  const { id } = t.add(searches, { characterId, thingId, digest, earlier, finding: null, closed: false });
  t.tell(searchAsked, 'table', { searchId: id, characterId, thingId, earlier });
});

export const ruleOnSearch = move(
  'a ruling on a search',
  'undoable',
  (t, { searchId, ruling }: { searchId: number; ruling: (typeof RULINGS)[number] }) => {
    const seat = gm(t, 'rule on a search');
    const search = t.all(searches).find(({ id }) => id === searchId) ?? refuseStale('That search is over.');
    const { characterId, thingId } = search;
    if (ruling === 'declined') {
      t.remove(searches, search);
      return t.tell(searchDeclined, 'table', { characterId, thingId });
    }
    const doubled = ruling === 'doubled';
    const { total: face, outcome: finding } = roll(searchCheck(t, doubled), t.dice);
    Object.assign(search, { finding, closed: true });
    t.tell(searched, 'table', { characterId, thingId, finding, face, resources: resourcesOf(t), doubled });
    afterRoll(t, seat.id);
  },
);

export function dropOrphanedSearches(t: Table): void {
  t.remove(searches, ...t.all(searches).filter(({ characterId }) => !crew(t).some(({ id }) => id === characterId)));
}

export function searchNeeds(t: Table): Need[] {
  return t.all(searches).map(({ id }) => ({ step: rulingOnSearch, subject: id, seatId: gmSeat(t).id, aside: true }));
}
