import { changeSettings, HOUR, paceSet, pause, paused, resume, resumed } from '../../engine/campaign.ts';
import { unstall } from '../../engine/deadlines.ts';
import { refuse } from '../../engine/refusal.ts';
import type { Seen } from '../../engine/seen.ts';
import { counted, fold, matching } from '../../engine/text.ts';
import type { Catalog } from '../catalog.ts';
import { myTurn, remedy, resumePlay } from '../controls.ts';
import type { Card } from '../kit/card.ts';
import { type Md, md } from '../kit/markdown.ts';
import { optional, text } from '../kit/options.ts';
import { command, on, type Part, telling } from '../kit/parts.ts';
import { MAX_TITLE } from './campaign.ts';

const USUAL_PACES = ['12 hours', '1 day', '2 days', '3 days', '1 week', 'off'].map((name) => ({ name }));

function spell(length: number): string {
  const hours = Math.round((length / HOUR) * 100) / 100;
  return hours >= 72 && hours % 24 === 0 ? counted(hours / 24, 'day') : counted(hours, 'hour');
}

function paceLine(pace: number | null): Md {
  if (pace === null) return md`**Pace: off.** There are no deadlines and no nudges.`;
  return md`**Pace: ${spell(pace)}** for each step, with a nudge after ${spell(pace * 0.75)}.`;
}

function settingsCard(seen: Seen, catalog: Catalog): Card {
  const { lines, buttons } = catalog.addenda('settings', seen);
  return {
    title: md`Settings of ${seen.campaign.name}`,
    lines: [paceLine(seen.campaign.pace), ...lines],
    next: md`-# The ${seen.game.gm} changes pace and name with this command’s options.`,
    buttons,
  };
}

async function readPace(typed: string, now: number): Promise<number | null> {
  if (['off', 'none', 'never'].includes(fold(typed))) return null;
  const { readDuration } = await import('../../play/when.ts');
  return (
    readDuration(typed, now) ??
    refuse(`I cannot read “${typed}” as a length of time.`, 'Try “36 hours”, “3 days” or “off”.')
  );
}

export const paceParts: Part[] = [
  command({
    name: 'campaign settings',
    description: 'See the settings; as GM, change the pace or the name',
    help: 'The pace is how long any step may take: 48 hours unless changed, from an hour to two weeks, or off. Changing it restarts the deadlines.',
    options: {
      pace: optional(
        text('Time for each step, such as “2 days”, or “off”', { max: 40 }, (_, typed) => [
          ...matching(USUAL_PACES, typed).map(({ name }) => name),
          typed.trim(),
        ]),
      ),
      name: optional(text('A new name for the campaign', { max: MAX_TITLE })),
    },
    async run(ctx, { pace, name }) {
      const card = (seen: Seen): Card => settingsCard(seen, ctx.catalog);
      if (!pace && !name) return ctx.show(card(ctx.seen));
      return ctx.play(
        changeSettings,
        { name, pace: pace === undefined ? pace : await readPace(pace, ctx.seen.now) },
        card,
      );
    },
  }),
  telling(paceSet, ({ pace }) => ({ lines: [paceLine(pace)] })),

  command({
    name: 'campaign pause',
    description: 'GM: stop all deadlines and nudges',
    help: 'People can still play. On /campaign resume, each deadline has the time that it had left.',
    run: (ctx) => ctx.play(pause, undefined),
  }),
  telling(paused, () => ({
    lines: [md`⏸️ **Paused.** No deadline runs and nobody is nudged.`],
    buttons: [resumePlay.button('Resume', {})],
  })),
  command({
    name: 'campaign resume',
    description: 'GM: start the clocks again',
    run: (ctx) => ctx.play(resume, undefined),
  }),
  on(resumePlay, (ctx) => ctx.play(resume, undefined)),
  telling(resumed, () => ({
    tone: 'good',
    lines: [md`▶️ **The clocks are running again.**`],
    buttons: [myTurn.button('My turn', {}, 'primary')],
  })),

  on(remedy, (ctx, choice) => ctx.play(unstall, choice)),
];
