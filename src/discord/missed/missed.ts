import type { GatewayReadyDispatchData } from 'discord-api-types/v10';
import { ignoreRefusal, Refusal } from '../../engine/refusal.ts';
import { isOutage } from '../api.ts';
import { campaignsWithReactions, readReactions } from '../reaction-watch.ts';
import type { Services } from '../services.ts';
import { MissedPosts } from './posts.ts';

/** Reads the reactions and posts made while the bot was not listening. No move is made in a campaign before that. */
export class Missed {
  readonly posts: MissedPosts;
  readonly #services: Services;
  readonly #unread = new Set<number>();
  readonly #reading = new Map<number, Promise<void>>();
  #readingAll = false;

  constructor(services: Services) {
    this.#services = services;
    this.posts = new MissedPosts(services);
  }

  /** A new gateway session replays nothing. */
  newSession({ guilds }: GatewayReadyDispatchData): void {
    this.posts.expect(guilds);
    this.markUnread(campaignsWithReactions(this.#services));
  }

  markUnread(campaignIds: readonly number[]): void {
    for (const id of campaignIds) this.#unread.add(id);
    this.#services.inBackground(this.readAll());
  }

  /** One campaign at a time, so that a live command which needs its own read is not kept waiting. */
  async readAll(): Promise<void> {
    if (this.#readingAll) return;
    this.#readingAll = true;
    const failed = new Set<number>();
    // This also comes to those that are marked on the way.
    for (const id of this.#unread) {
      if (failed.has(id)) continue;
      await this.read(id)?.catch((error) => {
        failed.add(id);
        if (!(error instanceof Refusal)) this.#services.report(error, 'catching up');
      });
    }
    this.#readingAll = false;
  }

  /** Gives nothing if the campaign is up to date, so that the usual move waits for nothing. */
  read(campaignId: number): Promise<void> | undefined {
    if (this.#reading.has(campaignId) || !this.#unread.has(campaignId)) return this.#reading.get(campaignId);
    const reading = this.#catchUp(campaignId)
      .catch((error) => {
        this.#unread.add(campaignId);
        if (!isOutage(error)) throw error;
        throw new Refusal('Discord will not show me what I missed at this table just now.', 'Try again in a minute.');
      })
      .finally(() => this.#reading.delete(campaignId));
    this.#reading.set(campaignId, reading);
    return reading;
  }

  /** For a move that Discord tells of only once, which is made even if what was missed cannot be read first. */
  async tryToRead(campaignId: number): Promise<void> {
    await this.read(campaignId)?.catch(ignoreRefusal);
  }

  async #catchUp(campaignId: number): Promise<void> {
    while (this.#unread.delete(campaignId)) {
      await readReactions(this.#services, campaignId);
      await this.posts.read(campaignId);
    }
  }
}
