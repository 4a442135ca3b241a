/*
 * A seeded player who knows no rules, only what Discord shows:
 *
 *   const ann = new Wanderer(table, table.people.ann, { luck: new Luck(1), reach });
 *   await ann.takeTurn();        // does what My turn says
 *   await ann.wander();          // any command, button, list, menu, reaction or post, preferring the new
 *   await ann.run('conflict');   // one command, with its options made up
 *   reach.missed();              // the parts of the catalog that nobody has reached
 *
 * `watch` wraps each single act, for timing it or checking around it.
 */
import { ButtonStyle, ApplicationCommandOptionType as Option, ComponentType as Type } from 'discord-api-types/v10';
import type { Interaction } from '../../src/practice/stand-in/interactions.ts';
import type { Message } from '../../src/practice/stand-in/model.ts';
import { canSee } from '../../src/practice/stand-in/permissions.ts';
import { isRequired, labelsIn, mostPicks, prefill } from '../../src/practice/stand-in/shapes/fields.ts';

import type { Person } from './person.ts';
import type { Table } from './table.ts';
import { Reach, wayOf } from './wanderer-reach.ts';
import { controlsIn, isRefusal, owedIn } from './wanderer-sight.ts';
import { type Luck, plausibleValues, type Values } from './wanderer-values.ts';

export interface Outcome {
  way: string;
  interaction?: Interaction;
  /** The response and its follow-ups. */
  answers: Message[];
  refused: boolean;
}

interface Habits {
  luck: Luck;
  values?: Values;
  reach?: Reach;
  /** Ways in that `wander` keeps off. */
  shuns?: RegExp;
  watch?(way: string, act: () => Promise<Outcome>, who: Wanderer): Promise<Outcome>;
}

/** These end a campaign or someone's part in it. */
export const FAREWELLS = /^\w+ (campaign (end|delete|leave|remove|hand-over|move)|erase-.*|(character )?retire)$/;
const SCROLL = 40;

export class Wanderer {
  readonly table: Table;
  readonly person: Person;
  readonly habits: Required<Habits>;
  /** Refusals since each way last worked for this person. */
  private readonly rebuffs = new Map<string, number>();

  constructor(table: Table, person: Person, habits: Habits) {
    this.table = table;
    this.person = person;
    const usual = { values: plausibleValues(habits.luck), reach: new Reach(), shuns: FAREWELLS };
    this.habits = { ...usual, watch: (_, act) => act(), ...habits };
  }

  /** The newest messages in sight, newest first. */
  screen() {
    const { world } = this.table.discord;
    const recent = this.person.channel.messageIds.slice(-SCROLL * 3).map((id) => world.message(id));
    return recent
      .filter((it) => canSee(world, it, this.person.id))
      .reverse()
      .slice(0, SCROLL);
  }

  /** The cards headed "Your move" under My turn, or under /status where no board is pinned. */
  async owed() {
    const pinned = [...this.person.channel.pins].flatMap((id) => this.table.discord.world.state.messages.get(id) ?? []);
    const myTurn = controlsIn(pinned).findLast(({ control }) => control.label === 'My turn');
    return owedIn((await (myTurn ? this.use(myTurn) : this.run('status', {}))).answers);
  }

  /** Takes up one thing that My turn lists, and says whether there was any. */
  async takeTurn() {
    const owed = await this.owed();
    const card = owed.length > 0 && this.habits.luck.pick(owed);
    // A card that is split between two messages has its buttons in the second.
    if (card && card.controls.length > 0) await this.settle(card);
    return owed.length > 0;
  }

  /** Presses one of a card's buttons, the coloured ones most often, and goes on through what that opens. */
  async settle({ controls }, depth = 4) {
    const { luck } = this.habits;
    const lure = ({ control }) => ([ButtonStyle.Primary, ButtonStyle.Success].includes(control.style) ? 20 : 1);
    const { answers, refused } = await this.use(luck.weighted(controls, lure));
    const opened = controlsIn(answers.filter((it) => it.onlyFor)).filter((it) => !this.shuns(it));
    if (depth > 1 && !refused && opened.some((it) => lure(it) > 1)) await this.settle({ controls: opened }, depth - 1);
  }

  async wander() {
    const { luck, reach, shuns } = this.habits;
    const screen = this.screen();
    const posts = screen.filter((it) => !it.onlyFor);
    const voted = posts.find((it) => it.reactions.size > 0);
    const commands = this.client().commands();
    const deeds = [
      ...commands.map(({ name, command }) =>
        command.type === 1
          ? { way: `command ${name}`, go: () => this.run(name) }
          : posts.length > 0 && { way: `menu ${name}`, go: () => this.menu(name, posts) },
      ),
      ...controlsIn(screen).map((it) => ({ way: wayOf(it.control.custom_id), go: () => this.use(it) })),
      voted && { way: 'reaction', go: () => this.react(voted) },
      { way: 'post', go: () => this.post() },
    ].filter((it) => it && !shuns.test(it.way));
    const ways = [...new Set(deeds.map(({ way }) => way))];
    const fresh = new Set(controlsIn(screen.slice(0, 2)).map(({ control }) => wayOf(control.custom_id)));
    const lure = (way) => (reach.novelty(way) * (fresh.has(way) ? 8 : 1)) / (1 + (this.rebuffs.get(way) ?? 0)) ** 2;
    const chosen = luck.weighted(ways, lure);
    const copies = deeds.filter(({ way }) => way === chosen);
    return (luck.chance(0.7) ? copies[0] : luck.pick(copies)).go();
  }

  /** With `given`, only required options and those in `also` are made up. Without it, about half of the others are too. */
  async run(name: string, given?: Record<string, unknown>, also: string[] = []) {
    const { luck } = this.habits;
    const values = { ...given };
    for (const option of this.client().runnable(name, 1).options) {
      const wanted = option.required || also.includes(option.name) || (!given && luck.chance(0.5));
      if (option.name in values || !wanted) continue;
      values[option.name] = await this.optionValue(name, option, values);
    }
    return this.fill(await this.act(`command ${name}`, () => this.client().run(name, values)));
  }

  /** Presses a button or picks from a list, and fills in any form that opens. */
  async use({ message, control }) {
    const client = this.client(message);
    const { custom_id: id } = control;
    const deed = () =>
      control.type === Type.Button ? client.press(message.id, id) : client.choose(message.id, id, this.picks(control));
    return this.fill(await this.act(wayOf(id), deed));
  }

  async menu(name: string, among: Message[]) {
    const { luck } = this.habits;
    const message = luck.weighted(among, (it) => (it.webhook ? 20 : 1));
    return this.fill(await this.act(`menu ${name}`, () => this.client(message).menu(name, message.id)));
  }

  react(message: Message) {
    const emoji = this.habits.luck.pick([...message.reactions.keys()]);
    const mine = message.reactions.get(emoji).some(({ userId }) => userId === this.person.id);
    return this.act('reaction', () => this.client(message)[mine ? 'unreact' : 'react'](message.id, emoji));
  }

  post() {
    const text = this.habits.values.text({ name: 'post', max: 2000, lines: true, offered: [] });
    return this.act('post', () => void this.client().post(text.trim() || '…'));
  }

  /** One thing done, and the wait for all that follows from it. */
  act(way: string, deed: () => Interaction | undefined): Promise<Outcome> {
    const { table, habits } = this;
    const act = async () => {
      table.beginAct();
      const interaction = deed();
      await interaction?.settled;
      await table.settle();
      const ids = new Set(interaction && [interaction.originalId, ...interaction.followUpIds]);
      const answers = [...ids].flatMap((id) => table.discord.world.state.messages.get(id) ?? []);
      const refused = answers.some(isRefusal);
      habits.reach.note(way, refused);
      this.rebuffs.set(way, refused ? (this.rebuffs.get(way) ?? 0) + 1 : 0);
      return { way, interaction, answers, refused };
    };
    return habits.watch(way, act, this);
  }

  client(at: { channelId: string } = { channelId: this.person.channel.id }) {
    return this.table.discord.client(this.person.id, at.channelId);
  }

  private shuns({ control }) {
    return this.habits.shuns.test(wayOf(control.custom_id));
  }

  private async fill(outcome: Outcome) {
    const opener = outcome.interaction;
    if (!opener?.modal) return outcome;
    const inputs = labelsIn(opener.modal).map(({ component }) => component);
    const values = Object.fromEntries(inputs.map((input) => [input.custom_id, this.fieldValue(input)]));
    return this.act(`form ${opener.modal.custom_id.split(':')[0]}`, () => this.client(opener).submit(opener, values));
  }

  private fieldValue(input) {
    const { luck, values } = this.habits;
    const held = prefill(input);
    if (!isRequired(input) && luck.chance(0.3)) return held;
    if (input.type === Type.Checkbox) return luck.chance(0.5);
    if (input.type !== Type.TextInput) return this.picks(input);
    const offered = held && luck.chance(0.5) ? [held] : [];
    return values.text({ name: input.custom_id, max: input.max_length ?? 4000, lines: input.style === 2, offered });
  }

  private picks(input) {
    const { luck, values } = this.habits;
    if (input.type === Type.FileUpload) return [values.file()];
    const among = input.options?.map(({ value }) => value) ?? this.members();
    return luck.some(among, luck.between(input.min_values || 1, mostPicks(input)));
  }

  protected members() {
    return [...(this.table.discord.world.state.guilds.get(this.person.channel.guildId)?.members.keys() ?? [])];
  }

  private async optionValue(command: string, option, others) {
    const { luck, values } = this.habits;
    if (option.choices) return luck.pick(option.choices).value;
    if (option.type === Option.Boolean) return luck.chance(0.5);
    if (option.type === Option.Integer) return values.integer(option.min_value ?? 0, option.max_value ?? 9);
    if (option.type === Option.Attachment) return values.file();
    if (option.type === Option.Channel) return this.person.channel.id;
    if (option.type !== Option.String) return luck.pick(this.members());
    const blank = { name: option.name, max: option.max_length ?? 6000, lines: false, offered: [] };
    if (!option.autocomplete) return values.text(blank);
    const typed = { ...others, [option.name]: values.text({ ...blank, offered: [''] }) };
    const { interaction } = await this.act(`autocomplete ${command} ${option.name}`, () =>
      this.client().complete(command, typed, option.name),
    );
    return values.text({ ...blank, offered: (interaction.choices ?? []).map(({ value }) => value) });
  }
}
