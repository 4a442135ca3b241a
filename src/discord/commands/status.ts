import { mayRead } from '../../engine/audience.ts';
import { characterOf } from '../../engine/characters.ts';
import { mannerOf } from '../../engine/events.ts';
import { refuse } from '../../engine/refusal.ts';
import type { Seen } from '../../engine/seen.ts';
import { capitalised, counted } from '../../engine/text.ts';
import { campaignsOf } from '../../play/people.ts';
import type { Catalog } from '../catalog.ts';
import type { Context } from '../context.ts';
import { comeBack, joinTable, myTurn, read, resumePlay, showRecap, showSheet, stillMyTurn } from '../controls.ts';
import type { Card } from '../kit/card.ts';
import { isSomething, joined, link, Md, md, messageUrl, small } from '../kit/markdown.ts';
import { command, on, type Part } from '../kit/parts.ts';
import { boardCard } from '../views/board.ts';
import { deadline, owedBy } from '../views/waits.ts';

/** A card for each thing that the viewer owes, with its buttons. */
export function owedCards(seen: Seen, catalog: Catalog): Card[] {
  return owedBy(seen, seen.viewer.seatId).map((wait) => {
    const { what, brief, buttons = [] } = catalog.owing(wait, seen);
    const due = deadline(wait, seen);
    const lines = [md`**Your move:** ${what}.`, ...(brief?.() ?? []), due && small(new Md(capitalised(due.text)))];
    return { tone: 'ask', lines, buttons };
  });
}

export function knockingCard({ game }: Seen): Card {
  return { tone: 'ask', lines: [md`**You have asked to join.** You will be pinged when the ${game.gm} admits you.`] };
}

function status(ctx: Context): Promise<void> {
  const { seen, catalog } = ctx;
  const { seat, campaign, viewer } = seen;
  const board = { ...boardCard(seen, catalog), tone: 'plain' as const, next: false as const, buttons: [] };
  if (campaign.phase === 'ended') return ctx.show(board);
  if (seat?.standing === 'knocking') return ctx.show([knockingCard(seen), board]);
  if (seat?.standing !== 'seated') {
    return ctx.show({ ...board, next: md`\nYou are watching.`, buttons: [joinTable.button('Join', {}, 'success')] });
  }

  const owed = owedCards(seen, catalog);
  const { lines, buttons } = catalog.addenda('status', seen);
  const character = characterOf(seen, seat.id);
  const playing = campaign.phase === 'playing';
  const mayGoOn = playing && owed.length === 0 && seat.spotlight === null && seat.awayUntil === null;
  const own: Card = {
    lines: [
      owed.length === 0 && md`**Nothing is waiting on you.**`,
      mayGoOn && {
        text: md`-# More to post? The table can wait for it.`,
        button: stillMyTurn.button('Still my turn', {}),
      },
      ...lines,
    ],
    buttons: [
      ...buttons,
      seat.awayUntil !== null && comeBack.button('I’m back', {}, 'success'),
      viewer.gm && campaign.pausedAt !== null && resumePlay.button('Resume', {}, 'success'),
    ],
  };
  const extras = [
    character?.fate === 'active' && showSheet.button('My sheet', { characterId: character.id }),
    playing && showRecap.button('Recap', {}),
  ];
  const last = own.lines?.some(isSomething)
    ? [own, { ...board, buttons: extras }]
    : [{ ...board, buttons: [...(own.buttons ?? []), ...extras] }];
  return ctx.show([...owed, ...last]);
}

function inbox(ctx: Context): Promise<void> {
  const { store, play } = ctx.services;
  const campaigns = campaignsOf(store, ctx.person.userId);
  const lines = campaigns.flatMap((campaign) => {
    const seen = play.see(campaign, ctx.person.userId);
    const owed = owedBy(seen, seen.viewer.seatId);
    if (owed.length === 0) return [];
    return [
      md`**${campaign.name}** · ${link('go there', messageUrl(campaign.guildId, campaign.channelId))}`,
      ...owed.map((wait) => md`- ${joined([ctx.catalog.owing(wait, seen).what, deadline(wait, seen)], ' · ')}`),
    ];
  });
  if (lines.length > 0) return ctx.show({ tone: 'ask', title: md`Waiting on you`, lines });
  const none =
    campaigns.length === 0
      ? 'You have no seat in any campaign.'
      : `You are in ${counted(campaigns.length, 'campaign')}.`;
  return ctx.show({ tone: 'good', lines: [md`**Nothing is waiting on you.** ${none}`] });
}

export const statusParts: Part[] = [
  command({
    name: 'status',
    description: 'See what you owe, with the buttons for it, and whom else the table waits on',
    run: status,
  }),
  on(myTurn, status),
  command({ name: 'inbox', description: 'See all that you owe, across your campaigns', inDms: true, run: inbox }),
  on(read, (ctx, { entryId }) => {
    const { seen, catalog, services } = ctx;
    const entry = services.store.entry(seen.campaign.id, entryId);
    if (entry?.undo === 'done') refuse('That move was taken back.', 'See /status for what is open now.');
    const readable =
      entry?.events.filter((event) => !mannerOf(event).quiet && mayRead(seen.viewer, event.audience, entryId)) ?? [];
    if (readable.length === 0) refuse('That is for someone else.', 'See /status for what is yours.');
    const cards = readable.flatMap((event) => catalog.tell(event, seen));
    return ctx.show(cards.length > 0 ? cards : { lines: [md`That has been dealt with since.`] }, { keep: true });
  }),
];
