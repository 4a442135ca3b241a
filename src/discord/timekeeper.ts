import { HOUR } from '../engine/campaign.ts';
import { Refusal } from '../engine/refusal.ts';
import { wakeCampaigns } from '../play/deadlines.ts';
import type { Gateway } from './gateway.ts';
import type { Services } from './services.ts';

const RETRY_AFTER = 30_000;
const SERVERS_CONNECT_WITHIN = 15_000;

/** Looks at deadlines, retries and chores once a second, while Discord is there to hear of them. */
export class Timekeeper {
  readonly #services: Services;
  readonly #gateway: Gateway;
  #timer: NodeJS.Timeout | undefined;
  #round: Promise<void> | undefined;
  #choresAt = 0;
  #retriesAt = 0;
  #restUntil = 0;

  constructor(services: Services, gateway: Gateway) {
    this.#services = services;
    this.#gateway = gateway;
  }

  start(): void {
    this.#timer = setInterval(() => {
      // A round that waits on one slow channel must not hold up the retries and boards of the others.
      if (this.#round) this.#services.delivery.tick();
      else this.#services.inBackground(this.tick());
    }, 1000);
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  async tick(): Promise<void> {
    while (this.#round) await this.#round.catch(() => {});
    this.#round = this.#look().finally(() => {
      this.#round = undefined;
    });
    await this.#round;
  }

  async #look(): Promise<void> {
    const services = this.#services;
    const { play, delivery, missed, catalog } = services;
    delivery.tick();
    if (!this.#gateway.up || play.clock() < this.#restUntil) return;
    // Nobody is to be nudged for a post that a server is about to tell of.
    if (missed.posts.expectsServers && play.clock() < this.#gateway.upSince + SERVERS_CONNECT_WITHIN) return;

    const watch = {
      upSince: this.#gateway.upSince,
      prepare: ({ id }: { id: number }) => missed.read(id),
      onFault: (error: unknown) => void (error instanceof Refusal || services.report(error, 'deadlines')),
    };
    try {
      while (this.#timer && (await wakeCampaigns(play, watch)));
    } catch (error) {
      // The disk would not even set a campaign aside. Trying each second would flood the log.
      this.#restUntil = play.clock() + RETRY_AFTER;
      throw error;
    }

    const now = play.clock();
    if (now >= this.#retriesAt) {
      this.#retriesAt = now + RETRY_AFTER;
      services.inBackground(missed.readAll());
      if (this.#gateway.up) services.inBackground(missed.posts.noteHeard(now - this.#gateway.silentFor));
    }
    if (now >= this.#choresAt) {
      this.#choresAt = now + HOUR;
      for (const { run } of catalog.all('chore')) services.inBackground(run(services));
    }
  }
}
