import { Refusal } from '../../engine/refusal.ts';
import { tidyPassage } from '../../engine/text.ts';
import { errorCode } from '../../store/files.ts';
import type { Button, Card } from '../kit/card.ts';
import { md, quote } from '../kit/markdown.ts';

/** Shorter text is quicker to type again than to copy. */
const WORTH_KEEPING = 80;

export function isDiskFault(error: unknown): boolean {
  return /^SQLITE_(FULL|READONLY|IOERR|CANTOPEN)/.test(errorCode(error));
}

/** `report` logs a fault and gives its reference, which is all that a player is shown of it. */
export function refusalOf(error: unknown, report: () => string): Refusal {
  if (error instanceof Refusal) return error;
  if (isDiskFault(error)) {
    const instead = `Nothing has changed. Tell whoever hosts the bot (reference ${report()}), then try again.`;
    return new Refusal('I could not save that: my disk is full or cannot be written to.', instead);
  }
  const instead = `See /status for where things stand. Whoever hosts the bot can look up reference ${report()}.`;
  return new Refusal('Something went wrong on my side.', instead);
}

export function refusalCard({ why, instead }: Refusal, typed: readonly string[], fix: Button | undefined): Card {
  const kept = typed.map(tidyPassage).filter(({ length }) => length >= WORTH_KEEPING);
  return {
    tone: 'mixed',
    lines: [md`**${why}**`, instead && md`${instead}`, kept.length > 0 && md`-# What you wrote`, ...kept.map(quote)],
    buttons: [fix],
  };
}
