import { mannerOf } from '../../engine/events.ts';
import { reactions } from '../../engine/reactions.ts';
import type { Source } from '../../engine/rows.ts';
import type { Choice } from '../../play/undo/choice.ts';
import { idsAround } from '../../play/undo/knowledge.ts';
import { undone } from '../../play/undo/restoring.ts';
import { cardsTable } from '../../store/schema/bookkeeping.ts';
import type { LiveCard } from '../delivery/compose.ts';
import { isSettled } from '../delivery/live-cards.ts';
import type { Services } from '../services.ts';

type Origin = Pick<LiveCard, 'entryId' | 'event'>;

/** Brings the live cards into line with an undo. Call it in the undo's own commit, which owes their redraw. */
export function reviveCards(services: Services, choice: Choice, source: Source): void {
  const { store, play, catalog } = services;
  const { campaignId, id: undoneId } = choice.entry;
  const cards = store.records(cardsTable);
  const postAgain = (card: LiveCard, { entryId, event }: Origin): void => {
    const parcel = { lane: card.channelId, events: [event], patient: false, quick: false };
    play.outbox.owe(campaignId, entryId, parcel, play.clock(), false);
    store.journal.update({ campaignId, id: entryId, messageId: card.messageId }, { messageId: null });
    store.clear(reactions, campaignId, { subject: card.subject });
  };

  const about = [...new Set(idsAround(choice.entry, source))].flatMap((subject) =>
    cards.where({ campaignId, subject }, "and stage <> 'replaced'"),
  );
  for (const card of about) {
    const { messageId, entryId, stage } = card;
    if (entryId === undoneId) {
      cards.update({ messageId }, { stage: 'live' });
      const replaced = predecessorOf(card, choice);
      if (replaced) postAgain(card, replaced);
    } else if (stage === 'settled') {
      // The reactions on a settled card are forgotten, and would count afresh, so it starts clean in a new message.
      if (catalog.tellingOf(card).reactions && !isSettled(services, card, source)) postAgain(card, card);
      else cards.update({ messageId }, { stage: 'live' });
    }
  }

  // An ordinary message is made a live card for one redraw, which strikes it out.
  const { channelId, messageId } = choice.entry;
  const once = { campaignId, entryId: undoneId, event: 0, type: undone.type, subject: undoneId, digest: '' };
  if (channelId && messageId) cards.insert({ ...once, channelId, messageId, stage: 'live' }, 'on conflict do nothing');
}

/** The card that this one took the place of. */
function predecessorOf({ type, subject }: LiveCard, { earlier }: Choice): Origin | undefined {
  for (const { id, events } of earlier()) {
    const event = events.findLastIndex(
      (each) => each.type === type && mannerOf(each).live && Object(each.data).subject === subject,
    );
    if (event >= 0) return { entryId: id, event };
  }
  return undefined;
}
