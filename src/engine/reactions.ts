import { move } from './move.ts';
import { openRows } from './rows.ts';
import { everyone, type Seat } from './seats.ts';

/** A reaction last seen on a card. Discord's lists have no order, so only a difference from these is an act. */
export interface Reaction {
  id: number;
  subject: number;
  seatId: number;
  /** As Discord gives it, skin tone and all, with `!` after a super reaction. */
  emoji: string;
}

export const reactions = openRows<Reaction>('reactions', { lasting: true });

/** One person's change on one card, in emoji without skin tones. */
export interface Reacted {
  subject: number;
  seat: Seat;
  added: string[];
  /** Those of which they now have none. */
  removed: string[];
}

export interface Mark {
  userId: string;
  emoji: string;
}

export function plainEmoji(emoji: string): string {
  return emoji.replace(/\p{Emoji_Modifier}|\ufe0f|!$/gu, '');
}

/** For each card, `marks` turns the reactions last seen into those there now. */
export const react = move(
  'a reaction',
  'undoable',
  (t, cards: readonly { subject: number; marks(seen: Mark[]): Mark[] }[]) => {
    for (const { subject, marks } of cards) {
      const rowsOf = ({ id }: Seat): Reaction[] =>
        t.all(reactions).filter((r) => r.subject === subject && r.seatId === id);
      const now = marks(
        everyone(t).flatMap((seat) => rowsOf(seat).map(({ emoji }) => ({ userId: seat.userId, emoji }))),
      );
      for (const seat of everyone(t)) {
        const old = rowsOf(seat);
        const held = [...new Set(now.filter(({ userId }) => userId === seat.userId).map(({ emoji }) => emoji))];
        const fresh = held.filter((emoji) => !old.some((row) => row.emoji === emoji));
        const gone = old.filter(({ emoji }) => !held.includes(emoji));
        t.remove(reactions, ...gone);
        for (const emoji of fresh) t.add(reactions, { subject, seatId: seat.id, emoji });

        const kept = held.map(plainEmoji);
        const added = [...new Set(fresh.map(plainEmoji))];
        const removed = [...new Set(gone.map(({ emoji }) => plainEmoji(emoji)))].filter(
          (emoji) => !kept.includes(emoji),
        );
        if (added.length + removed.length > 0) t.game.reacted?.(t, { subject, seat, added, removed });
      }
    }
  },
);
