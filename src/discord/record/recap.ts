import { scenes } from '../../engine/scenes.ts';
import { clip, tidyLine } from '../../engine/text.ts';
import { entriesFrom, lastActed } from '../../play/journal.ts';
import type { Entry } from '../../store/store.ts';
import { owedCards } from '../commands/status.ts';
import type { Context } from '../context.ts';
import { showRecap } from '../controls.ts';
import type { Card } from '../kit/card.ts';
import { control, id, oneOf } from '../kit/control.ts';
import { bold, joined, link, type Md, md, quote, time } from '../kit/markdown.ts';
import { command, on, type Part } from '../kit/parts.ts';
import { titleOf } from '../voice/scenes.ts';
import { type Passage, Storyteller } from './passages.ts';
import { linesOf, struck } from './retelling.ts';

/** A page ends at whichever comes first. Links count as text, and what is owed has to fit below. */
const PAGE_TEXT = 3000;
const PAGE_ENTRIES = 200;
const EXCERPT = 280;
const SCENES = 8;
const SUMMARY = 400;
const LATEST = 10 ** 14;

const turnPage = control('recap-page', { side: oneOf(['after', 'before']), entryId: id });
type Turn = ReturnType<typeof turnPage.read>;

interface Page {
  lines: Md[];
  /** The entries that it covers lie strictly between these. */
  after: number;
  before: number;
}

type Plain = (markdown: string) => string;

function passageLines(passage: Passage, plain: Plain): Md[] {
  // With a link to the whole of it, the start is enough.
  const excerpt = (text: string): Md | undefined => quote(passage.url ? clip(tidyLine(text), EXCERPT) : text);
  const some = (...lines: (Md | undefined)[]): Md[] => lines.filter((line) => line !== undefined);
  switch (passage.kind) {
    case 'event':
      return passage.cards.flatMap(linesOf).map((line) => (passage.undone ? struck(line) : line));
    case 'scene':
      return some(md`🎬 ${bold(titleOf(passage.scene))}`, excerpt(passage.text));
    case 'scene-end':
      return some(md`🎬 ${bold(titleOf(passage.scene))} ended.`, quote(passage.text));
    case 'post': {
      const { speaker, heading, text } = passage;
      const who = joined([bold(speaker), heading], ' · ');
      return text === null ? [md`${who} posted.`] : some(who, excerpt(plain(text)));
    }
  }
}

function entryLines(passages: readonly Passage[], plain: Plain): Md[] {
  const [first] = passages;
  if (!first) return [];
  const url = passages.find((passage) => passage.url)?.url;
  const notes = [
    time(first.at),
    first.undone && 'taken back',
    passages.some(({ secret }) => secret) && (url ? 'partly private' : 'private'),
    url && link('open', url),
  ];
  return [md`\n-# ${joined(notes, ' · ')}`, ...passages.flatMap((passage) => passageLines(passage, plain))];
}

function readPage({ services, seen }: Context, { side, entryId }: Turn, plain: Plain): Page {
  const storyteller = new Storyteller(services);
  const blocks: Md[][] = [];
  let room = PAGE_TEXT;
  let read = 0;
  let unread: Entry | undefined;
  for (const entry of entriesFrom(services.store, seen.campaign.id, side, entryId)) {
    const lines = entryLines(storyteller.tell(entry, seen), plain);
    room -= joined(lines, '\n').text.length;
    if (++read === PAGE_ENTRIES || (room < 0 && blocks.length > 0 && lines.length > 0)) {
      unread = entry;
      break;
    }
    if (lines.length > 0) blocks.push(lines);
  }
  return side === 'after'
    ? { lines: blocks.flat(), after: entryId, before: unread?.id ?? LATEST }
    : { lines: blocks.reverse().flat(), after: unread?.id ?? 0, before: entryId };
}

/** For someone who has too much to catch up on: the latest scenes, in the GM's summaries. */
function scenesSoFar({ seen }: Context): Card | undefined {
  const latest = [...seen.history(scenes, {}, SCENES), ...seen.all(scenes)].sort((a, b) => a.number - b.number);
  const lines = latest.flatMap((scene) => [
    md`${bold(titleOf(scene))}${!scene.closed && ' · under way'}`,
    quote(clip(tidyLine(seen.prose(scene.summaryId)), SUMMARY)),
  ]);
  return latest.length > 0 ? { title: md`The scenes so far`, lines } : undefined;
}

async function recap(ctx: Context, turn?: Turn): Promise<void> {
  const { excerptOf } = await import('./chronicle/markup.ts');
  const { seen } = ctx;
  const plain: Plain = (markdown) => excerptOf(markdown, seen);
  const since = seen.seat && !turn ? lastActed(ctx.services.store, seen.campaign.id, seen.seat) : 0;
  const latest: Turn = { side: 'before', entryId: LATEST };
  const { lines, after, before } = readPage(ctx, turn ?? (since ? { side: 'after', entryId: since } : latest), plain);

  const newcomer = !turn && since === 0;
  const title = turn ? md`Recap` : newcomer ? md`The story so far` : md`Since you last acted`;
  const page: Card = {
    title,
    lines: lines.length > 0 ? lines : [turn || before < LATEST ? md`Nothing in this stretch.` : md`Nothing new.`],
    buttons: [
      after > 0 && turnPage.button('Earlier', { side: 'before', entryId: after + 1 }),
      before < LATEST && turnPage.button('Later', { side: 'after', entryId: before - 1 }, 'primary'),
      before < LATEST && turnPage.button('Latest', latest),
      newcomer && after > 0 && turnPage.button('From the start', { side: 'after', entryId: 0 }),
    ],
  };
  await ctx.show([newcomer && after > 0 && scenesSoFar(ctx), page, ...owing(ctx)], { keep: !turn });
}

function owing({ seen, catalog }: Context): Card[] {
  const owed = owedCards(seen, catalog);
  const playing = seen.seat?.standing === 'seated' && seen.campaign.phase !== 'ended';
  return owed.length === 0 && playing ? [{ tone: 'good', lines: [md`**Nothing is waiting on you.**`] }] : owed;
}

export const recapParts: Part[] = [
  command({
    name: 'recap',
    description: 'See what has happened since you last acted, and what you owe',
    help: 'A newcomer or a new GM gets the story so far. Earlier and Later page through all of it.',
    run: (ctx) => recap(ctx),
  }),
  on(showRecap, (ctx) => recap(ctx)),
  on(turnPage, recap),
];
