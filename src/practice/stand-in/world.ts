import { EventEmitter } from 'node:events';
import type { GatewayDispatchEvents, GatewayIntentBits } from 'discord-api-types/v10';
import type { Channel, Clock, Guild, Message, State, User } from './model.ts';
import { Refusal } from './refusals.ts';

const DISCORD_EPOCH = 1_420_070_400_000;
export const BOT_ID = '1000000000000000001';
export const FILE_LIMIT = 20 * 1024 * 1024;

export interface Dispatch {
  name: `${GatewayDispatchEvents}`;
  guildId: string | undefined;
  intent?: GatewayIntentBits;
  /** Built for each connection, since its intents decide whether it may read what people wrote. */
  data: (readsContent: boolean) => unknown;
}

interface Events {
  dispatch: [Dispatch];
  message: [message: Message, isNew: boolean];
  /** Anything that a person could see has changed. */
  change: [];
}

export function emptyState(): State {
  return {
    lastId: 0n,
    users: new Map([[BOT_ID, { id: BOT_ID, name: 'Afterword', bot: true, takesDms: false }]]),
    guilds: new Map(),
    channels: new Map(),
    messages: new Map(),
    attachments: new Map(),
    webhooks: new Map(),
    commands: [],
  };
}

/** The stand-in's state and clock, with look-ups that refuse as Discord does. */
export class World extends EventEmitter<Events> {
  readonly state: State;
  readonly clock: Clock;
  origin = '';
  /** The one token that is accepted. Change it to revoke the bot's. */
  token = 'stand-in.bot.token';
  /** The portal's switch for the Message Content intent. */
  messageContent = false;
  readonly nonces = new Map<string, Message>();

  constructor(clock: Clock, state: State) {
    super();
    this.clock = clock;
    this.state = state;
  }

  newId(): string {
    const fromClock = BigInt(Math.floor(this.clock()) - DISCORD_EPOCH) << 22n;
    this.state.lastId = fromClock > this.state.lastId ? fromClock : this.state.lastId + 1n;
    return String(this.state.lastId);
  }

  dispatch(event: Dispatch): void {
    this.emit('dispatch', event);
    this.emit('change');
  }

  user(id: string): User {
    return found(this.state.users.get(id), 'unknownUser');
  }

  guild(id: string): Guild {
    return found(this.state.guilds.get(id), 'unknownGuild');
  }

  channel(id: string): Channel {
    return found(this.state.channels.get(id), 'unknownChannel');
  }

  message(id: string): Message {
    return found(this.state.messages.get(id), 'unknownMessage');
  }

  /** A message as the ordinary routes know it: private ones do not exist there. */
  publicMessage(channel: Channel, id: string): Message {
    const message = this.message(id);
    return found(message.channelId === channel.id && !message.onlyFor ? message : undefined, 'unknownMessage');
  }
}

export function found<Thing>(thing: Thing | undefined, otherwise: Refusal['reason']): Thing {
  if (thing === undefined) throw new Refusal(otherwise);
  return thing;
}
