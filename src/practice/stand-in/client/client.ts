import { ChannelType, InteractionType, ApplicationCommandType as Kind } from 'discord-api-types/v10';
import { isLockedTo, reopen } from '../channels.ts';
import type { Act, Interaction, Interactions } from '../interactions.ts';
import { createMessage, deleteMessage, editMessage } from '../messages.ts';
import type { Channel, Message, Upload } from '../model.ts';
import { messagePayload } from '../payloads.ts';
import { canSee, canView, may, toSendIn } from '../permissions.ts';
import { addReaction, removeReaction } from '../reactions.ts';
import { possible } from '../refusals.ts';
import { isEmoji } from '../shapes/components.ts';
import { buttonsIn, selectsIn } from '../shapes/tree.ts';
import { BOT_ID, type World } from '../world.ts';
import { type FormValues, formData, pickedValues } from './inputs.ts';
import { commandData, type OptionValues, type Runnable, runnables } from './options.ts';
import { Resolved } from './resolved.ts';

/** A person's app, open at one channel. It lets through only what Discord's own app would. */
export class Client {
  private readonly world: World;
  private readonly interactions: Interactions;
  private readonly userId: string;
  private readonly channel: Channel;

  constructor(world: World, interactions: Interactions, userId: string, channelId: string) {
    const channel = world.state.channels.get(channelId);
    possible(channel && canView(world, channel, userId), 'You cannot see that channel.');
    this.world = world;
    this.interactions = interactions;
    this.userId = userId;
    this.channel = channel;
  }

  commands(): Runnable[] {
    return runnables(this.world, this.channel, this.userId);
  }

  run(name: string, values: OptionValues): Interaction {
    this.checkWritable();
    const data = commandData(this.runnable(name, Kind.ChatInput), values, this.resolver());
    return this.send({ type: InteractionType.ApplicationCommand, data, command: `/${name}` });
  }

  complete(name: string, values: OptionValues, option: string): Interaction {
    const runnable = this.runnable(name, Kind.ChatInput);
    const focused = runnable.options.find((it) => it.name === option);
    possible(focused?.autocomplete, `“${option}” has no autocomplete.`);
    const data = commandData(runnable, { ...values, [option]: values[option] ?? '' }, this.resolver(), option);
    return this.send({ type: InteractionType.ApplicationCommandAutocomplete, data, focused, command: `/${name}` });
  }

  menu(name: string, messageId: string): Interaction {
    const { id, type } = this.runnable(name, Kind.Message).command;
    const resolved = { messages: { [messageId]: messagePayload(this.world, this.visible(messageId), true) } };
    const data = { id, name, type, target_id: messageId, resolved };
    return this.send({ type: InteractionType.ApplicationCommand, data, command: name });
  }

  press(messageId: string, customId: string): Interaction {
    const button = buttonsIn(this.visible(messageId).components).find((it) => it.custom_id === customId);
    possible(button && !button.disabled, 'That button cannot be pressed.');
    const data = { id: button.id, custom_id: customId, component_type: button.type };
    return this.send({ type: InteractionType.MessageComponent, data, messageId });
  }

  choose(messageId: string, customId: string, picks: string[]): Interaction {
    const select = selectsIn(this.visible(messageId).components).find((it) => it.custom_id === customId);
    possible(select && !select.disabled, 'That list cannot be used.');
    const resolved = this.resolver();
    const values = pickedValues(select, picks, select.placeholder ?? 'this list', resolved);
    const data = { id: select.id, custom_id: customId, component_type: select.type, values, resolved: resolved.data };
    return this.send({ type: InteractionType.MessageComponent, data, messageId });
  }

  /** Sends the form with which the bot answered `opener`. */
  submit(opener: Interaction, values: FormValues): Interaction {
    possible(opener.modal && opener.userId === this.userId, 'No form is open.');
    const data = formData(opener.modal, values, this.resolver());
    const messageId = this.world.state.messages.get(opener.messageId ?? '')?.id;
    return this.send({ type: InteractionType.ModalSubmit, data, messageId });
  }

  post(content: string, files: Upload[] = []): Message {
    this.checkWritable();
    possible(content.trim() !== '' || files.length > 0, 'A message cannot be empty.');
    possible(content.length <= 4000, 'A message holds at most 4,000 characters.');
    return createMessage(this.world, this.channel, { body: { content }, files }, { authorId: this.userId });
  }

  edit(messageId: string, content: string): Message {
    const message = this.visible(messageId);
    possible(message.authorId === this.userId, 'You can edit only your own messages.');
    this.wake();
    return editMessage(this.world, message, { body: { content }, files: [] });
  }

  /** Deletes one's own message, or dismisses a private one. */
  delete(messageId: string): void {
    const message = this.visible(messageId);
    const own = message.authorId === this.userId || message.onlyFor === this.userId;
    possible(own || may(this.world, this.channel, this.userId, 'ManageMessages'), 'You cannot delete that message.');
    deleteMessage(this.world, message);
  }

  react(messageId: string, emoji: string, burst = false): void {
    const message = this.visible(messageId);
    possible(!message.onlyFor && isEmoji(emoji), 'That reaction cannot be added.');
    this.wake();
    addReaction(this.world, message, emoji, { userId: this.userId, burst });
  }

  unreact(messageId: string, emoji: string): void {
    this.wake();
    removeReaction(this.world, this.visible(messageId), emoji, this.userId);
  }

  private runnable(name: string, kind: Kind): Runnable {
    const offered = runnables(this.world, this.channel, this.userId, name).filter((it) => it.command.type === kind);
    const runnable = offered.find((it) => it.name === name);
    possible(runnable, `There is no command “${name}” here. ${offered.map((it) => `/${it.name}`).join(', ')}`.trim());
    return runnable;
  }

  private resolver(): Resolved {
    return new Resolved(this.world, this.channel, this.userId);
  }

  private visible(messageId: string): Message {
    const message = this.world.state.messages.get(messageId);
    possible(
      message?.channelId === this.channel.id && canSee(this.world, message, this.userId),
      'That message is gone.',
    );
    return message;
  }

  private checkWritable(): void {
    const { world, channel, userId } = this;
    const writable = channel.type !== ChannelType.GuildForum && may(world, channel, userId, toSendIn(channel));
    possible(writable && !isLockedTo(world, channel, userId), 'You cannot write in this channel.');
  }

  /** The app reopens an archived thread before it does anything there. */
  private wake(): void {
    possible(!isLockedTo(this.world, this.channel, this.userId), 'This thread is locked.');
    reopen(this.world, this.channel, this.userId);
  }

  private send(act: Omit<Act, 'userId' | 'channelId'>): Interaction {
    const { guildId, id: channelId } = this.channel;
    possible(!guildId || this.world.guild(guildId).members.has(BOT_ID), 'The bot is not in this server.');
    this.wake();
    return this.interactions.send({ ...act, userId: this.userId, channelId });
  }
}
