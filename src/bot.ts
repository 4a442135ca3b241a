import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { Api } from './discord/api.ts';
import { Catalog } from './discord/catalog.ts';
import { features } from './discord/features.ts';
import { fetchApplication, Gateway } from './discord/gateway.ts';
import { inviteUrl } from './discord/permissions.ts';
import { registerCommands } from './discord/registration.ts';
import { Services } from './discord/services.ts';
import { Timekeeper } from './discord/timekeeper.ts';
import { isDiskFault } from './discord/views/refusal.ts';
import type { Dice } from './engine/dice.ts';
import { type Clock, Play } from './play/play.ts';
import { explain } from './store/files.ts';
import { openDatabase } from './store/open.ts';
import { Store } from './store/store.ts';

/** How long a change waits for others to share its redraw of the board. */
const REFRESH_DELAY = 1000;
/** Whatever is unsent after this is still in the outbox at the next start. */
const STOP_WITHIN = 5000;

export interface BotOptions {
  token: string;
  /** Always given, so that no test can reach Discord by default. */
  apiUrl: string;
  databasePath: string;
  log: Logger;
  clock: Clock;
  dice: Dice;
  /** Lifts the delays and rate limits that only slow tests down. */
  brisk?: boolean | undefined;
  /** Awaited once the token is known to be good, before each of the day's logins is spent. */
  beforeLogin?: (api: Api) => Promise<void>;
}

export interface Bot {
  inviteUrl: string;
  services: Services;
  gateway: Gateway;
  /** Resolves when nothing received is still being handled and nothing due is unsent. */
  idle(): Promise<void>;
  /** Looks at deadlines, nudges and retries now, then waits until idle. */
  tick(): Promise<void>;
  stop(): Promise<void>;
}

/** Wires the parts together, and resolves once the bot is listening. */
export async function startBot({
  token,
  apiUrl,
  databasePath,
  log,
  clock,
  dice,
  brisk = false,
  beforeLogin,
}: BotOptions): Promise<Bot> {
  const store = new Store(await openDatabase(databasePath));
  const api = new Api(token, apiUrl, brisk ? 0 : undefined);
  const closers: (() => unknown)[] = [() => store.close(), () => api.close()];
  const stop = async (): Promise<void> => {
    for (const close of closers.splice(0).reverse()) await close();
  };

  try {
    const application = await fetchApplication(api);
    await beforeLogin?.(api);
    const catalog = new Catalog(features);
    catalog.readsMessages = application.readsMessages;
    const play = new Play(store, clock, dice, brisk ? 0 : REFRESH_DELAY);
    const services = new Services({ play, api, catalog, log, applicationId: application.id, brisk });
    const gateway = new Gateway(services, { token, apiUrl, beforeLogin: () => beforeLogin?.(api) });
    const timekeeper = new Timekeeper(services, gateway);
    closers.push(async () => {
      timekeeper.stop();
      services.delivery.stop();
      await gateway.close();
      await Promise.race([services.idle(), sleep(STOP_WITHIN, undefined, { ref: false })]);
    });

    store.commits.onCommit = () => services.delivery.wake();
    await store.commits.now(() => play.outbox.resume(clock()));
    await Promise.all([registerCommands(services), gateway.connect()]);
    services.delivery.start();
    timekeeper.start();

    const idle = (): Promise<void> => services.idle();
    return {
      inviteUrl: inviteUrl(application.id),
      services,
      gateway,
      idle,
      tick: () => timekeeper.tick().then(idle),
      stop,
    };
  } catch (error) {
    await stop();
    // SQLite opens a file that it cannot write to without complaint, so that shows only here.
    if (isDiskFault(error)) explain(error, databasePath);
    throw error;
  }
}
