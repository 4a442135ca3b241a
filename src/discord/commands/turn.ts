import { everyone, gmSeat, isPresent, players, seated, seats } from '../../engine/seats.ts';
import type { Seen } from '../../engine/seen.ts';
import { checkBegun } from '../../engine/spotlight.ts';
import { handedOn, handSpotlight, keepTurn, pass, passed } from '../../engine/turns.ts';
import { myTurn, passTurn, stillMyTurn } from '../controls.ts';
import type { Card } from '../kit/card.ts';
import { control, id, readArg } from '../kit/control.ts';
import { bold, joined, md, ping } from '../kit/markdown.ts';
import { named, optional } from '../kit/options.ts';
import { command, on, type Part, telling } from '../kit/parts.ts';
import { turnButtons } from '../views/waits.ts';
import { playersByName } from './seating.ts';

const chooseTurn = control('turn', {});

function recipients(seen: Seen): { name: string; seatIds: number[] }[] {
  const present = players(seen).filter(isPresent);
  return [
    { name: 'Everyone', seatIds: present.map(({ id }) => id) },
    { name: `The ${seen.game.gm} (GM)`, seatIds: [gmSeat(seen).id] },
    ...playersByName(seen).map(({ name, seatId }) => ({ name, seatIds: [seatId] })),
  ];
}

function chooser(seen: Seen): Card {
  const choices = recipients(seen).map(({ name, seatIds }, index) => ({
    label: name,
    value: String(index === 0 ? 0 : seatIds[0]),
  }));
  return {
    tone: 'ask',
    lines: [md`Who should post next? Pick one or several.`],
    selects: [chooseTurn.select({}, { placeholder: 'Hand the spotlight to…', choices, max: choices.length })],
  };
}

export const turnParts: Part[] = [
  command({
    name: 'turn',
    description: 'Hand the spotlight to one player, several, everyone or the GM',
    help: 'A post or a Pass ends a turn. When no one is left to wait on, the spotlight moves by itself: to everyone after the GM, and otherwise to the GM.',
    options: { who: optional(named('Who posts next; leave it out to pick several', recipients)) },
    run(ctx, { who }) {
      seated(ctx.seen);
      checkBegun(ctx.seen);
      return who ? ctx.play(handSpotlight, who.seatIds) : ctx.show(chooser(ctx.seen));
    },
  }),
  on(chooseTurn, (ctx, _, picked) => {
    const ids = picked.map((value) => readArg(id, value));
    return ctx.play(handSpotlight, ids.includes(0) ? [...ids, ...players(ctx.seen).map((seat) => seat.id)] : ids);
  }),
  telling(handedOn, ({ from, to }, seen) => ({
    tone: 'ask',
    lines: [
      md`${bold(seen.name(from))} hands the spotlight to ${joined(to.map((seatId) => ping(seen.get(seats, seatId))))}.`,
    ],
    next: md`-# A plain message counts as your post too.`,
    buttons: turnButtons,
  })),

  on(passTurn, (ctx) => ctx.play(pass, undefined)),
  telling(passed, ({ seatId }, seen) => {
    // A pass leaves no post to draw the eye, so whoever it brings into the spotlight is called.
    const { role } = seen.get(seats, seatId);
    const called = everyone(seen).filter((seat) => seat.spotlight === 'drifted' && seat.role !== role);
    return {
      lines: [md`${bold(seen.name(seatId))} passes.`],
      next: called.length > 0 && md`Over to ${joined(called.map(ping))}.`,
      buttons: [called.length > 0 && myTurn.button('My turn', {}, 'primary')],
    };
  }),
  on(stillMyTurn, (ctx) =>
    ctx.play(keepTurn, undefined, () => ({
      tone: 'ask',
      lines: [md`The table waits for your next post.`],
      buttons: turnButtons,
    })),
  ),
];
