import { refuse } from '../../engine/refusal.ts';
import { fold } from '../../engine/text.ts';
import { type Preferences, preferencesOf, savePreferences } from '../../play/people.ts';
import { downloadMyData, eraseMyData } from '../controls.ts';
import type { Card } from '../kit/card.ts';
import { md } from '../kit/markdown.ts';
import { flag, optional, text } from '../kit/options.ts';
import { command, type Part } from '../kit/parts.ts';

const clockFace = (minutes: number): string => new Date(minutes * 60_000).toISOString().slice(11, 16);

function preferencesCard({ timeZone, quietFrom, quietTo, nudgeByDm }: Preferences): Card {
  const quiet = quietFrom !== null && quietTo !== null && `${clockFace(quietFrom)} to ${clockFace(quietTo)}`;
  return {
    title: md`Your settings`,
    lines: [
      md`**Time zone:** ${timeZone ?? 'not set, so UTC'}`,
      md`**Quiet hours:** ${quiet || 'none'}`,
      md`**Nudges:** ${nudgeByDm ? 'by direct message' : 'in the campaign’s channel'}`,
    ],
    next: md`-# These hold in all your campaigns. Change them with this command’s options.`,
    buttons: [downloadMyData.button('Download my data', {}), eraseMyData.button('Erase my data', {}, 'danger')],
  };
}

const timeZones = (): Promise<typeof import('../../play/time-zones.ts')> => import('../../play/time-zones.ts');

async function readQuiet(typed: string, timeZone: string | null): Promise<Pick<Preferences, 'quietFrom' | 'quietTo'>> {
  if (['off', 'none'].includes(fold(typed))) return { quietFrom: null, quietTo: null };
  if (!timeZone) refuse('Quiet hours need your time zone.', 'Give time-zone too, in the same command.');
  return (await import('../../play/when.ts')).readQuietHours(typed);
}

export const meCommand: Part = command({
  name: 'me',
  description: 'Your time zone, quiet hours and nudges; download or erase your data',
  help: 'A nudge that falls in your quiet hours waits until they end.',
  inDms: true,
  options: {
    'time-zone': optional(
      text('Start typing a city or country', { max: 100 }, async (_, typed) =>
        (await timeZones()).suggestTimeZones(typed),
      ),
    ),
    'quiet-hours': optional(text('Such as “22:00-08:00”, or “off”', { max: 40 })),
    'dm-nudges': optional(flag('Nudge me by direct message, not in the channel')),
  },
  async run(ctx, { 'time-zone': zone, 'quiet-hours': quiet, 'dm-nudges': byDm }) {
    const { store } = ctx.services;
    const preferences = preferencesOf(store, ctx.person.userId);
    if (zone) preferences.timeZone = (await timeZones()).readTimeZone(zone);
    if (quiet) Object.assign(preferences, await readQuiet(quiet, preferences.timeZone));
    if (byDm !== undefined) preferences.nudgeByDm = byDm;
    if (zone || quiet || byDm !== undefined) await savePreferences(store, preferences);
    // The settings belong to no campaign, so their buttons outlive any.
    ctx.campaign = undefined;
    await ctx.show(preferencesCard(preferences));
  },
});
