import { characters } from '../../engine/characters.ts';
import { players } from '../../engine/seats.ts';
import type { Seen } from '../../engine/seen.ts';
import { listed } from '../../engine/text.ts';
import { crew } from '../../games/after-the-end/crew.ts';
import {
  confirmingDeath,
  decideDeath,
  died,
  dyingFrom,
  type Harm,
  harmDirectly,
  harmed,
  MAX_MARKS_AT_ONCE,
  mend,
  mended,
  type Target,
} from '../../games/after-the-end/harm.ts';
import { type StationName, stations } from '../../games/after-the-end/ship.ts';
import { createCharacter, myTurn, showSheet } from '../controls.ts';
import type { Button } from '../kit/card.ts';
import { control, id, yesOrNo } from '../kit/control.ts';
import { bold, joined, type Md, md, ping } from '../kit/markdown.ts';
import { flag, integer, named, type Option, optional } from '../kit/options.ts';
import { command, group, on, owing, type Part, telling } from '../kit/parts.ts';
import { crewOrEveryone } from './conflict.ts';
import { vacancy } from './posts.ts';
import { injuriesText } from './sheet.ts';
import { targetName } from './wording.ts';

const judgeDeath = control('judge-death', { characterId: id, confirm: yesOrNo });

const tracked = { elsewhere: 'The MC marks a character with /track.' };
const marks = (description: string): Option<number | undefined> => optional(integer(description, 1, MAX_MARKS_AT_ONCE));

export const deathButtons = (characterId: number): Button[] => [
  judgeDeath.button('Confirm death', { characterId, confirm: true }, 'danger'),
  judgeDeath.button('Spare them', { characterId, confirm: false }),
];

export function harmLine({ target, severity, marks }: Harm, drawn: boolean, seen: Seen): Md {
  const name = md`${bold(targetName(target, seen))}${drawn && ', drawn by lot,'}`;
  if (typeof target === 'string') {
    return severity === 'grave'
      ? md`🛑 ${name} fails, and cannot be rolled until it is restored.`
      : md`🔧 ${name} is damaged: −${marks} on its rolls until repaired.`;
  }
  return severity === 'grave' ? md`💀 ${name} is dying.` : md`🩹 ${name} is hurt, and has ${injuriesText(marks)}.`;
}

function mendLine({ target, marks, saved }: { target: Target; marks: number; saved: boolean }, seen: Seen): Md {
  const partly = marks > 0 ? 'partly ' : '';
  const [what, left] =
    typeof target === 'string'
      ? [saved ? 'is restored' : `is ${partly}repaired`, `${marks || 'no'} damage`]
      : [saved ? 'will live' : `is ${partly}healed`, marks > 0 ? injuriesText(marks) : 'no injury'];
  return md`${bold(targetName(target, seen))} ${what}, with ${left} left.`;
}

function stationsOrAll(seen: Seen): { name: string; names: StationName[] }[] {
  const names = stations(seen).map(({ name }) => name);
  return [...names.map((name) => ({ name, names: [name] })), { name: 'All', names }];
}

export const harmParts: Part[] = [
  group('crew', 'EM: harm or heal the crew'),
  command({
    ...tracked,
    name: 'crew harm',
    description: 'EM: injure or kill a character, with no roll',
    options: {
      who: named('Which character', crew),
      injuries: marks('How many; one if left out'),
      fatal: optional(flag('Kill them instead. You are asked to confirm it')),
    },
    run: (ctx, { who, injuries = 1, fatal = false }) =>
      ctx.play(harmDirectly, { target: who.id, marks: injuries, grave: fatal }),
  }),
  command({
    ...tracked,
    name: 'crew heal',
    description: 'EM: heal injuries, and spare anyone who is dying',
    options: { who: named('A character, or Everyone', crewOrEveryone), injuries: marks('How many; all if left out') },
    run: (ctx, { who, injuries }) =>
      ctx.play(mend, {
        targets: who.id === 'everyone' ? crew(ctx.seen).map(({ id }) => id) : [who.id],
        marks: injuries,
      }),
  }),
  command({
    name: 'ship damage',
    description: 'EM: damage a station or make it fail, with no roll',
    options: {
      station: named('Which station', stations),
      amount: marks('How much; one if left out'),
      fail: optional(flag('Make it fail instead')),
    },
    run: (ctx, { station, amount = 1, fail = false }) =>
      ctx.play(harmDirectly, { target: station.name, marks: amount, grave: fail }),
  }),
  command({
    name: 'ship repair',
    description: 'EM: repair a station, and restore it if it has failed',
    options: { station: named('A station, or All', stationsOrAll), amount: marks('How much damage; all if left out') },
    run: (ctx, { station, amount }) => ctx.play(mend, { targets: station.names, marks: amount }),
  }),
  telling(harmed, ({ harm, drawn }, seen) => {
    const dyingId = dyingFrom(harm);
    const cure = typeof harm.target === 'number' ? md`\`/crew heal\`` : md`\`/ship repair\``;
    return {
      tone: 'bad',
      lines: [harmLine(harm, drawn, seen)],
      next: dyingId ? md`The death is final once the EM confirms it.` : md`-# It lasts until the EM uses ${cure}.`,
      buttons: dyingId ? deathButtons(dyingId) : [myTurn.button('My turn', {})],
    };
  }),
  telling(mended, ({ mends }, seen) => ({
    tone: 'good',
    lines: mends.map((each) => mendLine(each, seen)),
    buttons: [myTurn.button('My turn', {})],
  })),

  on(judgeDeath, (ctx, answer) => ctx.play(decideDeath, answer)),
  owing(confirmingDeath, ({ subject }, seen) => ({
    what: md`confirm ${seen.name(subject)}’s death, or spare them`,
    buttons: deathButtons(subject),
  })),
  telling(died, ({ characterId, vacated }, seen) => {
    const bereft = players(seen).find(({ id }) => id === seen.find(characters, characterId)?.seatId);
    const { next, buttons = [] } = vacancy(vacated, seen);
    const prompts = [
      next,
      bereft && md`${ping(bereft)} Make another character when you are ready.`,
      crew(seen).length === 0 &&
        md`Nobody is left alive. A new crew can find the ship, or the EM can use \`/campaign end\`.`,
    ];
    return {
      tone: 'bad',
      title: md`${seen.name(characterId)} is dead`,
      lines: [vacated.length > 0 && md`That leaves ${listed(vacated)} vacant.`],
      next: joined(prompts, '\n'),
      buttons: [
        ...buttons,
        createCharacter.button('Make a character', {}),
        showSheet.button('Their sheet', { characterId }),
      ],
    };
  }),
];
