import { randomBytes } from 'node:crypto';
import type { Logger } from 'pino';
import { faultOf } from '../log.ts';
import type { Play } from '../play/play.ts';
import type { Store } from '../store/store.ts';
import type { Api } from './api.ts';
import type { Catalog } from './catalog.ts';
import { Delivery } from './delivery/delivery.ts';
import { Missed } from './missed/missed.ts';
import { RefusedForms } from './refused-forms.ts';

export interface Wiring {
  play: Play;
  api: Api;
  catalog: Catalog;
  log: Logger;
  applicationId: string;
  /** Lifts the limits that only slow tests down. */
  brisk: boolean;
}

/** The running bot, as its parts reach it. */
export class Services {
  readonly play: Play;
  readonly store: Store;
  readonly api: Api;
  readonly catalog: Catalog;
  readonly log: Logger;
  readonly applicationId: string;
  readonly brisk: boolean;
  readonly delivery: Delivery;
  readonly missed: Missed;
  readonly refusedForms: RefusedForms;
  #underway = 0;
  readonly #whenQuiet: (() => void)[] = [];

  constructor({ play, api, catalog, log, applicationId, brisk }: Wiring) {
    this.play = play;
    this.store = play.store;
    this.api = api;
    this.catalog = catalog;
    this.log = log;
    this.applicationId = applicationId;
    this.brisk = brisk;
    this.delivery = new Delivery(this);
    this.missed = new Missed(this);
    this.refusedForms = new RefusedForms(play.store);
  }

  /** Lets work run on unawaited. A fault in it is logged, and stopping waits for it. */
  inBackground(work: Promise<unknown> | undefined): void {
    if (!work) return;
    this.#underway++;
    work.then(this.#done, this.#failed);
  }

  /** Logs an internal fault, and gives the reference under which it stands. */
  report(error: unknown, during?: string): string {
    const reference = randomBytes(4).toString('hex');
    this.log.error({ reference, during, fault: faultOf(error) }, 'Internal fault');
    return reference;
  }

  /** Resolves when nothing is being handled and nothing that is due is unsent. */
  async idle(): Promise<void> {
    // Lazy bookkeeping would otherwise hold each round up for its whole delay.
    const hurry = setInterval(() => this.store.commits.flush(), 1);
    try {
      do {
        this.store.commits.flush();
        if (this.#underway > 0) await new Promise<void>((resolve) => this.#whenQuiet.push(resolve));
        this.delivery.pump();
      } while (this.#underway > 0);
    } finally {
      clearInterval(hurry);
    }
  }

  readonly #done = (): void => {
    if (--this.#underway === 0) for (const resolve of this.#whenQuiet.splice(0)) resolve();
  };

  readonly #failed = (error: unknown): void => {
    this.report(error);
    this.#done();
  };
}
