import { only } from '../../engine/audience.ts';
import { cast, introduce } from '../../engine/cast.ts';
import { type Character, party } from '../../engine/characters.ts';
import { event } from '../../engine/events.ts';
import { move } from '../../engine/move.ts';
import { refuse } from '../../engine/refusal.ts';
import { openRows, type Reader, type Row, type Rows } from '../../engine/rows.ts';
import { gm } from '../../engine/seats.ts';
import type { Table } from '../../engine/table.ts';
import { signed } from '../../engine/text.ts';
import { inParty, ownInParty } from './sheets.ts';

export const MAX_LEVERAGE = 3;
const MAX_COMPANIONS = 8;

/** One character's score toward another. It has no row until it first moves, and rests while either is out of play. */
interface Track {
  id: number;
  fromId: number;
  toId: number;
  score: number;
}

/** A post in the campaign. */
export interface Prompting {
  channelId: string;
  messageId: string;
}

export interface Shift {
  id: number;
  fromId: number;
  toId: number;
  was: number;
  score: number;
  byMc: boolean;
  at: number;
  post: Prompting | null;
  /** The virtue touched and why, which is for its player alone. */
  noteId: number | null;
  closed: boolean;
}

export const tracks = openRows<Track>('leverage_tracks');
export const shifts: Rows<Shift> = openRows<Shift>('leverage_shifts');
/** The NPCs who travel with the party, by their characters' ids. */
export const companions = openRows<Row>('companions');

// Never the response: anyone can read the options of a command that is answered in public, and these name a virtue.
export const leverageShifted = event<Omit<Shift, 'id' | 'at' | 'noteId' | 'closed'>>('leverage-shifted', {
  alone: true,
});
export const companyChanged = event<{ characterId: number; joined: boolean }>('company-changed');

export function companionsOf(r: Reader): Character[] {
  const rows = r.all(companions);
  return cast(r).filter(({ id, fate }) => fate === 'active' && rows.some((row) => row.id === id));
}

/** All toward whom there are tracks: the player characters, then their companions. */
export function company(r: Reader): readonly Character[] {
  return r.derived(partyAndCompanions);
}

const partyAndCompanions = (r: Reader): Character[] => [...party(r), ...companionsOf(r)];

function trackOf(r: Reader, fromId: number, toId: number): Track | undefined {
  return r.all(tracks).find((track) => track.fromId === fromId && track.toId === toId);
}

/** Toward anyone outside the party it is 0. */
export function leverageOf(r: Reader, fromId: number, toId: number): number {
  return (company(r).some(({ id }) => id === toId) && trackOf(r, fromId, toId)?.score) || 0;
}

export function trackedBy(r: Reader, from: Character, toId: number): Character {
  if (toId === from.id) refuse(`Leverage runs from ${from.name} toward others.`, 'Choose someone else in the party.');
  const to = company(r).find(({ id }) => id === toId);
  return to ?? refuse('Leverage is kept only within the party.', 'The MC brings an NPC in with /npc join.');
}

function shift(t: Table, change: Omit<Shift, 'id' | 'was' | 'at' | 'closed'>): void {
  const { fromId, toId, score, byMc, post } = change;
  const track = trackOf(t, fromId, toId) ?? t.add(tracks, { fromId, toId, score: 0 });
  const was = track.score;
  track.score = score;
  t.add(shifts, { ...change, was, at: t.now, closed: true });
  t.tell(leverageShifted, 'table', { fromId, toId, was, score, byMc, post });
}

export interface Stirring {
  toId: number;
  by: 1 | -1;
  note?: string | undefined;
  post?: Prompting | undefined;
}

export const stir = move('a change of Leverage', 'undoable', (t, { toId, by, note, post }: Stirring) => {
  const from = ownInParty(t, 'raise or lower their Leverage');
  const to = trackedBy(t, from, toId);
  const score = leverageOf(t, from.id, toId) + by;
  if (Math.abs(score) > MAX_LEVERAGE) {
    const why = `${from.name}’s Leverage toward ${to.name} is ${signed(score - by)} already.`;
    refuse(why, `It goes no ${by > 0 ? 'higher' : 'lower'}.`);
  }
  const noteId = note ? t.write(note, only(from.seatId)) : null;
  shift(t, { fromId: from.id, toId, score, byMc: false, noteId, post: (!t.place?.aside && post) || null });
});

export const correct = move('a correction of Leverage', 'undoable', (t, { fromId, toId, score }: Omit<Track, 'id'>) => {
  gm(t, 'set Leverage outright');
  trackedBy(t, inParty(t, fromId), toId);
  if (Math.abs(score) > MAX_LEVERAGE) refuse('Leverage runs from −3 to +3.', 'Choose a score in that range.');
  if (score === leverageOf(t, fromId, toId)) refuse(`That score is ${signed(score)} already.`, 'Nothing has changed.');
  shift(t, { fromId, toId, score, byMc: true, noteId: null, post: null });
});

/** Final, since it may show the table an NPC for the first time. /npc leave is its opposite. */
export const joinParty = move('an NPC’s joining the party', 'final', (t, characterId: number) => {
  gm(t, 'bring an NPC into the party');
  const npc = cast(t).find(({ id }) => id === characterId) ?? refuse('That NPC is not in play.', 'Use /npc add.');
  if (t.find(companions, characterId)) refuse(`${npc.name} is in the party already.`, 'See /leverage show.');
  if (companionsOf(t).length >= MAX_COMPANIONS) {
    refuse(`A party has room for ${MAX_COMPANIONS} NPCs.`, 'Let one go with /npc leave.');
  }
  introduce(t, npc);
  t.add(companions, {}, characterId);
  t.tell(companyChanged, 'table', { characterId, joined: true });
});

export const leaveParty = move('an NPC’s leaving the party', 'undoable', (t, characterId: number) => {
  gm(t, 'take an NPC out of the party');
  t.remove(
    companions,
    t.find(companions, characterId) ?? refuse('That NPC is not in the party.', 'See /leverage show.'),
  );
  t.tell(companyChanged, 'table', { characterId, joined: false });
});
