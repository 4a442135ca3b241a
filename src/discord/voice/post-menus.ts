import type { APIMessage } from 'discord-api-types/v10';
import { checkAuthor, type Post, posts, revisePost } from '../../engine/posts.ts';
import { refuse } from '../../engine/refusal.ts';
import { seats } from '../../engine/seats.ts';
import type { Seen } from '../../engine/seen.ts';
import { graphemes } from '../../engine/text.ts';
import { postIn, showingOf } from '../../play/posts.ts';
import type { Context } from '../context.ts';
import { control, id } from '../kit/control.ts';
import { bold, md, ping, quote } from '../kit/markdown.ts';
import { form, menu, type Part } from '../kit/parts.ts';
import { isPlayedAt } from '../whereabouts.ts';
import { MAX_FIELD, postFields } from './say.ts';
import { webhooksOf } from './webhooks.ts';

const editPost = control('edit-post', { postId: id });

/** Goes by the message, since its campaign may have ended or moved since. */
function postOf(ctx: Context, message: APIMessage): Post {
  const { store } = ctx.services;
  const showing = showingOf(store, message.id);
  const post = showing && postIn(store, showing);
  if (!showing || !post || post.kind === 'plain') {
    refuse('That message is not a character’s post.', 'This works on posts made with /say or /journal.');
  }
  ctx.campaign = store.campaign(showing.campaignId);
  webhooksOf(ctx.services).learnFrom(ctx);
  return post;
}

/** A long post as two fields, and the white space between them. */
function inTwo(text: string): { first: string; joint: string; rest: string } {
  if (text.length <= MAX_FIELD) return { first: text, joint: '\n\n', rest: '' };
  const window = text.slice(0, MAX_FIELD);
  const cut =
    ['\n\n', '\n', ' '].map((gap) => window.lastIndexOf(gap)).find((at) => text.length - at <= MAX_FIELD) ??
    graphemes(window).slice(0, -2).join('').length;
  const [first, rest] = [text.slice(0, cut).trimEnd(), text.slice(cut).trimStart()];
  return { first, joint: text.slice(first.length, -rest.length), rest };
}

function ownText(seen: Seen, postId: number): string {
  const post = seen.get(posts, postId);
  checkAuthor(seen, post);
  return seen.prose(post.textId);
}

export const postMenuParts: Part[] = [
  menu({
    name: 'Who wrote this',
    description: 'See who is behind a character’s post',
    run(ctx, message) {
      const { seatId, state } = postOf(ctx, message);
      const seat = ctx.seen.get(seats, seatId);
      return ctx.show({
        lines: [md`${bold(seat.name)} (${ping(seat)}) wrote that${state === 'edited' && ', and has edited it'}.`],
      });
    },
  }),

  menu({
    name: 'Edit post',
    description: 'Change a post that you made with /say or /journal',
    run(ctx, message) {
      const post = postOf(ctx, message);
      checkAuthor(ctx.seen, post);
      if (!isPlayedAt(ctx.seen.campaign, ctx.where)) {
        refuse('That campaign is played in another channel now.', 'A post left behind can be deleted, not edited.');
      }
      return ctx.open(editPost.address({ postId: post.id }));
    },
  }),
  form(editPost, {
    fields: postFields,
    open({ seen }, { postId }) {
      const { first, rest } = inTwo(ownText(seen, postId));
      return { title: 'Edit your post', fields: { text: { value: first }, more: { value: rest } } };
    },
    submit(ctx, { postId }, { text, more }) {
      const { joint } = inTwo(ownText(ctx.seen, postId));
      return ctx.play(revisePost, { postId, text: more ? text + joint + more : text }, () => ({
        tone: 'good',
        lines: [md`Your post is saved.`],
      }));
    },
  }),

  menu({
    name: 'Delete post',
    description: 'Take back a post that you made with /say or /journal',
    run(ctx, message) {
      const post = postOf(ctx, message);
      checkAuthor(ctx.seen, post);
      const text = ctx.seen.prose(post.textId);
      return ctx.play(revisePost, { postId: post.id, text: null }, () => ({
        lines: [md`Deleted, from the record too.`, text && md`-# Here it is one last time`, quote(text)],
      }));
    },
  }),
];
