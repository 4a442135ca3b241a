import { party } from '../../engine/characters.ts';
import {
  answerKnock,
  gmVanished,
  handedOver,
  handOver,
  join,
  joined,
  knocked,
  leave,
  parted,
  remove,
} from '../../engine/seating.ts';
import { gmSeat, players, seats } from '../../engine/seats.ts';
import type { Seen } from '../../engine/seen.ts';
import type { Context } from '../context.ts';
import { admit, joinTable, myTurn, showRecap } from '../controls.ts';
import { bold, md, ping } from '../kit/markdown.ts';
import { member, named } from '../kit/options.ts';
import { command, on, type Part, telling } from '../kit/parts.ts';
import { admissionButtons } from '../views/waits.ts';
import { howToPlay } from './help.ts';
import { knockingCard, owedCards } from './status.ts';

/** Players by their own name and their character's, since the GM may think of either. */
export function playersByName(seen: Seen): { name: string; seatId: number }[] {
  const characters = party(seen);
  return players(seen).map(({ id, name }) => {
    const character = characters.find(({ seatId }) => seatId === id);
    const twin = players(seen).some((other) => other.id < id && other.name === name) ? ` ${id}` : '';
    return { seatId: id, name: character ? `${character.name} (${name})` : `${name}${twin}` };
  });
}

function joinAndWelcome(ctx: Context): Promise<void> {
  return ctx.play(join, undefined, (seen) => {
    const { lines } = ctx.catalog.addenda('joining', seen);
    const privacy = md`-# I send you a direct message only for a secret, such as a whisper. Nudges come in the channel.`;
    const goodToKnow = { title: md`At this table`, lines: [...lines, privacy], buttons: [howToPlay(ctx)] };
    const first = seen.seat?.standing === 'seated' ? owedCards(seen, ctx.catalog) : [knockingCard(seen)];
    return [...first, goodToKnow];
  });
}

const PARTINGS = {
  left: 'has left the table',
  removed: 'is no longer at the table',
  vanished: 'has left the server, and so the table',
  declined: 'was not admitted this time',
};

export const seatingParts: Part[] = [
  command({
    name: 'campaign join',
    description: 'Take a seat as a player',
    help: 'Once play has begun, the GM is asked first. If you played here before, your character comes back with you.',
    run: joinAndWelcome,
  }),
  on(joinTable, joinAndWelcome),
  on(admit, (ctx, answer) => ctx.play(answerKnock, answer)),
  telling(joined, ({ seatId, late }, seen) => ({
    tone: 'good',
    lines: [md`${bold(seen.name(seatId))} joins the table.`],
    next: late && md`${ping(seen.get(seats, seatId))}, catch up, then press **My turn**.`,
    buttons: late ? [showRecap.button('The story so far', {}, 'primary'), myTurn.button('My turn', {})] : [],
  })),
  telling(knocked, ({ seatId }, seen) => ({
    tone: 'ask',
    lines: [md`${ping(gmSeat(seen))}, ${bold(seen.name(seatId))} asks to join.`],
    buttons: admissionButtons(seatId),
  })),

  command({
    name: 'campaign leave',
    description: 'Give up your seat',
    help: 'Your character is set aside, and returns if you join again. For a short absence, use /away.',
    run: (ctx) => ctx.play(leave, undefined),
  }),
  command({
    name: 'campaign remove',
    description: 'GM: remove a player',
    options: { who: named('Which player', playersByName) },
    run: (ctx, { who }) => ctx.play(remove, who.seatId),
  }),
  telling(parted, ({ seatId, how }, seen) => ({ lines: [md`${bold(seen.name(seatId))} ${PARTINGS[how]}.`] })),

  command({
    name: 'campaign hand-over',
    description: 'GM: let someone else run the campaign',
    help: 'You stay on as a player. If the GM is gone, a member with Manage Channels can force it; the new GM then gets no earlier whisper, private roll, theory or note.',
    options: { to: member('Who runs it from now on') },
    run: (ctx, { to }) => ctx.play(handOver, to),
  }),
  telling(gmVanished, ({ seatId }, seen) => ({
    tone: 'mixed',
    lines: [md`The ${seen.game.gm}, ${bold(seen.name(seatId))}, has left the server.`],
    next: md`A member with Manage Channels can name another with \`/campaign hand-over\`.`,
  })),
  telling(handedOver, ({ from, to, forced, byModerator }, seen) => ({
    lines: [
      md`${bold(seen.name(to))} takes over from ${bold(seen.name(from))} as ${seen.game.gm}.`,
      forced && md`${byModerator ? 'A moderator made the change, so no' : 'No'} earlier secrets pass on.`,
    ],
    next: md`${ping(seen.get(seats, to))}, the table is yours.`,
    buttons: [myTurn.button('My turn', {}, 'primary'), showRecap.button('The story so far', {})],
  })),
];
