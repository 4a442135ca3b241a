import { withId } from '../../engine/by-id.ts';
import { characters, party } from '../../engine/characters.ts';
import type { Game } from '../../engine/game.ts';
import { gmSeat, isPresent, players, seats } from '../../engine/seats.ts';
import type { Table } from '../../engine/table.ts';
import type { Need } from '../../engine/waits.ts';
import { aids, costing, deciding, settleAids, weighing } from './aids.ts';
import { settleForks } from './clades.ts';
import { uploading } from './creation.ts';
import { dangers } from './dangers.ts';
import { debts, mcMove } from './debts.ts';
import { awaited, rolling } from './rolling.ts';
import { sheets } from './sheets.ts';
import { tests } from './tests.ts';
import { forgetAskings } from './virtues.ts';

/** A forced hand-over passes on no secret, so whatever the new MC cannot read leaves play. */
function changeChair(t: Table): void {
  forgetAskings(t);
  const secrets = [...[...t.all(tests), ...t.all(debts)].filter(({ secret }) => secret), ...t.all(dangers)];
  for (const row of secrets) if (row.id < t.campaign.gmReadsFrom) row.closed = true;
}

function settle(t: Table): void {
  // Checked first so that an ordinary move loads neither virtues nor Dangers.
  if (t.before(seats).some(({ id, role }) => role === 'gm' && id !== gmSeat(t).id)) changeChair(t);
  const playing = party(t);
  for (const test of t.all(tests)) {
    if (!withId(playing, test.characterId) || (!test.faces && t.get(sheets, test.characterId).takenOut))
      test.closed = true;
  }
  // A debt to someone who has only left the table rests until they come back.
  for (const debt of t.all(debts)) if (t.get(characters, debt.characterId).fate !== 'active') debt.closed = true;
  settleAids(t);
  settleForks(t);
}

function needs(t: Table): Need[] {
  const mcId = gmSeat(t).id;
  const playing = party(t);
  const away = (seatId: number): boolean => !isPresent(t.get(seats, seatId));
  const needs: Need[] = [];
  for (const seat of players(t)) {
    if (!isPresent(seat) || playing.some(({ seatId }) => seatId === seat.id)) continue;
    needs.push({ step: uploading, subject: 0, seatId: seat.id, aside: playing.length > 0 });
  }
  for (const { id, seatId, secret } of awaited(t)) {
    needs.push({ step: rolling, subject: id, seatId, secret, aside: away(seatId) });
  }
  for (const { id, seatId, stage } of t.all(aids)) {
    if (stage === 'uncosted') needs.push({ step: costing, subject: id, seatId: mcId });
    else needs.push({ step: stage === 'costed' ? weighing : deciding, subject: id, seatId, aside: away(seatId) });
  }
  for (const { id, characterId, secret } of t.all(debts)) {
    if (withId(playing, characterId)) needs.push({ step: mcMove, subject: id, seatId: mcId, secret, aside: true });
  }
  return needs;
}

export const postSelf: Game = {
  id: 'post-self',
  title: 'Post-Self',
  gm: 'MC',
  steps: [uploading, rolling, mcMove, costing, weighing, deciding],
  settle,
  needs,
  narrated(t) {
    for (const test of t.all(tests)) if (test.faces) test.closed = true;
  },
};
