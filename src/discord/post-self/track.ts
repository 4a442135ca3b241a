import { party } from '../../engine/characters.ts';
import type { Seen } from '../../engine/seen.ts';
import { matching, signed } from '../../engine/text.ts';
import {
  COUNTER_NAMES,
  type Counter,
  count,
  counterChanged,
  countPoints,
  MAX_COUNT,
  MAX_POINTS_NAME,
  type Mark,
  marked,
  pointsChanged,
  purses,
  setMark,
} from '../../games/post-self/counters.ts';
import { statsUnlocked, unlockStats } from '../../games/post-self/creation.ts';
import { MOVE_PRICE } from '../../games/post-self/player-moves.ts';
import { sanityOf, sheets } from '../../games/post-self/sheets.ts';
import type { Cards } from '../kit/card.ts';
import { bold, md } from '../kit/markdown.ts';
import { choice, flag, integer, optional, text } from '../kit/options.ts';
import { command, group, on, type Part, telling } from '../kit/parts.ts';
import { editMove, editSpread, markSheet, unlock } from './controls.ts';
import { callPlayer, nameIn, partyMember } from './wording.ts';

const elsewhere = 'The EM has /crew harm and /crew heal.';

const NEWS: Record<Mark, [off: string, on: string]> = {
  forward: ['no longer carries +1 forward', 'carries +1 forward to the next test'],
  overflowing: ['is no longer overflowing', 'is overflowing with memory'],
  takenOut: ['is back, and can roll again', 'is taken out, and cannot roll'],
};

/** Sanity 0 does nothing by itself. */
export function sanityAdvice(seen: Seen, characterId: number): Cards {
  const sheet = seen.get(sheets, characterId);
  if (sanityOf(sheet).now > 0 || sheet.takenOut) return false;
  return {
    tone: 'secret',
    lines: [md`${bold(seen.name(characterId))} is at 0 Sanity. You may want to set a mark.`],
    buttons: [
      !sheet.overflowing && markSheet.button('Overflowing', { characterId, mark: 'overflowing' }),
      markSheet.button('Taken out', { characterId, mark: 'takenOut' }, 'danger'),
    ],
  };
}

const change = integer('How much to add; below 0 to take or spend', -MAX_COUNT, MAX_COUNT);
const who = optional(partyMember('Whose; a player’s own if left out'));
const clear = optional(flag('Take it off instead'));

function counterCommand(counter: Counter, description: string): Part {
  return command({
    name: `track ${counter}`,
    description,
    elsewhere,
    options: { change, who },
    run: (ctx, { change, who }) =>
      ctx.play(count, { counter, change, characterId: who?.id }, (seen) => {
        return counter === 'sanity' && who && sanityAdvice(seen, who.id);
      }),
  });
}

export const trackParts: Part[] = [
  group('track', 'Counters, marks and player moves, for tables that want them'),
  counterCommand('sanity', 'MC: take Sanity or give it back'),
  counterCommand('reputation', 'Award reputation as MC, or spend your own'),
  counterCommand('xp', `MC: award XP; ${MOVE_PRICE} buys a new move`),
  telling(counterChanged, ({ characterId, counter, change, now }, seen) => ({
    tone: change > 0 ? 'good' : 'mixed',
    lines: [md`${bold(seen.name(characterId))}: ${signed(change)} ${COUNTER_NAMES[counter]}, now **${now}**.`],
    buttons: [counter === 'xp' && now >= MOVE_PRICE && editMove.button('New move', { moveId: 0 })],
  })),

  command({
    name: 'track points',
    description: 'Award points of any name as MC, or spend your own',
    elsewhere,
    options: {
      name: text('What they are called, such as Favours', { max: MAX_POINTS_NAME }, ({ seen }, typed) => {
        const holders = party(seen).filter(({ seatId }) => seen.viewer.gm || seatId === seen.viewer.seatId);
        const held = seen.all(purses).filter(({ characterId }) => holders.some(({ id }) => id === characterId));
        const kinds = held.map(({ nameId }) => ({ name: seen.prose(nameId) }));
        return matching(kinds, typed).map(({ name }) => name);
      }),
      change,
      who,
    },
    run: (ctx, { name, change, who }) => ctx.play(countPoints, { name, change, characterId: who?.id }),
  }),
  telling(pointsChanged, ({ characterId, nameId, change, now }, seen) => ({
    tone: change > 0 ? 'good' : 'plain',
    lines: [md`${bold(seen.name(characterId))}: ${signed(change)} ${nameIn(seen, nameId)}, now **${now}**.`],
  })),

  command({
    name: 'track forward',
    description: 'MC: award +1 on a character’s next test',
    help: 'It does not stack, and waits for a test made in the open.',
    elsewhere,
    options: { who: partyMember('Who gets it'), clear },
    run: (ctx, { who, clear }) => ctx.play(setMark, { characterId: who.id, mark: 'forward', on: !clear }),
  }),
  command({
    name: 'track mark',
    description: 'MC: mark a character as overflowing or taken out, or clear the mark',
    elsewhere,
    options: {
      who: partyMember('Whom to mark'),
      mark: choice('Which mark', { overflowing: 'Overflowing', 'taken-out': 'Taken out' }),
      clear,
    },
    run: (ctx, { who, mark, clear }) =>
      ctx.play(setMark, { characterId: who.id, mark: mark === 'taken-out' ? 'takenOut' : mark, on: !clear }),
  }),
  on(markSheet, (ctx, args) => ctx.play(setMark, { ...args, on: true })),
  telling(marked, ({ characterId, mark, on }, seen) => ({
    tone: on === (mark === 'forward') ? 'good' : 'mixed',
    lines: [md`${bold(seen.name(characterId))} ${NEWS[mark][on ? 1 : 0]}.`],
  })),

  command({
    name: 'track unlock',
    description: 'MC: let a player change their stats until their next roll',
    options: { who: partyMember('Whose stats') },
    run: (ctx, { who }) => ctx.play(unlockStats, who.id),
  }),
  on(unlock, (ctx, { characterId }) => ctx.play(unlockStats, characterId)),
  telling(statsUnlocked, ({ characterId }, seen) => ({
    lines: [md`${bold(seen.name(characterId))}’s stats are unlocked.`],
    next: md`-# ${callPlayer(seen, characterId)}, they lock again at your next roll.`,
    buttons: [editSpread.button('Stats', {}, 'primary')],
  })),
];
