import { type Character, characterOf } from '../../engine/characters.ts';
import type { Seen } from '../../engine/seen.ts';
import { capitalised, counted } from '../../engine/text.ts';
import {
  type Fork,
  fork,
  forked,
  forkName,
  forks,
  MAX_PURPOSE,
  type Memories,
  merged,
  ownFork,
  quitFork,
  runningForks,
} from '../../games/post-self/clades.ts';
import { chooseStrategy, strategyChosen } from '../../games/post-self/counters.ts';
import { askRoll } from '../../games/post-self/rolling.ts';
import { sheets } from '../../games/post-self/sheets.ts';
import type { Strategy } from '../../games/post-self/stats.ts';
import type { Card } from '../kit/card.ts';
import { pickOne, textField } from '../kit/fields.ts';
import { bold, joined, Md, md, quote } from '../kit/markdown.ts';
import { choice, named, optional, text } from '../kit/options.ts';
import { command, form, group, on, type Part, telling } from '../kit/parts.ts';
import { endFork, memories, testFeat } from './controls.ts';
import { namedButNot, partyMember, whoOrOwn } from './wording.ts';

const QUIT_SHOWN = 15;
const DEEPEST_INDENT = 6;

const KEPT: Record<Memories, string> = { all: 'All of them', some: 'Some of them', none: 'None of them' };
const STRATEGY_LABELS: Record<Strategy, string> = {
  tasker: 'Tasker: −1 to fork or merge, and the least Sanity at risk',
  tracker: 'Tracker: +0, and a little more at risk',
  dispersionista: 'Dispersionista: +1, and the most at risk',
};

function ownClade(seen: Seen): Character[] {
  const root = characterOf(seen, seen.viewer.seatId);
  return root ? [root, ...runningForks(seen, root.seatId)] : [];
}

/** The running forks and those that quit last, with the forks that they came from. */
function worthShowing(clade: readonly Fork[]): Set<number> {
  const quit = clade.filter(({ kept }) => kept).slice(-QUIT_SHOWN);
  const shown = new Set([...clade.filter(({ kept }) => !kept), ...quit].map(({ id }) => id));
  for (const { id, parentId } of clade.toReversed()) if (shown.has(id)) shown.add(parentId);
  return shown;
}

function treeCard(root: Character, seen: Seen): Card {
  const clade = seen.all(forks).filter(({ rootId }) => rootId === root.id);
  const shown = worthShowing(clade);
  const branches = (parentId: number, depth: number): Md[] =>
    clade
      .filter((each) => each.parentId === parentId && shown.has(each.id))
      .flatMap(({ id, purposeId, kept }) => {
        const indent = new Md('\u2003'.repeat(Math.min(depth, DEEPEST_INDENT)));
        const name = kept ? md`~~${seen.name(id)}~~` : bold(seen.name(id));
        const facts = joined([seen.prose(purposeId), kept && `quit, ${kept} kept`], ' · ');
        const under = facts.text ? [md`-# ${indent}\u2003${facts}`] : [];
        return [md`${indent}└ ${name}`, ...under, ...branches(id, depth + 1)];
      });
  const hidden = clade.filter(({ id }) => !shown.has(id)).length;
  return {
    title: md`${root.name}’s clade`,
    lines: [
      md`${bold(root.name)} · the root · ${capitalised(seen.get(sheets, root.id).strategy)}`,
      ...branches(root.id, 0),
      hidden > 0 && md`-# And ${counted(hidden, 'fork')} that quit earlier, in \`/campaign export\`.`,
    ],
    next: clade.length === 0 && md`-# No forks yet. \`/fork create\` makes one.`,
  };
}

export const cladeParts: Part[] = [
  group('fork', 'Your clade: make a fork, end one, and see the tree'),
  command({
    name: 'fork create',
    description: 'Fork a copy of yourself, which shares your sheet',
    help: 'Speak as it with /say as. It takes a test only if the MC asks for one.',
    options: {
      purpose: text('What this fork is for', { max: MAX_PURPOSE }),
      from: optional(named('The instance that forks; your root if left out', ownClade)),
    },
    run: (ctx, { purpose, from }) => ctx.play(fork, { purpose, parentId: from?.id }),
  }),
  telling(forked, ({ id, rootId, parentId, purposeId }, seen) => ({
    lines: [
      md`${bold(seen.name(parentId))} forks ${bold(forkName(seen, seen.name(rootId), id))}.`,
      quote(seen.prose(purposeId)),
    ],
    next: md`-# Speak as this fork with \`/say as\`. The MC may ask for a test.`,
    buttons: [
      endFork.button('Quit and merge', { forkId: id }),
      testFeat.button('Ask for a test', { characterId: rootId, feat: 'fork' }),
    ],
  })),
  on(testFeat, (ctx, { characterId, feat }) => ctx.play(askRoll, { characterIds: [characterId], test: feat })),

  command({
    name: 'fork quit',
    description: 'End a fork, and merge all, some or none of its memories',
    options: {
      who: namedButNot('Which fork', ownClade, ({ kind }) => kind !== 'fork'),
      memories: choice('How many of its memories are kept', KEPT),
      note: optional(text('What is kept, or lost', { max: MAX_PURPOSE })),
    },
    run: (ctx, { who, memories: kept, note }) => ctx.play(quitFork, { forkId: who.id, kept, note }),
  }),
  form(endFork, {
    fields: {
      kept: pickOne('Memories kept', memories, {
        choices: Object.entries(KEPT).map(([value, label]) => ({ value, label })),
      }),
      note: textField('What is kept, or lost', { max: MAX_PURPOSE, optional: true }),
    },
    open: ({ seen }, { forkId }) => ({
      title: 'Quit and merge',
      intro: md`${bold(ownFork(seen, forkId).name)} quits when you send this.`,
    }),
    submit: (ctx, { forkId }, values) => ctx.play(quitFork, { forkId, ...values }),
  }),
  telling(merged, ({ id, rootId, heirId, kept, noteId }, seen) => ({
    lines: [
      md`${bold(seen.name(id))} quits, and ${bold(seen.name(heirId))} keeps ${kept} of the memories.`,
      quote(seen.prose(noteId)),
    ],
    buttons: [kept !== 'none' && testFeat.button('Ask for a test', { characterId: rootId, feat: 'merge' })],
  })),

  command({
    name: 'fork tree',
    description: 'See a character’s clade',
    options: { who: optional(partyMember('Whose; your own if left out')) },
    run: (ctx, { who }) => ctx.show(whoOrOwn(ctx.seen, who).map((root) => treeCard(root, ctx.seen))),
  }),
  command({
    name: 'fork strategy',
    description: 'Choose how freely you fork, which changes your tests to fork and merge',
    options: { strategy: choice('Tracker, unless you choose', STRATEGY_LABELS) },
    run: (ctx, { strategy }) => ctx.play(chooseStrategy, strategy),
  }),
  telling(strategyChosen, ({ characterId, strategy }, seen) => ({
    lines: [md`${bold(seen.name(characterId))} is now a ${capitalised(strategy)}.`],
  })),
];
