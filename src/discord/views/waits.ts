import { characterOf } from '../../engine/characters.ts';
import { extended, fellDue, fellSilent, nudged, stepOf } from '../../engine/deadlines.ts';
import { gmSeat, isPresent, seats } from '../../engine/seats.ts';
import type { Seen } from '../../engine/seen.ts';
import { admission, beginning, narration, stall, turn, turnsLapsed } from '../../engine/spotlight.ts';
import { listed } from '../../engine/text.ts';
import { sameStep, type Wait, waits } from '../../engine/waits.ts';
import type { Catalog } from '../catalog.ts';
import { admit, beginPlay, markAway, myTurn, passTurn, remedy } from '../controls.ts';
import type { Button } from '../kit/card.ts';
import { bold, joined, type Md, md, type Nothing, ping, time } from '../kit/markdown.ts';
import { owing, type Part, telling } from '../kit/parts.ts';
import { callRoll } from '../roll-call.ts';
import { speakAs } from '../voice/say.ts';

export function deadline({ dueAt, overdue }: Wait, { campaign }: Seen): Md | Nothing {
  if (dueAt === null || campaign.pausedAt !== null) return false;
  return overdue ? md`overdue` : md`due ${time(dueAt)}`;
}

/** One line for each thing waited on, with all who owe it by the same time. */
export function waitLines(
  owed: readonly Wait[],
  seen: Seen,
  catalog: Catalog,
  who = (seatIds: number[]): Md => bold(listed(seatIds.map((id) => seen.name(id)))),
): Md[] {
  const groups = new Map<string, { what: Md; seatIds: number[] }>();
  for (const wait of owed) {
    const what = joined([catalog.owing(wait, seen).what, deadline(wait, seen)], ' · ');
    const group = groups.get(what.text) ?? { what, seatIds: [] };
    if (!group.seatIds.includes(wait.seatId)) group.seatIds.push(wait.seatId);
    groups.set(what.text, group);
  }
  return [...groups.values()].map(({ what, seatIds }) => md`- ${who(seatIds)} to ${what}`);
}

export function owedBy(seen: Seen, seatId: number | null): Wait[] {
  return seen.all(waits).filter((wait) => wait.seatId === seatId);
}

/** "Ann has", "Ann and Bo have". */
function whoHas(seatIds: readonly number[], seen: Seen): Md {
  return md`${listed(seatIds.map((id) => seen.name(id)))} ${seatIds.length > 1 ? 'have' : 'has'}`;
}

function lateFor(wait: Wait, seen: Seen): number[] {
  const late = seen.all(waits).filter((other) => other.overdue && sameStep(wait, other));
  return late.map(({ seatId }) => seatId);
}

function awayButtons(late: readonly number[], seen: Seen): Button[] {
  const label = (seatId: number): string => (late.length === 1 ? 'Mark away' : `Mark ${seen.name(seatId)} away`);
  return late
    .filter((seatId) => seatId !== gmSeat(seen).id)
    .map((seatId) => markAway.button(label(seatId), { seatId }));
}

function remedies(waitId: number, wait: Wait | undefined, seen: Seen): (Button | Nothing)[] {
  const step = wait && stepOf(seen, wait);
  return [
    step?.rollFor && remedy.button('Roll for them', { waitId, remedy: 'rollFor' }),
    remedy.button('Extend', { waitId, remedy: 'extend' }, 'primary'),
    // The GM cannot see which step a secret wait is for, and is refused if it cannot be dropped.
    (!wait || step?.drop) && remedy.button('Drop', { waitId, remedy: 'drop' }),
    ...(wait && !step?.drop ? awayButtons(lateFor(wait, seen), seen) : []),
  ];
}

export function admissionButtons(seatId: number): Button[] {
  return [admit.button('Admit', { seatId, admit: true }, 'success'), admit.button('Decline', { seatId, admit: false })];
}

function callGm(seen: Seen, notify: boolean): Md {
  const seat = gmSeat(seen);
  return notify ? ping(seat) : bold(seat.name);
}

const passButton = passTurn.button('Pass', {});
export const turnButtons: readonly Button[] = [speakAs('Write a post', 0), passButton];

export const waitViews: Part[] = [
  owing(beginning, () => ({
    what: md`begin, once everyone has joined`,
    buttons: [beginPlay.button('Begin', {}, 'success')],
  })),
  owing(admission, ({ subject }, seen) => ({
    what: md`admit ${seen.name(subject)}, or not`,
    buttons: admissionButtons(subject),
  })),
  owing(narration, (_, seen, catalog) => ({
    what: md`say what happens next`,
    brief: () => [catalog.gameView(seen).callingRolls],
    buttons: turnButtons,
  })),
  owing(turn, ({ seatId }, seen) => {
    const voiceless = seatId !== gmSeat(seen).id && characterOf(seen, seatId)?.fate !== 'active';
    return { what: md`post, or pass`, buttons: voiceless ? [passButton] : turnButtons };
  }),
  owing(stall, ({ subject }, seen, catalog) => {
    const wait = seen.find(waits, subject);
    const late = wait
      ? md`${whoHas(lateFor(wait, seen), seen)} yet to ${catalog.owing(wait, seen).what}`
      : 'a private step';
    return { what: md`decide what now (${late})`, buttons: remedies(subject, wait, seen) };
  }),

  // Worded when it is sent, so that nobody is nudged for what they have done since, or in their quiet hours.
  telling(
    nudged,
    ({ nudges }, seen, catalog) => {
      const wanted = nudges.filter(
        ({ seatId, before }) => isPresent(seen.get(seats, seatId)) && seen.now < (before ?? Infinity),
      );
      const owed = wanted.flatMap(({ seatId }) => owedBy(seen, seatId));
      const lines = waitLines(owed, seen, catalog, (seatIds) =>
        joined(
          seatIds.map((id) => ping(seen.get(seats, id))),
          ' ',
        ),
      );
      const running = seen.campaign.pausedAt === null;
      return (
        running &&
        lines.length > 0 && {
          tone: 'ask',
          title: md`The table is waiting`,
          lines,
          buttons: [myTurn.button('My turn', {}, 'primary')],
        }
      );
    },
    { courier: callRoll },
  ),
  telling(fellDue, ({ waitIds, ping }, seen, catalog) => {
    const overdue = seen.all(waits).filter(({ step, subject }) => step === stall.name && waitIds.includes(subject));
    return overdue.map(({ subject }, index) => {
      const wait = seen.find(waits, subject);
      return {
        tone: 'mixed',
        lines: [
          wait
            ? md`⏳ ${whoHas(lateFor(wait, seen), seen)} yet to ${catalog.owing(wait, seen).what}.`
            : md`⏳ A private step is overdue.`,
        ],
        next: index === 0 && md`${callGm(seen, ping)}, time is up. What now?`,
        buttons: remedies(subject, wait, seen),
      };
    });
  }),
  telling(fellSilent, ({ seatId, ping }, seen) => ({
    tone: 'mixed',
    lines: [md`${bold(seen.name(seatId))} has not answered two nudges, so I have stopped sending them.`],
    next: md`${callGm(seen, ping)}, if you mark them away, group steps will not wait for them.`,
    buttons: [markAway.button('Mark away', { seatId })],
  })),
  telling(extended, ({ seatIds, dueAt }, seen) => ({
    lines: [md`${whoHas(seatIds, seen)} more time${dueAt !== null && md`, until ${time(dueAt, 'f')}`}.`],
  })),
  telling(turnsLapsed, ({ seatIds }, seen) => {
    // Named without a ping, since a deadline can fall in their quiet hours.
    const called = gmSeat(seen).spotlight === 'drifted';
    return {
      lines: [md`Time is up, so the spotlight moves on from ${bold(listed(seatIds.map((id) => seen.name(id))))}.`],
      next: called && md`Over to ${callGm(seen, false)}.`,
      buttons: [called && myTurn.button('My turn', {}, 'primary')],
    };
  }),
];
