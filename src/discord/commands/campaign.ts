import { begin, begun, type Campaign, end, ended, moved, relocate } from '../../engine/campaign.ts';
import { refuse } from '../../engine/refusal.ts';
import { everyone, gmOrModerator, gmSeat } from '../../engine/seats.ts';
import { findByName, fold, matching } from '../../engine/text.ts';
import { waits } from '../../engine/waits.ts';
import { games } from '../../games/index.ts';
import { campaignsOf } from '../../play/people.ts';
import type { Context } from '../context.ts';
import { beginPlay, myTurn } from '../controls.ts';
import { blocked, type Obstacle } from '../delivery/setbacks.ts';
import { control } from '../kit/control.ts';
import { channel, joined, md, ping } from '../kit/markdown.ts';
import { choice, text } from '../kit/options.ts';
import { command, group, on, type Part, telling } from '../kit/parts.ts';
import { checkPermissions } from '../permissions.ts';
import { waitLines } from '../views/waits.ts';
import type { Whereabouts } from '../whereabouts.ts';

export const MAX_TITLE = 80;

const confirmEnd = control('end', {});

function inServer({ where }: Context): Whereabouts {
  return where ?? refuse('A campaign needs a channel in a server.', 'Run this there.');
}

const OBSTACLES: Record<Obstacle, string> = {
  gone: 'it has been deleted',
  locked: 'the thread is locked',
  forbidden: 'I lack View Channel, Send Messages, Send Messages in Threads or Attach Files there',
};

export const campaignParts: Part[] = [
  group('campaign', 'Start, join and run a campaign'),
  command({
    name: 'campaign start',
    description: 'Start a campaign in this channel, with you running it',
    help: 'It posts the board, where players press Join. A campaign can live in a channel, a thread or a forum post.',
    options: {
      game: choice('Which game', Object.fromEntries(games.map(({ id, title }) => [id, title]))),
      name: text('What the campaign is called', { max: MAX_TITLE }),
    },
    async run(ctx, { game, name }) {
      const { guildId, channelId, parentId } = inServer(ctx);
      const warning = checkPermissions(ctx.interaction.app_permissions, parentId !== null);
      ctx.campaign = undefined;
      await ctx.answer(await ctx.services.play.start({ guildId, channelId, game, name }, ctx.cause()), () => warning);
    },
  }),

  command({
    name: 'campaign begin',
    description: 'GM: everyone is here, so start the clocks',
    help: 'Set-up can run before this. After it, deadlines run and anyone who presses Join needs your yes.',
    run: (ctx) => ctx.play(begin, undefined),
  }),
  on(beginPlay, (ctx) => ctx.play(begin, undefined)),
  telling(begun, (_, seen, catalog) => {
    const owed = seen.all(waits);
    const called = everyone(seen).filter(
      (seat) => seat.role === 'player' && owed.some(({ seatId }) => seatId === seat.id),
    );
    return {
      tone: 'good',
      title: md`${seen.campaign.name} begins`,
      next: joined(
        [
          ...waitLines(owed, seen, catalog),
          called.length > 0 && md`${joined(called.map(ping), ' ')}: press **My turn**.`,
        ],
        '\n',
      ),
      buttons: [myTurn.button('My turn', {}, 'primary')],
    };
  }),

  command({
    name: 'campaign end',
    description: 'GM: end the campaign and show how it finished',
    help: 'It asks once. The chronicle can still be exported, and the channel is free for another campaign.',
    run(ctx) {
      gmOrModerator({ person: ctx.person, seat: ctx.seen.seat, game: ctx.seen.game }, 'end the campaign');
      return ctx.show({
        tone: 'mixed',
        lines: [md`End **${ctx.seen.campaign.name}** for everyone? It cannot be reopened.`],
        buttons: [confirmEnd.button('End the campaign', {}, 'danger')],
      });
    },
  }),
  on(confirmEnd, (ctx) => ctx.play(end, undefined)),
  telling(ended, ({ seatId }, seen, catalog) => {
    const { lines, buttons } = catalog.addenda('ending', seen);
    return {
      title: md`The end of ${seen.campaign.name}`,
      lines: [seatId === null && md`A moderator ended it.`, ...lines],
      next: md`-# Keep the whole story with \`/campaign export\`.`,
      buttons,
    };
  }),

  command({
    name: 'campaign move',
    description: 'GM: bring one of your campaigns to this channel',
    help: 'Run it in the new channel or thread. It works even if the old one has been deleted.',
    options: {
      campaign: text('Which of your campaigns in this server', { max: 100 }, (ctx, typed) =>
        matching(movable(ctx), typed).map(({ name }) => name),
      ),
    },
    async run(ctx, { campaign: typed }) {
      const { channelId, parentId } = inServer(ctx);
      const { play } = ctx.services;
      const warning = checkPermissions(ctx.interaction.app_permissions, parentId !== null);
      const campaign = findByName(movable(ctx), typed);
      await ctx.catchUp(campaign.id);
      ctx.campaign = undefined;
      const played = await play.commit(() => {
        play.checkFree(channelId);
        play.outbox.redirect(campaign, channelId, play.clock());
        return play.apply(campaign.id, ctx.cause(), relocate, channelId);
      });
      await ctx.answer(played, () => warning);
    },
  }),
  telling(moved, ({ channelId }, seen) => ({
    lines: [md`**${seen.campaign.name}** is played in ${channel(channelId)} from now on.`],
    next: joined(
      everyone(seen)
        .filter(({ id }) => id !== gmSeat(seen).id)
        .map(ping),
      ' ',
    ),
  })),

  telling(blocked, ({ obstacle }, { campaign }) => ({
    tone: 'bad',
    lines: [md`I cannot post in ${channel(campaign.channelId)}: ${OBSTACLES[obstacle]}.`],
    next: md`Nothing is lost. Put that right and make any move, or run \`/campaign move\` in another channel.`,
  })),
];

/** The caller's running campaigns in this server. Two of the same name are told apart by a number. */
function movable(ctx: Context): Campaign[] {
  const { guildId } = inServer(ctx);
  const own = campaignsOf(ctx.services.store, ctx.person.userId).filter(
    (campaign) => campaign.guildId === guildId && ctx.services.play.see(campaign, ctx.person.userId).viewer.gm,
  );
  const shared = (name: string): boolean => own.filter((other) => fold(other.name) === fold(name)).length > 1;
  return own.map((campaign) =>
    shared(campaign.name) ? { ...campaign, name: `${campaign.name} (${campaign.id})` } : campaign,
  );
}
