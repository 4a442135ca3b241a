import { type Character, characters, party } from '../../engine/characters.ts';
import { refuse } from '../../engine/refusal.ts';
import type { Seen } from '../../engine/seen.ts';
import { signed } from '../../engine/text.ts';
import {
  companionsOf,
  company,
  leverageOf,
  leverageShifted,
  type Prompting,
  type Shift,
  shifts,
} from '../../games/post-self/leverage.ts';
import { drawLeverage, type LeverageWeb } from '../../pictures/index.ts';
import type { Context } from '../context.ts';
import type { Card } from '../kit/card.ts';
import { bold, joined, link, type Md, md, messageUrl, type Nothing, time } from '../kit/markdown.ts';
import { optional } from '../kit/options.ts';
import { addendum, command, on, type Part, telling } from '../kit/parts.ts';
import { showTrack, showWeb } from './controls.ts';
import { partyMember } from './wording.ts';

const SHIFTS_SHOWN = 10;

const hasWeb = (seen: Seen): boolean => party(seen).length > 0 && company(seen).length > 1;

function webOf(seen: Seen): LeverageWeb {
  const members = company(seen);
  if (!hasWeb(seen)) {
    refuse('Leverage takes two in the party.', 'It appears with a second character, or with /npc join.');
  }
  const tracks = party(seen).flatMap((one, from) =>
    members.flatMap((other, to) => (from === to ? [] : { from, to, score: leverageOf(seen, one.id, other.id) })),
  );
  return { members: members.map(({ name, kind }) => ({ name, npc: kind === 'npc' })), tracks };
}

async function webCard(web: LeverageWeb): Promise<Card> {
  const { png, alt } = await drawLeverage(web);
  return { title: md`Leverage`, picture: { name: 'leverage.png', bytes: png, alt } };
}

function drawWeb(ctx: Context): Promise<void> {
  const web = webOf(ctx.seen.forTable());
  return ctx.announce(() => webCard(web));
}

export async function keepsakes(seen: Seen): Promise<Card | Nothing> {
  return hasWeb(seen) && webCard(webOf(seen));
}

function postLink(post: Prompting | null, { campaign }: Seen): Md | Nothing {
  return post && link('the post', messageUrl(campaign.guildId, post.channelId, post.messageId));
}

function shiftLine({ was, score, at, byMc, post, noteId }: Shift, seen: Seen): Md {
  const note = seen.prose(noteId);
  const details = [time(at, 'D'), byMc && 'set by the MC', postLink(post, seen), note && md`🔒 ${note}`];
  return md`- ${joined([md`${signed(was)} → ${signed(score)}`, ...details], ' · ')}`;
}

function historyCard(from: Character, seen: Seen): Card {
  const others = company(seen).filter(({ id }) => id !== from.id);
  const lines = others.flatMap(({ id: toId, name }) => {
    const latest = seen.history(shifts, { fromId: from.id, toId }, SHIFTS_SHOWN + 1);
    return [
      md`Toward ${bold(name)}: **${signed(leverageOf(seen, from.id, toId))}**`,
      ...latest.slice(0, SHIFTS_SHOWN).map((shift) => shiftLine(shift, seen)),
      latest.length > SHIFTS_SHOWN && md`-# Earlier changes are in \`/campaign export\`.`,
    ];
  });
  return {
    title: md`${from.name}’s Leverage`,
    lines: lines.length > 0 ? lines : [md`Nobody else is in the party yet.`],
    buttons: [others.length > 0 && showWeb.button('Draw the party', {})],
  };
}

export const leverageWebParts: Part[] = [
  command({
    name: 'leverage show',
    description: 'Draw the party’s Leverage for the table, or read one character’s history in private',
    options: { who: optional(partyMember('Whose history to read, in place of the picture')) },
    run: (ctx, { who }) => (who ? ctx.show(historyCard(who, ctx.seen)) : drawWeb(ctx)),
  }),
  on(showWeb, drawWeb),
  on(showTrack, (ctx, { fromId }) => ctx.show(historyCard(ctx.seen.get(characters, fromId), ctx.seen), { keep: true })),
  telling(leverageShifted, ({ fromId, toId, was, score, byMc, post }, seen) => {
    const track = md`${bold(seen.name(fromId))}’s Leverage toward ${bold(seen.name(toId))}`;
    const rises = score > was;
    const change = byMc ? md`The MC corrects ${track} from ${signed(was)}` : md`${track} ${rises ? 'rises' : 'falls'}`;
    return {
      tone: byMc ? 'plain' : rises ? 'good' : 'mixed',
      lines: [md`${change} to **${signed(score)}**${post && md`, for ${postLink(post, seen)}`}.`],
    };
  }),
  addendum('board', (seen) => {
    const names = companionsOf(seen).map(({ name }) => name);
    return names.length > 0 && { lines: [md`**With the party:** ${joined(names)}`] };
  }),
];
