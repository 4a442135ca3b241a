import {
  addBoundary,
  boundariesOf,
  boundaryAdded,
  boundaryLifted,
  liftBoundary,
  MAX_TOPIC,
  playXCard,
  xCarded,
} from '../../engine/safety.ts';
import { everyone, gmSeat, isPresent } from '../../engine/seats.ts';
import type { Seen } from '../../engine/seen.ts';
import type { Context } from '../context.ts';
import { resumePlay } from '../controls.ts';
import type { Card } from '../kit/card.ts';
import { control, oneOf } from '../kit/control.ts';
import { textField } from '../kit/fields.ts';
import { joined, type Md, md, ping, quote } from '../kit/markdown.ts';
import { named, optional, text } from '../kit/options.ts';
import { addendum, command, form, group, on, type Part, telling } from '../kit/parts.ts';

type Kind = 'line' | 'veil';

const xCard = control('x-card', {});
const askBoundary = control('add-boundary', { kind: oneOf(['line', 'veil']) });

const MEANINGS = { line: 'never in the story', veil: 'may happen, but out of sight' };

function boundaryLines(seen: Seen): Md[] {
  const { lines, veils } = boundariesOf(seen);
  const list = (heading: Md, topics: string[]): Md[] =>
    topics.length > 0 ? [heading, ...topics.map((topic) => md`- ${topic}`)] : [];
  return [...list(md`**Lines** (${MEANINGS.line})`, lines), ...list(md`**Veils** (${MEANINGS.veil})`, veils)];
}

const addButtons = [
  askBoundary.button('Add a line', { kind: 'line' }),
  askBoundary.button('Add a veil', { kind: 'veil' }),
];

function overview(seen: Seen): Card {
  const lines = boundaryLines(seen);
  return {
    title: md`Safety at this table`,
    lines: lines.length > 0 ? lines : [md`There are no lines or veils yet.`],
    next: md`-# The X-card stops the scene, with no reason owed. Nobody is told who plays it or who adds to the list.`,
    buttons: [...addButtons, xCard.button('X-card', {}, 'danger')],
  };
}

const raise = (ctx: Context, about?: string): Promise<void> =>
  ctx.play(playXCard, about, () => ({
    tone: 'secret',
    lines: [md`The X-card is played and the clocks are stopped. Nobody is told that it was you.`],
  }));

const add = (ctx: Context, kind: Kind, topic: string): Promise<void> =>
  ctx.play(addBoundary, { kind, topic }, (_, isNew) => ({
    tone: 'secret',
    lines: [isNew ? md`Added. Nobody is told that it was you.` : md`The list covers that already.`],
  }));

export const safetyParts: Part[] = [
  group('safety', 'The X-card, lines and veils, all anonymous'),
  command({
    name: 'safety x-card',
    description: 'Stop the scene and the clocks, anonymously',
    help: 'You owe no reason. The GM starts the clocks again.',
    options: { about: optional(text('What to steer away from, if you want to say', { max: 500 })) },
    run: (ctx, { about }) => raise(ctx, about),
  }),
  on(xCard, (ctx) => raise(ctx)),
  telling(xCarded, ({ aboutId }, seen) => {
    // The same people in the same order, whoever played it.
    const called = everyone(seen).filter((seat) => seat.role === 'gm' || isPresent(seat));
    return {
      tone: 'bad',
      title: md`✋ X-card`,
      lines: [
        md`Someone has asked to stop. Leave that content behind: rewind it, skip it or change it. Nobody asks who or why.`,
        quote(seen.prose(aboutId)),
      ],
      next: md`${joined(called.map(ping), ' ')}\nThe clocks are stopped until ${gmSeat(seen).name} presses **Resume**.`,
      buttons: [resumePlay.button('Resume', {}, 'success'), ...addButtons],
    };
  }),

  ...(['line', 'veil'] as const).map((kind) =>
    command({
      name: `safety ${kind}`,
      description: `Anonymously add a ${kind}: something that ${kind === 'line' ? 'is ' : ''}${MEANINGS[kind]}`,
      options: { topic: text('A few words', { max: MAX_TOPIC }) },
      run: (ctx, { topic }) => add(ctx, kind, topic),
    }),
  ),
  form(askBoundary, {
    anonymous: true,
    fields: { topic: textField('Topic', { max: MAX_TOPIC, description: 'Nobody is told who added it.' }) },
    open: (_, { kind }) => ({ title: `A ${kind}: ${MEANINGS[kind]}` }),
    submit: (ctx, { kind }, { topic }) => add(ctx, kind, topic),
  }),
  telling(boundaryAdded, (_, seen) => ({
    title: md`A line or veil was added`,
    lines: boundaryLines(seen),
    buttons: addButtons,
  })),

  command({
    name: 'safety show',
    description: 'See the table’s lines and veils, with buttons to add one or play the X-card',
    run: (ctx) => ctx.show(overview(ctx.seen)),
  }),
  command({
    name: 'safety remove',
    description: 'GM: take a line or veil off the list, in public',
    options: {
      topic: named('Which one', (seen) => {
        const { lines, veils } = boundariesOf(seen);
        return [...lines, ...veils].map((name) => ({ name }));
      }),
    },
    run: (ctx, { topic }) => ctx.play(liftBoundary, topic.name),
  }),
  telling(boundaryLifted, (_, seen) => ({
    title: md`A line or veil was taken off the list`,
    lines: boundaryLines(seen),
    next: md`-# Anyone can put it back, anonymously.`,
    buttons: addButtons,
  })),

  addendum('joining', (seen) => ({
    lines: [...boundaryLines(seen), md`-# \`/safety\` adds a line or veil, or stops a scene. It never names you.`],
  })),
];
