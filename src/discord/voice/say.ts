import type { Move } from '../../engine/move.ts';
import {
  logged,
  MAX_POST,
  type Speech,
  said,
  saidAside,
  say,
  type Voice,
  voicesOf,
  writeLog,
} from '../../engine/posts.ts';
import { isPresent } from '../../engine/seats.ts';
import type { Seen } from '../../engine/seen.ts';
import type { Context } from '../context.ts';
import { stillMyTurn } from '../controls.ts';
import type { Button, Card } from '../kit/card.ts';
import { control, id, oneOf } from '../kit/control.ts';
import { pickOneOrNone, textField } from '../kit/fields.ts';
import { bold, md } from '../kit/markdown.ts';
import { named, optional, text } from '../kit/options.ts';
import { command, form, type Part, telling } from '../kit/parts.ts';
import { carryPost } from './courier.ts';
import { logName, postCard } from './post-cards.ts';
import { webhooksOf } from './webhooks.ts';

/** The most that Discord allows in one field of a form. */
export const MAX_FIELD = 4000;
const MAX_CHOICES = 25;

const MOVES = { say, journal: writeLog } satisfies Record<string, Move<Speech>>;
type Kind = keyof typeof MOVES;

/** A `speakerId` of 0 is the usual voice: a player's character, or the GM's narrator. */
const compose = control('compose', { kind: oneOf(['say', 'journal']), speakerId: id });

export function speakAs(label: string, speakerId: number): Button {
  return compose.button(label, { kind: 'say', speakerId }, 'primary');
}

export const postFields = {
  text: textField('Your post', { max: MAX_FIELD, passage: true }),
  more: textField('More, if that is full', { max: MAX_FIELD, passage: true, optional: true }),
};

function receipt(seen: Seen, { speakerId }: Speech, aside: boolean): Card {
  const { seat, campaign } = seen;
  const name = voicesOf(seen).find((voice) => voice.speakerId === speakerId)?.name;
  const done = !aside && campaign.phase === 'playing' && seat?.spotlight === null;
  const mayGoOn = done && (seat.role === 'gm' || isPresent(seat));
  return {
    tone: 'good',
    lines: [
      md`Sent as ${bold(name)}.${mayGoOn && ' The table will go on without waiting for more.'}`,
      aside && md`-# This thread is private, so it ends no turn and stays out of the chronicle.`,
    ],
    buttons: [mayGoOn && stillMyTurn.button('Still my turn', {})],
  };
}

function post(ctx: Context, kind: Kind, speech: Speech): Promise<void> {
  webhooksOf(ctx.services).learnFrom(ctx);
  const aside = ctx.cause().place?.aside === true;
  return ctx.play(MOVES[kind], speech, (seen) => receipt(seen, speech, aside));
}

function postOrAsk(ctx: Context, kind: Kind, words: string | undefined, as: Voice | undefined): Promise<void> {
  const { speakerId } = as ?? voicesOf(ctx.seen)[0];
  if (words) return post(ctx, kind, { speakerId, text: words });
  return ctx.open(compose.address({ kind, speakerId: speakerId ?? 0 }));
}

const options = {
  text: optional(text('What to post; leave it out for a form', { max: MAX_POST, passage: true })),
  as: optional(named('Who speaks: an NPC, or a fork of yours', voicesOf)),
};

export const sayParts: Part[] = [
  command({
    name: 'say',
    description: 'Post in character, under their name and portrait',
    help: 'Markdown works, up to 6,000 characters. A post ends your turn. The GM speaks as the narrator or an NPC. To edit or delete a post, open its Apps menu.',
    options,
    run: (ctx, { text: words, as }) => postOrAsk(ctx, 'say', words, as),
  }),
  command({
    name: 'journal',
    description: 'Post a numbered log entry, in character',
    help: 'In After the End this is the ship’s log. The whole table shares one run of numbers.',
    options,
    run: (ctx, { text: words, as }) => postOrAsk(ctx, 'journal', words, as),
  }),
  form(compose, {
    fields: { as: pickOneOrNone('Speak as', id), ...postFields },
    open({ seen }, { kind, speakerId }) {
      const [usual, ...others] = voicesOf(seen);
      const chosen = others.find((voice) => voice.speakerId === speakerId) ?? usual;
      // A list holds 25, so in a larger cast the newest are offered. The option “as” reaches all of them.
      const voices = [...new Set([chosen, usual, ...others.reverse()])].slice(0, MAX_CHOICES);
      const choices = voices.map((voice) => ({ value: String(voice.speakerId ?? 0), label: voice.name }));
      const title = kind === 'journal' ? logName(seen) : voices.length > 1 ? 'Post' : `Post as ${chosen.name}`;
      return { title, fields: { as: voices.length > 1 && { choices, value: String(chosen.speakerId ?? 0) } } };
    },
    submit: (ctx, { kind, speakerId }, { as = speakerId, text: first, more }) =>
      post(ctx, kind, { speakerId: as || voicesOf(ctx.seen)[0].speakerId, text: more ? `${first}\n\n${more}` : first }),
  }),
  ...[said, saidAside, logged].map((kind) => telling(kind, postCard, { courier: carryPost })),
];
