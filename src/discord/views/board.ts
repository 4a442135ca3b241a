import { boardPosted } from '../../engine/campaign.ts';
import { party } from '../../engine/characters.ts';
import { gmSeat, players, type Seat } from '../../engine/seats.ts';
import type { Seen } from '../../engine/seen.ts';
import { waits } from '../../engine/waits.ts';
import type { Catalog } from '../catalog.ts';
import { beginPlay, joinTable, myTurn } from '../controls.ts';
import type { Card } from '../kit/card.ts';
import { bold, joined, type Md, md, type Nothing, time } from '../kit/markdown.ts';
import { type Part, telling } from '../kit/parts.ts';
import { waitLines } from './waits.ts';

const awayNote = ({ awayUntil }: Seat): Md | Nothing => awayUntil !== null && md`away until ${time(awayUntil, 'D')}`;

function partyLines(seen: Seen, catalog: Catalog): Md[] {
  const characters = party(seen);
  return players(seen).map((seat) => {
    const character = characters.find(({ seatId }) => seatId === seat.id);
    const who = character ? md`${bold(character.name)} (${seat.name})` : bold(seat.name);
    const standing = character ? catalog.gameView(seen).standing(character, seen) : 'no character yet';
    return md`- ${joined([who, standing, awayNote(seat)], ' · ')}`;
  });
}

/** The campaign at a glance. `seen` is the channel's view for the board itself, and one person's for /status. */
export function boardCard(seen: Seen, catalog: Catalog): Card {
  const { campaign, game } = seen;
  const gm = gmSeat(seen);
  const gathering = campaign.phase === 'gathering';
  const seated = partyLines(seen, catalog);
  const waiting = waitLines(seen.all(waits), seen, catalog);
  return {
    tone: campaign.phase === 'ended' ? 'plain' : 'ask',
    title: md`${campaign.name}`,
    lines: [
      md`-# ${joined([game.title, md`${game.gm}: ${gm.name}`, awayNote(gm)], ' · ')}`,
      campaign.phase === 'ended' && md`This campaign has ended. Read it with \`/campaign export\`.`,
      campaign.phase !== 'ended' && campaign.pausedAt !== null && md`⏸️ **Paused.** No deadline is running.`,
      ...catalog.addenda('board', seen).lines,
      waiting.length > 0 && md`\n**Waiting on**`,
      ...waiting,
      seated.length > 0 && md`\n**At the table**`,
      ...seated,
    ],
    next: gathering && md`\nPress **Join** to play. **My turn** shows what you can do now.`,
    buttons: [
      myTurn.button('My turn', {}, 'primary'),
      joinTable.button('Join', {}, gathering ? 'success' : 'secondary'),
      gathering && beginPlay.button('Begin', {}),
    ],
  };
}

export const boardView: Part = telling(boardPosted, (_, seen, catalog) => boardCard(seen, catalog), { pinned: true });
