import { HOUR } from '../engine/campaign.ts';
import { Refusal } from '../engine/refusal.ts';
import { wakeCampaigns } from '../play/deadlines.ts';
import type { Gateway } from './gateway.ts';
import type { Services } from './services.ts';

/** Looks at deadlines, retries and chores once a second, while Discord is there to hear of them. */
export class Timekeeper {
  readonly #services: Services;
  readonly #gateway: Gateway;
  #timer: NodeJS.Timeout | undefined;
  #round: Promise<void> | undefined;
  #choresAt = 0;
  #retriesAt = 0;

  constructor(services: Services, gateway: Gateway) {
    this.#services = services;
    this.#gateway = gateway;
  }

  start(): void {
    this.#timer = setInterval(() => this.#round ?? this.#services.inBackground(this.tick()), 1000);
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
    const { play, delivery, reactions, catalog } = services;
    delivery.tick();
    if (!this.#gateway.up) return;

    const watch = {
      upSince: this.#gateway.upSince,
      prepare: ({ id }: { id: number }) => reactions.read(id),
      onFault: (error: unknown) => void (error instanceof Refusal || services.report(error, 'deadlines')),
    };
    while (this.#timer && (await wakeCampaigns(play, watch)));

    const now = play.clock();
    if (now >= this.#retriesAt) {
      this.#retriesAt = now + 30_000;
      services.inBackground(reactions.readAll());
    }
    if (now >= this.#choresAt) {
      this.#choresAt = now + HOUR;
      for (const { run } of catalog.all('chore')) services.inBackground(run(services));
    }
  }
}
