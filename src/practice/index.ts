import { rmSync } from 'node:fs';
import type { Logger } from 'pino';
import { type Bot, startBot } from '../bot.ts';
import { type Dice, realDice } from '../engine/dice.ts';
import { faultOf } from '../log.ts';
import { packagePath } from '../paths.ts';
import type { Furniture, Room } from './room.ts';
import { furnish } from './samples/index.ts';
import { load, type Saved, save } from './saved.ts';
import { servePage } from './server.ts';
import { type StandIn, startStandIn } from './stand-in/index.ts';
import type { Interaction } from './stand-in/interactions.ts';
import { emptyState } from './stand-in/world.ts';

const DEFAULT_PORT = 4326;
const SAVE_DELAY = 250;
const HOUR = 60 * 60 * 1000;

interface PracticeOptions {
  /** The practice table's own database, never the real one. Its messages are kept beside it. */
  databasePath: string;
  log: Logger;
  port?: number;
  dice?: Dice;
}

/** The real bot on the stand-in, with a clock that can be moved. */
class PracticeRoom implements Room {
  readonly discord: StandIn;
  readonly forms = new Map<string, Interaction>();
  busy?: Promise<void>;
  private readonly options: PracticeOptions;
  private readonly saved: Saved;
  private bot?: Bot;
  private saving?: NodeJS.Timeout;

  constructor(options: PracticeOptions, saved: Saved, discord: StandIn) {
    this.options = options;
    this.saved = saved;
    this.discord = discord;
    discord.world.messageContent = true;
    discord.api.callsPerSecond = Number.POSITIVE_INFINITY;
  }

  get furniture(): Furniture {
    if (!this.saved.furniture) throw new Error('The samples were not completed');
    return this.saved.furniture;
  }

  async open(isNew: boolean): Promise<void> {
    // Nothing is written over an earlier table until its database has been opened, which shuts out a second process.
    await (isNew ? this.setUp() : this.startBot());
    if (!this.saved.furniture) await this.reset();
    this.discord.world.on('change', () => {
      this.saving ??= setTimeout(() => this.saveOrLog(), SAVE_DELAY);
    });
  }

  async skip(hours: number): Promise<void> {
    this.saved.skipped += hours * HOUR;
    await this.bot?.tick();
    this.discord.world.emit('change');
  }

  reset(): Promise<void> {
    this.busy ??= this.startAgain().finally(() => {
      this.busy = undefined;
    });
    return this.busy;
  }

  async close(): Promise<void> {
    await this.busy;
    await this.bot?.stop();
    await this.discord.close();
    if (this.bot) this.saveOrLog();
  }

  private async startAgain(): Promise<void> {
    await this.bot?.stop();
    for (const ending of ['-wal', '-shm', '']) rmSync(this.options.databasePath + ending, { force: true });
    Object.assign(this.saved.state, emptyState());
    Object.assign(this.saved, { skipped: 0, furniture: undefined });
    this.forms.clear();
    await this.setUp();
  }

  private async setUp(): Promise<void> {
    const { discord, options, saved } = this;
    save(options.databasePath, saved);
    const bot = await this.startBot();
    saved.furniture = await furnish({ discord, settle: () => discord.gateway.settle(bot.idle) });
    save(options.databasePath, saved);
    discord.world.emit('change');
  }

  private async startBot(): Promise<Bot> {
    const { databasePath, log, dice = realDice } = this.options;
    const { apiUrl, world } = this.discord;
    this.bot = await startBot({ token: world.token, apiUrl, databasePath, log, clock: world.clock, dice, brisk: true });
    return this.bot;
  }

  private saveOrLog(): void {
    clearTimeout(this.saving);
    this.saving = undefined;
    try {
      save(this.options.databasePath, this.saved);
    } catch (error) {
      this.options.log.error({ fault: faultOf(error) }, 'The practice table’s messages could not be saved');
    }
  }
}

export async function startPractice(options: PracticeOptions): Promise<{ url: string; stop(): Promise<void> }> {
  const earlier = load(options.databasePath);
  const saved = earlier ?? { state: emptyState(), skipped: 0 };
  const room = new PracticeRoom(options, saved, await startStandIn(() => Date.now() + saved.skipped, saved.state));
  try {
    await room.open(!earlier);
    const page = await servePage(room, {
      assets: packagePath('dist/page'),
      port: options.port ?? DEFAULT_PORT,
      onFault: (error) => options.log.error({ fault: faultOf(error) }, 'The practice page failed'),
    });
    return { url: page.url, stop: () => page.close().then(() => room.close()) };
  } catch (error) {
    await room.close();
    throw error;
  }
}
