import { HOUR } from '../../engine/campaign.ts';
import { cameBack, setAway, wentAway } from '../../engine/seating.ts';
import { gm, seated, seats } from '../../engine/seats.ts';
import type { Seen } from '../../engine/seen.ts';
import { fold } from '../../engine/text.ts';
import { preferencesOf } from '../../play/people.ts';
import type { Catalog } from '../catalog.ts';
import type { Context } from '../context.ts';
import { comeBack, markAway, myTurn, showRecap } from '../controls.ts';
import type { Card } from '../kit/card.ts';
import { control, id } from '../kit/control.ts';
import { bold, md, time } from '../kit/markdown.ts';
import { named, optional, text } from '../kit/options.ts';
import { command, on, type Part, telling } from '../kit/parts.ts';
import { playersByName } from './seating.ts';

const awayFor = control('away-for', { seatId: id, days: id });

const SPELLS = { '3 days': 3, 'A week': 7, 'Two weeks': 14, 'A month': 30 };

function howLong(seen: Seen, seatId: number): Card {
  const own = seatId === seated(seen).id;
  if (!own) gm(seen, 'mark someone else away');
  return {
    tone: 'ask',
    lines: [
      md`How long will ${own ? 'you' : bold(seen.name(seatId))} be away?`,
      md`-# Or type any date: \`/away until: 3 March\`${!own && md`, with their name as \`who\``}`,
    ],
    buttons: Object.entries(SPELLS).map(([label, days]) => awayFor.button(label, { seatId, days })),
  };
}

/** For the person who is away: what was understood, and what they can leave in place. */
function absence(seen: Seen, catalog: Catalog): Card | undefined {
  const until = seen.seat?.awayUntil;
  if (!until) return undefined;
  const { lines, buttons } = catalog.addenda('away', seen);
  return {
    title: md`Away until ${time(until, 'f')}`,
    lines: [md`You get no nudges, and group steps go on without you.`, ...lines],
    buttons: [...buttons, comeBack.button('I’m back', {}, 'success')],
  };
}

function goAway(ctx: Context, seatId: number | undefined, until: number | null): Promise<void> {
  return ctx.play(
    setAway,
    { seatId, until },
    (seen) => (seatId ?? seen.seat?.id) === seen.seat?.id && absence(seen, ctx.catalog),
  );
}

export const awayParts: Part[] = [
  command({
    name: 'away',
    description: 'Say that you will be away, so that the table does not wait for you',
    help: 'Give a length or a date, such as “5 days”, “Monday” or “3 March”, or “back” to return early. Dates use the time zone from /me.',
    options: {
      until: optional(text('How long, or until when; or “back”', { max: 60 })),
      who: optional(named('GM: mark this player away instead', playersByName)),
    },
    async run(ctx, { until, who }) {
      const own = seated(ctx.seen);
      if (until === undefined)
        return ctx.show((!who && absence(ctx.seen, ctx.catalog)) || howLong(ctx.seen, who?.seatId ?? own.id));
      if (/^(i'?m |i am )?(back|off|no|now|here)[.!]?$/.test(fold(until))) return goAway(ctx, who?.seatId, null);
      const { store, play } = ctx.services;
      const { readMoment } = await import('../../play/when.ts');
      return goAway(
        ctx,
        who?.seatId,
        readMoment(until, play.clock(), preferencesOf(store, ctx.person.userId).timeZone),
      );
    },
  }),
  on(markAway, (ctx, { seatId }) => ctx.show(howLong(ctx.seen, seatId), { keep: true })),
  on(awayFor, (ctx, { seatId, days }) => goAway(ctx, seatId, ctx.seen.now + days * 24 * HOUR)),
  on(comeBack, (ctx) => goAway(ctx, undefined, null)),
  telling(wentAway, ({ seatId, until }, seen) => ({
    lines: [md`${bold(seen.name(seatId))} is away until ${time(until, 'f')}.`],
  })),
  telling(cameBack, ({ seatId }, seen) => ({
    tone: 'good',
    lines: [md`${bold(seen.get(seats, seatId).name)} is back.`],
    buttons: [showRecap.button('Recap', {}), myTurn.button('My turn', {})],
  })),
];
