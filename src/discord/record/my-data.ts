import { counted } from '../../engine/text.ts';
import { erasePerson, isAlone, type StoredSeat, seatsOf } from '../../play/erasure/erasure.ts';
import { forgotten, heirOf } from '../../play/erasure/forgetting.ts';
import type { Context } from '../context.ts';
import { downloadMyData, eraseMyData } from '../controls.ts';
import type { Card } from '../kit/card.ts';
import { control } from '../kit/control.ts';
import { bold, type Md, md, type Nothing } from '../kit/markdown.ts';
import { on, type Part, telling } from '../kit/parts.ts';
import type { Services } from '../services.ts';
import { oneAtATime } from './volumes.ts';

const confirmErase = control('erase-for-good', {});
const BUSY = 'I am working on your data already.';

/** What becomes of a campaign that they run. */
function fateOf({ store, play }: Services, seat: StoredSeat): Md | Nothing {
  const campaign = store.campaign(seat.campaignId);
  if (!campaign || seat.role !== 'gm') return false;
  const name = bold(campaign.name);
  if (isAlone(store, seat)) return md`- ${name} is deleted, since nobody else has played in it.`;
  if (campaign.phase === 'ended') return false;
  const heir = heirOf(play.see(campaign));
  return heir
    ? md`- ${name} passes to ${heir.name}, without your secrets. To choose someone else, use \`/campaign hand-over\` first.`
    : md`- ${name} ends, since it has no player to pass to.`;
}

function warning({ services, person }: Context): Card {
  const own = seatsOf(services.store, person.userId);
  const fates = own.map((seat) => fateOf(services, seat)).filter(Boolean);
  return {
    tone: 'bad',
    title: md`Erase your data?`,
    lines: [
      own.length === 0
        ? md`You have had no seat in any campaign, so I keep only your settings.`
        : md`You leave ${counted(own.length, 'campaign')}, and I erase your name, settings, posts, notes, pictures and all else that you wrote. Your characters stay in the story, nameless.`,
      fates.length > 0 && md`\n**Of those that you run:**`,
      ...fates,
    ],
    next: md`\nIt cannot be undone. Messages already in Discord stay there, so delete any that you want gone first.`,
    buttons: [downloadMyData.button('Download my data', {}), confirmErase.button('Erase it all', {}, 'danger')],
  };
}

async function erase(ctx: Context): Promise<void> {
  const { play, store, refusedForms, missed } = ctx.services;
  const { userId } = ctx.person;
  for (const { typed: _, ...key } of refusedForms.allBy(userId)) await refusedForms.forget(key);
  // Their leaving may close a step, but an erasure does not wait on Discord.
  for (const { campaignId } of seatsOf(store, userId)) await missed.read(campaignId)?.catch(() => {});
  await erasePerson(play, userId);
  await ctx.show({
    tone: 'good',
    lines: [md`**Your data is erased.** Copies in the host’s backups go within 14 days.`],
  });
}

export const myDataParts: Part[] = [
  on(downloadMyData, (ctx) =>
    oneAtATime(ctx, `person ${ctx.person.userId}`, BUSY, async () => (await import('./download.ts')).download(ctx)),
  ),
  on(eraseMyData, (ctx) => {
    // Its buttons belong to no campaign, so they outlive this one.
    ctx.campaign = undefined;
    return ctx.show(warning(ctx), { keep: true });
  }),
  on(confirmErase, (ctx) => oneAtATime(ctx, `person ${ctx.person.userId}`, BUSY, () => erase(ctx))),
  telling(forgotten, ({ wasGm, ends }, { game }) => ({
    lines: [
      md`${wasGm ? `The ${game.gm}` : 'A player'} has left, and had their data erased.`,
      ends && md`With nobody to take over, the campaign has ended.`,
    ],
  })),
];
