import { event } from './events.ts';
import { move } from './move.ts';
import { refuse, refuseStale } from './refusal.ts';
import { gm, gmOrModerator, gmSeat, players, type Seat, seated, seats, takeSeat } from './seats.ts';
import type { Person, Table } from './table.ts';

const MAX_PLAYERS = 12;
const MAX_AWAY = 366 * 24 * 3_600_000;

type Parting = 'left' | 'removed' | 'vanished' | 'declined';

export const joined = event<{ seatId: number; late: boolean }>('joined');
export const knocked = event<{ seatId: number }>('knocked', { fleeting: true });
export const parted = event<{ seatId: number; how: Parting }>('parted');
export const handedOver = event<{ from: number; to: number; forced: boolean; byModerator: boolean }>('handed-over');
export const gmVanished = event<{ seatId: number }>('gm-vanished', { fleeting: true });
export const wentAway = event<{ seatId: number; until: number }>('went-away', { fleeting: true });
export const cameBack = event<{ seatId: number }>('came-back', { fleeting: true });

function checkRoom(t: Table): void {
  if (players(t).length >= MAX_PLAYERS) {
    refuse(`This table is full, at ${MAX_PLAYERS} players.`, 'A second campaign can run in another channel.');
  }
}

export function part(t: Table, seat: Seat, how: Parting): void {
  Object.assign(seat, { standing: how === 'removed' ? 'removed' : 'left', spotlight: null, awayUntil: null });
  t.tell(parted, 'table', { seatId: seat.id, how });
}

export const join = move('someone’s joining', 'final', (t) => {
  const standing = t.seat?.standing;
  if (t.seat?.role === 'gm') refuse(`You are this campaign’s ${t.game.gm}.`, 'Join is for your players.');
  if (standing === 'seated') refuse('You have a seat already.', 'See /status for what is next.');
  if (standing === 'knocking') refuse('You have asked already.', `You will be pinged when the ${t.game.gm} answers.`);
  checkRoom(t);
  const seat = takeSeat(t);
  if (t.campaign.phase === 'gathering' && standing !== 'removed') {
    t.tell(joined, 'table', { seatId: seat.id, late: false });
  } else {
    seat.standing = 'knocking';
    t.tell(knocked, 'table', { seatId: seat.id });
  }
});

export const answerKnock = move('an admission', 'final', (t, { seatId, admit }: { seatId: number; admit: boolean }) => {
  gm(t, 'admit a player');
  const seat = t.get(seats, seatId);
  if (seat.standing !== 'knocking') refuseStale('That request has been answered.');
  if (!admit) return part(t, seat, 'declined');
  checkRoom(t);
  // Their recap then tells the whole story so far.
  Object.assign(seat, { standing: 'seated', bookmark: 0 });
  t.tell(joined, 'table', { seatId, late: true });
});

export const leave = move('someone’s leaving', 'final', (t) => {
  const seat = t.seat?.standing === 'knocking' ? t.seat : seated(t);
  if (seat.role === 'gm') {
    refuse(`The table needs its ${t.game.gm}.`, 'Use /campaign hand-over first, or /campaign end.');
  }
  part(t, seat, 'left');
});

export const remove = move('a removal', 'final', (t, seatId: number) => {
  gm(t, 'remove a player');
  const seat = players(t).find(({ id }) => id === seatId) ?? refuse('They are not a player here.', 'See /status.');
  part(t, seat, 'removed');
});

/** Discord says that someone is no longer in the server. */
export const vanish = move('someone’s leaving the server', 'final', (t, seatId: number) => {
  const seat = players(t).find(({ id }) => id === seatId);
  if (seat) part(t, seat, 'vanished');
  else if (gmSeat(t).id === seatId) t.tell(gmVanished, 'table', { seatId });
});

export const handOver = move('a hand-over', 'final', (t, heir: Person) => {
  const forced = gmOrModerator(t, 'hand the campaign over') === undefined;
  const old = gmSeat(t);
  if (old.userId === heir.userId) refuse(`${old.name} is the ${t.game.gm} already.`, 'Name someone else.');
  makeGm(t, heir, forced);
});

/** Makes someone the GM. Their recap then tells the whole story so far. */
export function makeGm(t: Table, heir: Person, forced: boolean): void {
  const old = gmSeat(t);
  const seat = Object.assign(takeSeat(t, heir), { role: 'gm', spotlight: old.spotlight, bookmark: 0 });
  Object.assign(old, { role: 'player', spotlight: null });
  // A GM who had to be replaced is likely gone, so the table does not wait on them as a player.
  if (forced || players(t).length > MAX_PLAYERS) Object.assign(old, { standing: 'left', awayUntil: null });
  if (forced) t.campaign.gmReadsFrom = t.newId();
  t.tell(handedOver, 'table', { from: old.id, to: seat.id, forced, byModerator: forced && t.person !== undefined });
}

/** With `until` null, they are back. The GM may name anyone's seat. */
export const setAway = move(
  'an absence',
  'final',
  (t, { seatId, until }: { seatId?: number | undefined; until: number | null }) => {
    const own = seated(t);
    if (seatId !== undefined && seatId !== own.id) gm(t, 'mark someone else away');
    const seat = t.get(seats, seatId ?? own.id);
    if (seat.standing !== 'seated') refuseStale(`${seat.name} is not at the table.`);
    if (until === null && seat.awayUntil === null) refuse(`${seat.name} is not marked away.`, 'Nothing has changed.');
    if (until !== null && (until <= t.now || until > t.now + MAX_AWAY)) {
      refuse('An absence ends in the future, and within a year.', 'Try “5 days” or “until Monday”.');
    }
    seat.awayUntil = until;
    seat.unansweredNudges = 0;
    if (until === null) t.tell(cameBack, 'table', { seatId: seat.id });
    else t.tell(wentAway, 'table', { seatId: seat.id, until });
  },
);
