import { seats } from '../../engine/seats.ts';
import type { Seen } from '../../engine/seen.ts';
import type { Owed } from '../../play/outbox.ts';
import { read } from '../controls.ts';
import type { Card } from '../kit/card.ts';
import { md, ping } from '../kit/markdown.ts';

/** Stands in the channel for a message that could not be sent as it was, and holds none of it. */
export function sealedCard(seen: Seen, { sealedFor, entryId }: Owed): Card {
  const seat = seen.find(seats, sealedFor ?? 0);
  return {
    tone: 'secret',
    lines: [
      seat
        ? md`${ping(seat)}, I have something for you alone, and cannot send you direct messages.`
        : md`Discord would not let me post a message here. The move stands.`,
    ],
    buttons: [read.button('Read', { entryId }, 'primary')],
  };
}
