import { calculateShardId } from '@discordjs/util';
import { GatewayDispatchEvents as Events, Routes } from 'discord-api-types/v10';
import { gm, gmOrModerator, gmSeat } from '../../engine/seats.ts';
import type { Seen } from '../../engine/seen.ts';
import { doom, sweepDoomed } from '../../play/erasure/deletion.ts';
import { doomLongStranded, rescue, serversInPlay, strand, strandedIn } from '../../play/erasure/stranding.ts';
import { unlessRefused } from '../api.ts';
import type { Context } from '../context.ts';
import { unsettledCards } from '../delivery/live-cards.ts';
import { control } from '../kit/control.ts';
import { bold, md } from '../kit/markdown.ts';
import { chore, command, listener, on, type Part } from '../kit/parts.ts';

const confirmDelete = control('delete-campaign', {});

/** A moderator may only when the GM has erased themselves, which leaves nobody else who could. */
function checkMayDelete({ person }: Context, seen: Seen): void {
  const asker = { person, seat: seen.seat, game: seen.game };
  (gmSeat(seen).standing === 'seated' ? gm : gmOrModerator)(asker, 'delete the campaign');
}

async function deleteCampaign(ctx: Context): Promise<void> {
  const { services, person } = ctx;
  const { store, play, api } = services;
  const { id, name } = ctx.needCampaign();
  const cards = await store.commits.now(() => {
    const campaign = store.campaign(id);
    if (!campaign) return [];
    checkMayDelete(ctx, play.see(campaign, person.userId));
    const live = unsettledCards(services, id);
    doom(store, id);
    return live;
  });
  services.inBackground(sweepDoomed(store));
  await ctx.announce({
    tone: 'bad',
    lines: [md`${bold(person.name)} deleted ${bold(name)}. I keep nothing of it; the messages here stay.`],
  });
  // The board and other open cards would be left with buttons that do nothing.
  for (const { channelId, messageId } of cards) {
    await unlessRefused(api.call('delete', Routes.channelMessage(channelId, messageId)));
  }
}

export const removalParts: Part[] = [
  command({
    name: 'campaign delete',
    description: 'GM: erase the campaign and all that I keep of it',
    help: 'It asks once, and cannot be undone. Messages already in Discord stay. To stop playing and keep the chronicle, use /campaign end.',
    run(ctx) {
      checkMayDelete(ctx, ctx.seen);
      return ctx.show({
        tone: 'bad',
        lines: [
          md`Delete ${bold(ctx.seen.campaign.name)} for everyone? Every post, sheet, roll, note and picture that I keep goes, for good.`,
        ],
        next: md`-# To keep the story, run \`/campaign export\` first.`,
        buttons: [confirmDelete.button('Delete it all', {}, 'danger')],
      });
    },
  }),
  on(confirmDelete, deleteCampaign),

  listener(Events.GuildDelete, ({ id, unavailable }, { play }) =>
    unavailable ? undefined : play.commit(() => strand(play, id)),
  ),
  listener(Events.GuildCreate, ({ id }, { play, store }) => {
    // A removal that came just before may still be waiting for its commit.
    store.commits.flush();
    return strandedIn(store, id).length > 0 ? play.commit(() => rescue(play, id)) : undefined;
  }),
  // A removal while the bot was down shows only as a server that is missing from this list.
  listener(Events.Ready, ({ guilds, shard: [shard, shards] = [0, 1] }, { play, store }) => {
    const present = new Set(guilds.map(({ id }) => id));
    const missing = serversInPlay(store).filter((id) => !present.has(id) && calculateShardId(id, shards) === shard);
    return Promise.all(missing.map((id) => play.commit(() => strand(play, id))));
  }),
  chore(async ({ play, store }) => {
    await store.commits.now(() => doomLongStranded(play));
    await sweepDoomed(store);
  }),
];
