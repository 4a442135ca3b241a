/*
 * The real bot, a real SQLite file and the stand-in for Discord, driven as a conversation:
 *
 *   const table = await openTable();
 *   const { gm, ann } = table.people;
 *   await gm.run('/campaign start', { game: 'post-self', name: 'Night Shift' });
 *   const reply = await ann.press('Join');   // { text, raw, private, buttons, pinged, form, message, all, … }
 *   table.dice(4, 2);
 *   await table.skip(24);
 *   expect(table.board().text).toContain('@Ann');
 *
 * person.ts has all that a person can do and see. Around them:
 *
 *   table.addThread('Scene'); table.addChannel('other'); ann.in(thread); ann.in('dm')
 *   table.admin.closeDms(ann); table.admin.overwrite(table.channel, table.botUser, { deny: ['SendMessages'] })
 *   table.inject(/POST .channels.\d+.messages/, { kind: 'error', after: true, times: 2 })
 *   table.discord.gateway.repeat('INTERACTION_CREATE'); table.discord.api.calls
 *
 * `admin` acts at once: follow it with `await table.settle()` for the bot to catch up.
 * The table closes when the test ends, and fails it on a refusal, an unanswered interaction or a logged error,
 * unless `expectRefusal`, `expectUnanswered` or `expectError` has allowed it.
 */
import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { Fault } from '../../src/practice/stand-in/faults.ts';
import { type StandIn, startStandIn } from '../../src/practice/stand-in/index.ts';
import type { Channel, Guild, Message } from '../../src/practice/stand-in/model.ts';
import { buttonsIn } from '../../src/practice/stand-in/shapes/tree.ts';
import { BOT_ID } from '../../src/practice/stand-in/world.ts';
import { startAsProcess, startInProcess } from './bots.ts';
import { Person } from './person.ts';
import { readMessage } from './reading.ts';

interface Options {
  /** Run `dist/cli.js` as a child process, with `env` added to its environment. */
  process?: boolean;
  env?: Record<string, string>;
  /** When the clock starts. It stands still but for `skip`, and `secondsPerAct` (2) whenever someone acts. */
  at?: string;
  secondsPerAct?: number;
  seed?: number;
  shards?: number;
  messageContent?: boolean;
  /** False keeps the bot's delays and call budget, and has the stand-in allow only 50 calls a second. */
  brisk?: boolean;
  /** False does not wait for the disk at each commit, which long runs spend most of their time on. */
  durable?: boolean;
  /** False leaves the bot stopped until `start()`. */
  start?: boolean;
  /** More options for `startBot`. */
  bot?: object;
}

const HOUR = 60 * 60 * 1000;

export class Table {
  readonly options: Options;
  readonly botUser = { id: BOT_ID };
  readonly databasePath: string;
  /** Every message as it was after each post or edit. */
  readonly versions: { message: Message; isNew: boolean }[] = [];
  discord: StandIn;
  token: string;
  guild: Guild;
  channel: Channel;
  people: Record<'gm' | 'ann' | 'bo' | 'cy' | 'di' | 'onlooker', Person>;
  bot?: Awaited<ReturnType<typeof startInProcess | typeof startAsProcess>>;
  private time: number;
  private rolled = 0;
  private invited?: bigint;
  private readonly folder = mkdtempSync(join(tmpdir(), 'afterword-'));
  private readonly lines: string[] = [];
  private readonly queued: number[] = [];
  private readonly allowed = { refusals: new Set<number>(), errors: [] as (string | RegExp)[], unanswered: false };

  constructor(options: Options = {}) {
    this.options = options;
    this.time = Date.parse(options.at ?? '2027-03-01T12:00:00Z');
    this.databasePath = join(this.folder, 'afterword.db');
  }

  /** Outside a test, such as in a benchmark: `await new Table().open()`, and `close()` at the end. */
  async open() {
    const { options } = this;
    this.discord = await startStandIn(() => this.now());
    const { world, gateway, api } = this.discord;
    world.messageContent = options.messageContent ?? false;
    gateway.shards = options.shards ?? 1;
    if (options.brisk !== false) api.callsPerSecond = Number.POSITIVE_INFINITY;
    world.on('message', (message, isNew) => this.versions.push({ message, isNew }));
    this.token = world.token;
    this.guild = this.addGuild('The Table');
    this.channel = this.addChannel('game');
    const names = ['GM', 'Ann', 'Bo', 'Cy', 'Di', 'Onlooker'];
    this.people = Object.fromEntries(names.map((name) => [name.toLowerCase(), this.person(name)])) as Table['people'];
    if (options.start !== false) await this.start();
    return this;
  }

  get admin() {
    return this.discord.admin;
  }

  person(name: string, guild = this.guild) {
    return new Person(this, this.admin.addUser(name, guild));
  }

  /** Another server. Nobody is in it until `admin.addMember` or `person(name, guild)`. */
  addGuild(name: string) {
    const guild = this.admin.addGuild(name);
    if (this.invited) guild.members.set(BOT_ID, this.invited);
    return guild;
  }

  addChannel(name: string, { guild = this.guild, forum = false } = {}) {
    return this.admin.addChannel(guild, name, forum ? 'forum' : 'text');
  }

  /** Under a forum, this is a post. A private thread holds the GM, the bot and those listed. */
  addThread(name: string, { parent = this.channel, privateTo }: { parent?: Channel; privateTo?: Person[] } = {}) {
    return this.admin.addThread(parent, name, this.people.gm, privateTo && [this.botUser, ...privateTo]);
  }

  /** The public messages of a channel, oldest first. */
  messages(channel = this.channel) {
    return this.publicIn(channel).map((it) => this.read(it));
  }

  last(channel = this.channel) {
    return this.read(this.publicIn(channel).at(-1));
  }

  board(channel = this.channel) {
    const boards = this.publicIn(channel).filter((it) => buttonsIn(it.components).some((b) => b.label === 'My turn'));
    return this.read(boards.findLast((it) => channel.pins.has(it.id)) ?? boards.at(-1));
  }

  /** A message as it is now, or undefined once it is deleted. */
  read(message?: { id: string }) {
    const stored = this.discord.world.state.messages.get(message?.id);
    return stored && readMessage(this.discord.world, stored);
  }

  /** The next dice to be rolled. After them, dice follow the seed. */
  dice(...faces: number[]) {
    this.queued.push(...faces);
  }

  now() {
    return this.options.process ? Date.now() : this.time;
  }

  /** Moves the clock, lets the bot look at its deadlines, and returns the messages that this brought, anywhere. */
  async skip(hours: number) {
    if (this.options.process) throw new Error('A bot in its own process keeps real time.');
    const start = this.versions.length;
    this.time += Math.round(hours * HOUR);
    await this.bot?.tick();
    await this.settle();
    return this.versions.slice(start).flatMap((it) => (it.isNew && this.read(it.message)) || []);
  }

  skipTo(moment: string | number) {
    return this.skip((new Date(moment).getTime() - this.time) / HOUR);
  }

  beginAct() {
    this.time += (this.options.secondsPerAct ?? 2) * 1000;
    return this.versions.length;
  }

  /** Waits until the bot has heard every event and has nothing left to do. */
  settle() {
    return this.discord.gateway.settle(() => this.bot?.idle());
  }

  inject(route: string | RegExp, fault: Fault) {
    return this.discord.api.faults.inject(route, fault);
  }

  /** Cuts the gateway, does `meanwhile` (reactions, posts), and waits for the bot to be back. */
  async dropGateway({ resumable }: { resumable: boolean }, meanwhile?: () => unknown) {
    this.discord.gateway.drop({ resumable });
    await meanwhile?.();
    await this.discord.gateway.connected();
    await this.settle();
  }

  async start() {
    const roll = (sides: number) => this.roll(sides);
    this.bot = await (this.options.process ? startAsProcess(this, this.lines) : startInProcess(this, this.lines, roll));
    if (this.options.durable === false) this.bot.services.store.sqlite.pragma('synchronous = OFF');
    // The bot holds only what its invite link asks for, which proves that the link asks for enough.
    if (!this.invited) {
      this.invited = BigInt(new URL(this.bot.inviteUrl).searchParams.get('permissions'));
      for (const { members } of this.discord.world.state.guilds.values()) members.set(BOT_ID, this.invited);
    }
    await this.discord.gateway.connected();
    await this.settle();
  }

  /** The signal matters only to a bot in its own process. */
  async stop(signal?: NodeJS.Signals) {
    const { bot } = this;
    this.bot = undefined;
    await bot?.stop(signal);
  }

  async restart() {
    await this.stop();
    await this.start();
  }

  log() {
    return this.lines.join('\n');
  }

  /** Allows refusals with these Discord error codes, gateway close codes or HTTP statuses. */
  expectRefusal(...codes: number[]) {
    for (const code of codes) this.allowed.refusals.add(code);
  }

  expectError(pattern: string | RegExp = '') {
    this.allowed.errors.push(pattern);
  }

  expectUnanswered() {
    this.allowed.unanswered = true;
  }

  /** All that has gone wrong so far without having been allowed. */
  problems() {
    const { refusals, errors, unanswered } = this.allowed;
    const { api, interactions } = this.discord;
    const allowed = (it) => it.reason !== 'unknownRoute' && refusals.has(it.code || it.status);
    return [
      ...api.refusals
        .filter((it) => !allowed(it))
        .map((it) => `Discord refused ${it.route.slice(0, 90)}: ${it.code || it.status} ${it.reason} ${it.detail}`),
      ...(unanswered ? [] : interactions.unanswered()).map((it) => `Unanswered: ${JSON.stringify(it.data)}`),
      ...this.lines
        .filter((line) => /"level":(50|60|"error"|"fatal")/.test(line) && !errors.some((it) => line.match(it)))
        .map((line) => `Logged: ${line}`),
    ];
  }

  async close() {
    try {
      await this.stop();
    } finally {
      await this.discord.close();
      rmSync(this.folder, { recursive: true, force: true });
    }
    const problems = this.problems();
    if (problems.length > 0) throw new Error(problems.slice(0, 10).join('\n'));
  }

  private publicIn({ messageIds }: Channel) {
    return messageIds.map((id) => this.discord.world.message(id)).filter((it) => !it.onlyFor);
  }

  private roll(sides: number) {
    const seeded = () =>
      createHash('sha256')
        .update(`${this.options.seed ?? 1} ${this.rolled++}`)
        .digest();
    const face = this.queued.shift() ?? (seeded().readUInt32BE() % sides) + 1;
    if (face > sides) throw new Error(`A d${sides} cannot show the queued ${face}.`);
    return face;
  }
}

export function openTable(options: Options = {}) {
  const table = new Table(options);
  onTestFinished(() => table.close());
  return table.open();
}
