import type { Seen } from '../../engine/seen.ts';
import { capitalised, signed } from '../../engine/text.ts';
import type { Outcome } from '../../games/after-the-end/chart.ts';
import type { Heading } from '../../games/after-the-end/conflict.ts';
import { CONFLICT_TYPES, crew, type Numbers, QUESTIONS, type Question } from '../../games/after-the-end/crew.ts';
import type { Target } from '../../games/after-the-end/harm.ts';
import type { Choice } from '../kit/card.ts';
import { joined, type Md, md, ping } from '../kit/markdown.ts';

export const OUTCOMES: Record<Outcome, string> = {
  'no-and': 'NO, and…',
  no: 'NO',
  'yes-but': 'YES, but…',
  yes: 'YES',
  'yes-and': 'YES, and…',
};

export const TOPICS: Record<Question, string> = {
  work: 'what they did before',
  loss: 'whom they lost',
  drive: 'what keeps them going',
  theory: 'what the End was',
};

export const TYPE_LABELS = { mind: 'MIND', body: 'BODY', spirit: 'SPIRIT' } as const;

export function choicesOf(values: readonly string[]): Choice[] {
  return values.map((value) => ({ value, label: capitalised(value) }));
}

export function crewChoices(members: readonly { id: number; name: string }[]): Choice[] {
  return members.map(({ id, name }) => ({ value: String(id), label: name }));
}

/** "MIND +1 · BODY +0 · SPIRIT −1". */
export function ratingsText(numbers: Numbers): string {
  return CONFLICT_TYPES.map((type) => `${TYPE_LABELS[type]} ${signed(numbers[type])}`).join(' · ');
}

/** "Work 4 · Loss 2 · Drive 3 · Theory 1". */
export function answersText(numbers: Pick<Numbers, Question>): string {
  return QUESTIONS.map((question) => `${capitalised(question)} ${numbers[question]}`).join(' · ');
}

/** "BODY conflict at Helm". */
export function conflictName({ kind, type, post }: Heading): string {
  return `${TYPE_LABELS[type]} conflict${{ individual: '', station: ` at ${post}`, ship: ' for the ship' }[kind]}`;
}

export function targetName(target: Target, seen: Seen): string {
  return typeof target === 'number' ? seen.name(target) : target;
}

/** Notifies the players of those of these characters who are still in the crew. */
export function pingPlayers(characterIds: readonly number[], seen: Seen): Md {
  const called = crew(seen).filter(({ id }) => characterIds.includes(id));
  return joined(
    called.map(({ seat }) => ping(seat)),
    ' ',
  );
}

export function adjustmentLine(adjustment: number, reason: string): Md {
  return md`Adjustment **${signed(adjustment)}**${reason && md`: “${reason}”`}`;
}
