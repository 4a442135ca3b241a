import { seats } from '../../engine/seats.ts';
import type { Seen } from '../../engine/seen.ts';
import { capitalised } from '../../engine/text.ts';
import { readableEvents } from '../../play/journal.ts';
import { undone } from '../../play/undo/restoring.ts';
import { moveName, planUndo, takeBack } from '../../play/undo/undo.ts';
import type { Context } from '../context.ts';
import { myTurn } from '../controls.ts';
import type { Card } from '../kit/card.ts';
import { control, id } from '../kit/control.ts';
import { bold, joined, type Md, md, type Nothing, ping, time } from '../kit/markdown.ts';
import { command, on, type Part, telling } from '../kit/parts.ts';
import { linesOf, retell, struckLines } from './retelling.ts';
import { reviveCards } from './revival.ts';

const confirmUndo = control('undo', { entryId: id });

function preview({ seen, person, services, catalog }: Context): Card {
  const { entry, inPublic } = planUndo(services.play, seen, person);
  const events = readableEvents(entry, seen.viewer);
  return {
    tone: 'mixed',
    title: md`Take this back?`,
    lines: [
      md`-# ${capitalised(moveName(entry, seen))} · ${time(entry.at)}`,
      ...events.flatMap((event) => retell(event, seen, catalog)).flatMap(linesOf),
    ],
    next: md`\n-# ${inPublic ? 'The table will be told' : 'Only those who knew of it will be told'}.`,
    buttons: [confirmUndo.button('Undo it', { entryId: entry.id }, 'danger')],
  };
}

async function undo(ctx: Context, { entryId }: { entryId: number }): Promise<void> {
  const { services, person } = ctx;
  const campaignId = ctx.needCampaign().id;
  await ctx.catchUp(campaignId);
  const played = await services.play.commit(() => {
    const { played, plan } = takeBack(services.play, campaignId, { ...ctx.cause(), person }, entryId);
    reviveCards(services, plan, played.after);
    return played;
  });
  await ctx.answer(played);
}

function callBack(seatIds: readonly number[], seen: Seen): Md | Nothing {
  const called = seatIds.map((seatId) => ping(seen.get(seats, seatId)));
  return called.length > 0 && md`${joined(called, ' ')}: the table waits on you again.`;
}

export const undoParts: Part[] = [
  command({
    name: 'undo',
    description: 'Take back a game move, after seeing which',
    help: 'The GM can go back one move after another, a death included. A player can take back their own last move, but never a roll. What was revealed stays revealed.',
    run: (ctx) => ctx.show(preview(ctx)),
  }),
  on(confirmUndo, undo),
  telling(undone, ({ seatId, move, said, waitingIds }, seen, catalog) => ({
    tone: 'mixed',
    lines: [
      md`↩️ ${bold(seen.name(seatId))} took back ${move.seatId === seatId ? move.name : moveName(move, seen)}.`,
      ...struckLines(said, seen, catalog),
    ],
    next: callBack(waitingIds, seen),
    buttons: [myTurn.button('My turn', {}, waitingIds.length > 0 ? 'primary' : 'secondary')],
  })),
];
