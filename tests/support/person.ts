import { openDm } from '../../src/practice/stand-in/channels.ts';
import {
  named,
  picksByLabel,
  type Given as Value,
  valuesByLabel,
} from '../../src/practice/stand-in/client/by-label.ts';
import type { Interaction } from '../../src/practice/stand-in/interactions.ts';
import type { Channel, Message, Upload, User } from '../../src/practice/stand-in/model.ts';
import { canSee } from '../../src/practice/stand-in/permissions.ts';
import { buttonsIn, selectsIn } from '../../src/practice/stand-in/shapes/tree.ts';
import { everythingIn, readForm, readMessage } from './reading.ts';
import type { Table } from './table.ts';

type Ref = { id: string };
/** A message, a reply that holds one, or some of a message's text. */
type Which = Ref | { message: Ref } | string | RegExp;

const idOrValue = (value) => value?.id ?? value;
const optionValues = (values) =>
  Object.fromEntries(Object.entries(values).flatMap(([name, it]) => (it === undefined ? [] : [[name, idOrValue(it)]])));

export class Person {
  readonly id: string;
  readonly name: string;
  private readonly table: Table;
  private readonly place?: Ref;
  /** Shared by every `in()` of one person. */
  private readonly memory: { form?: Interaction; glimpsed: string[] };

  constructor(table: Table, user: Pick<User, 'id' | 'name'>, place?: Ref, memory = { glimpsed: [] }) {
    this.table = table;
    this.id = user.id;
    this.name = user.name;
    this.place = place;
    this.memory = memory;
  }

  /** The same person in another channel, a thread, or their DMs with the bot. */
  in(place: Ref | 'dm') {
    return new Person(this.table, this, place === 'dm' ? openDm(this.world, this.id) : place, this.memory);
  }

  get channel(): Channel {
    return this.world.channel((this.place ?? this.table.channel).id);
  }

  /** The form that the bot last opened for this person, until it is sent. */
  get form() {
    return this.memory.form && readForm(this.world, this.memory.form.modal);
  }

  /** The interaction that opened that form. */
  get opener() {
    return this.memory.form;
  }

  run(command: string, options: Record<string, Value | undefined> = {}) {
    return this.act(() => this.client().run(command.replace(/^\//, ''), optionValues(options)));
  }

  complete(command: string, option: string, typed = '', others: Record<string, Value> = {}) {
    const values = optionValues({ ...others, [option]: typed });
    return this.act(() => this.client().complete(command.replace(/^\//, ''), values, option));
  }

  /** Presses the newest button with exactly that label, or failing that one whose label starts so. */
  async press(label: string | RegExp, { on }: { on?: Which } = {}) {
    const tests =
      label instanceof RegExp ? [(it) => label.test(it)] : [(it) => it === label, (it) => it.startsWith(label)];
    for (const fits of tests) {
      for (const message of this.candidates(on)) {
        const button = buttonsIn(message.components).find((it) => !it.disabled && fits(it.label ?? it.emoji.name));
        if (button) return this.act(() => this.client(message).press(message.id, button.custom_id));
      }
    }
    throw this.lost(`button “${label}”`);
  }

  async choose(placeholder: string | RegExp, wanted: Value | Value[], { on }: { on?: Which } = {}) {
    for (const message of this.candidates(on)) {
      const select = named(selectsIn(message.components), placeholder, (it) => it.placeholder ?? '');
      if (select)
        return this.act(() => this.client(message).choose(message.id, select.custom_id, picksByLabel(select, wanted)));
    }
    throw this.lost(`list “${placeholder}”`);
  }

  async submit(answers: Record<string, Value | Value[]> = {}) {
    const opener = this.memory.form;
    if (!opener) throw this.lost('open form');
    return this.act(() => {
      const interaction = this.client(opener).submit(opener, valuesByLabel(opener.modal, answers));
      this.memory.form = undefined;
      return interaction;
    });
  }

  menu(command: string, on: Which) {
    return this.actOn(on, (client, id) => client.menu(command, id));
  }

  /** With no message named, the newest that has reactions already. */
  react(emoji: string, on?: Which, { burst = false } = {}) {
    return this.actOn(on ?? this.reactedTo(), (client, id) => client.react(id, emoji, burst));
  }

  unreact(emoji: string, on?: Which) {
    return this.actOn(on ?? this.reactedTo(), (client, id) => client.unreact(id, emoji));
  }

  /** The reply's `message` is the post itself. */
  post(text: string, files: Upload[] = []) {
    return this.act(() => this.client().post(text, files));
  }

  edit(on: Which, text: string) {
    return this.actOn(on, (client, id) => client.edit(id, text));
  }

  delete(on: Which) {
    return this.actOn(on, (client, id) => client.delete(id));
  }

  /** Sends what no app would, such as another person's custom id. `on` need not be visible to this person. */
  forge(type: number, data: object, on?: Ref) {
    const act = { type, data, userId: this.id, channelId: this.channel.id, messageId: on?.id };
    return this.act(() => this.table.discord.interactions.send(act));
  }

  /** What this person can see in their channel, oldest first. */
  messages() {
    return [...this.newestIn(this.channel)].reverse().map((it) => readMessage(this.world, it));
  }

  /** The newest message here, or the newest that holds some text. */
  last(holding?: Which) {
    const [message] = holding ? this.candidates(holding) : this.newestIn(this.channel);
    return message && readMessage(this.world, message);
  }

  dms() {
    return this.in('dm').messages();
  }

  /** All text that this person can see now, anywhere, with the forms and choices that they were shown. */
  sees() {
    return this.gather(this.world.state.messages.values());
  }

  /** As `sees`, with every version since edited or deleted. The one for leak tests. */
  everSaw() {
    return this.gather(this.table.versions.map((it) => it.message));
  }

  private get world() {
    return this.table.discord.world;
  }

  private gather(messages: Iterable<Message>) {
    const visible = [...messages].filter((it) => canSee(this.world, it, this.id));
    return [...visible.map((it) => everythingIn(this.world, it)), ...this.memory.glimpsed].join('\n');
  }

  private client(at?: { channelId: string }) {
    return this.table.discord.client(this.id, at?.channelId ?? this.channel.id);
  }

  private *newestIn({ messageIds }: Channel) {
    for (let at = messageIds.length - 1; at >= 0; at--) {
      const message = this.world.message(messageIds[at]);
      if (canSee(this.world, message, this.id)) yield message;
    }
  }

  /** Newest first: this channel, and then the others unless `in()` has named one. */
  private *candidates(on?: Which) {
    if (typeof on === 'object' && !(on instanceof RegExp)) {
      yield this.world.message('id' in on ? on.id : on.message.id);
      return;
    }
    const { channels } = this.world.state;
    const here = (this.place ?? this.table.channel).id;
    for (const id of new Set([here, ...(this.place ? [] : [...channels.keys()].reverse())])) {
      for (const message of channels.has(id) ? this.newestIn(channels.get(id)) : []) {
        if (on === undefined || named([message], on, (it) => readMessage(this.world, it).text)) yield message;
      }
    }
  }

  private reactedTo() {
    for (const message of this.candidates()) if (message.reactions.size > 0) return message;
    throw this.lost('message with reactions');
  }

  private lost(what: string) {
    const recent = this.messages().slice(-3);
    const shown = recent.map((it) => `${it.text}\n${it.buttons.map((label) => `[${label}]`).join(' ')}`);
    return new Error(`${this.name} finds no ${what}. The newest messages are:\n\n${shown.join('\n\n')}`);
  }

  private async actOn(on: Which, deed) {
    const [message] = this.candidates(on);
    if (!message) throw this.lost(`message “${on}”`);
    return this.act(() => deed(this.client(message), message.id));
  }

  private async act(deed: () => Interaction | Message | undefined) {
    const { world, table } = this;
    const start = table.beginAct();
    const done = deed();
    const interaction = done && 'token' in done ? done : undefined;
    await interaction?.settled;
    await table.settle();

    const current = (ids: (string | undefined)[]) =>
      [...new Set(ids)]
        .map((id) => world.state.messages.get(id))
        .filter((it) => it && canSee(world, it, this.id))
        .map((it) => readMessage(world, it));
    const changes = table.versions.slice(start);
    const messages = current(changes.map((it) => it.message.id));
    const answers = interaction ? current([interaction.originalId, ...interaction.followUpIds]) : messages;
    const form = interaction?.modal && readForm(world, interaction.modal);
    const choices = interaction?.choices ?? [];
    if (form) this.memory.form = interaction;
    this.memory.glimpsed.push(...(form ? [form.text] : []), ...choices.flatMap((it) => [it.name, String(it.value)]));
    const pinged = changes.flatMap((it) => (it.isNew ? it.message.pinged : []));
    return {
      /** The response and its follow-ups, or the form, or the choices. After a reaction or a post, all that changed. */
      text: form?.text ?? [...answers.map((it) => it.text), ...choices.map((it) => it.name)].join('\n'),
      raw: answers.map((it) => it.raw).join('\n'),
      private: answers.length > 0 ? answers.every((it) => it.private) : interaction !== undefined,
      buttons: answers.flatMap((it) => it.buttons),
      files: answers.flatMap((it) => it.files),
      message: answers[0],
      form,
      choices,
      /** Everyone whom any new message pinged. */
      pinged: [...new Set(pinged)].map((id) => world.user(id).name),
      /** Every message that appeared or changed and that this person can see, and their text. */
      messages,
      all: messages.map((it) => it.text).join('\n'),
      interaction,
    };
  }
}
