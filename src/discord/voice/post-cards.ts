import { NARRATOR, type OfPost, type Post, posts } from '../../engine/posts.ts';
import { gmSeat } from '../../engine/seats.ts';
import type { Seen } from '../../engine/seen.ts';
import { afterTheEnd } from '../../games/after-the-end/game.ts';
import type { Card } from '../kit/card.ts';
import { bold, md, quote } from '../kit/markdown.ts';

export function logName({ game }: Seen): string {
  return game === afterTheEnd ? 'Ship’s log' : 'Journal';
}

/** "Ship’s log, entry 3", or nothing for any other post. */
export function headingOf({ number }: Post, seen: Seen): string {
  return number === null ? '' : `${logName(seen)}, entry ${number}`;
}

export function speakerName({ speakerId, seatId, kind }: Post, seen: Seen): string {
  if (speakerId !== null) return seen.name(speakerId);
  return kind === 'plain' && seatId !== gmSeat(seen).id ? seen.name(seatId) : NARRATOR;
}

/** A post as plain text, wherever it is not shown as it was written. */
export function postCard({ postId }: OfPost, seen: Seen): Card | undefined {
  const post = seen.find(posts, postId);
  if (!post || post.state === 'deleted') return undefined;
  const text = seen.prose(post.textId);
  const heading = headingOf(post, seen);
  return {
    title: heading && md`${heading}`,
    lines: [md`${bold(speakerName(post, seen))}${!text && ' posted.'}`, quote(text)],
  };
}
