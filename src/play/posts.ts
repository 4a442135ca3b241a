import type { Post } from '../engine/posts.ts';
import { postsTable, showingsTable } from '../store/schema/voice.ts';
import type { Store } from '../store/store.ts';

export type Showing = typeof showingsTable.$inferSelect;

export function showingOf(store: Store, messageId: string): Showing | undefined {
  return store.records(showingsTable).where({ messageId })[0];
}

/** The messages of a post, or of a portrait, in order. */
export function showingsOf(store: Store, campaignId: number, subject: number): Showing[] {
  return store.records(showingsTable).where({ campaignId, subject }, 'order by part');
}

export function postIn(store: Store, { campaignId, subject }: Showing): Post | undefined {
  return store.records(postsTable).where({ campaignId, id: subject })[0];
}

/** The character who speaks in a message, if it is one of this campaign's posts. */
export function speakerOfMessage(store: Store, campaignId: number, messageId: string): number | undefined {
  const showing = showingOf(store, messageId);
  return (showing?.campaignId === campaignId && postIn(store, showing)?.speakerId) || undefined;
}
