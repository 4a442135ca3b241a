import { ChannelType, GatewayIntentBits as Intent } from 'discord-api-types/v10';
import { announceChannel, changeThread, createChannel, createThread } from './channels.ts';
import { createMessage, deleteMessage } from './messages.ts';
import type { Channel, Guild, User, Webhook } from './model.ts';
import { guildPayload } from './payloads.ts';
import { BOT, bitsOf, canView, MEMBER, type Permission } from './permissions.ts';
import { clearReactions } from './reactions.ts';
import { createWebhook } from './webhooks.ts';
import { BOT_ID, type Dispatch, type World } from './world.ts';

type Ref = { id: string };

export function guildCreate(world: World, guild: Guild): Dispatch {
  const channels = [...world.state.channels.values()].filter(
    (it) => it.guildId === guild.id && (!it.thread || canView(world, it, BOT_ID)),
  );
  const data = (): object => guildPayload(world, guild, channels);
  return { name: 'GUILD_CREATE', guildId: guild.id, intent: Intent.Guilds, data };
}

/** What a server's owner and moderators do around the bot. */
export class Admin {
  private readonly world: World;

  constructor(world: World) {
    this.world = world;
  }

  /** Guilds made one after another fall on different shards. */
  addGuild(name: string): Guild {
    const { state } = this.world;
    const id = ((BigInt(this.world.newId()) >> 26n) << 26n) - (1n << 40n) + (BigInt(state.guilds.size) << 22n);
    const guild: Guild = { id: String(id), name, members: new Map() };
    state.guilds.set(guild.id, guild);
    this.addBot(guild);
    return guild;
  }

  addBot(guild: Guild, permissions = BOT): void {
    if (!guild.members.has(BOT_ID)) guild.joinedAt = this.world.clock();
    guild.members.set(BOT_ID, permissions);
    this.world.dispatch(guildCreate(this.world, guild));
  }

  removeBot(guild: Guild): void {
    guild.members.delete(BOT_ID);
    this.guildDelete(guild, {});
  }

  /** The server goes dark without the bot being removed. `addBot` ends it. */
  outage(guild: Guild): void {
    this.guildDelete(guild, { unavailable: true });
  }

  addUser(name: string, guild: Guild): User {
    const user = { id: this.world.newId(), name, bot: false, takesDms: true };
    this.world.state.users.set(user.id, user);
    this.addMember(guild, user);
    return user;
  }

  addMember(guild: Guild, user: Ref, extra: Permission[] = []): void {
    guild.members.set(user.id, MEMBER | bitsOf(extra));
  }

  /** The bot is not told: that would take the privileged members intent. */
  removeMember(guild: Guild, user: Ref): void {
    guild.members.delete(user.id);
  }

  closeDms(user: Ref, closed = true): void {
    this.world.user(user.id).takesDms = !closed;
  }

  addChannel(guild: Guild, name: string, kind: 'text' | 'forum' = 'text'): Channel {
    const type = kind === 'forum' ? ChannelType.GuildForum : ChannelType.GuildText;
    return createChannel(this.world, { type, name, guildId: guild.id });
  }

  /** With `privateTo`, only those members are in it (the bot too, if it is listed). In a forum it is a post. */
  addThread(parent: Channel, name: string, by: Ref, privateTo?: Ref[]): Channel {
    const type = privateTo ? ChannelType.PrivateThread : ChannelType.PublicThread;
    const thread = createThread(this.world, parent, { type, name }, [by.id, ...(privateTo ?? []).map((it) => it.id)]);
    if (parent.type === ChannelType.GuildForum) {
      createMessage(this.world, thread, { body: { content: name }, files: [] }, { id: thread.id, authorId: by.id });
    }
    return thread;
  }

  setThread(thread: Channel, change: { archived?: boolean; locked?: boolean }): void {
    changeThread(this.world, thread, change);
  }

  /** Replaces the channel's overwrite for one member, or for everyone when given the guild. */
  overwrite(
    channel: Channel,
    target: Ref,
    { allow = [], deny = [] }: Partial<Record<'allow' | 'deny', Permission[]>>,
  ): void {
    channel.overwrites.set(target.id, { allow: bitsOf(allow), deny: bitsOf(deny) });
    announceChannel(this.world, channel, 'CHANNEL_UPDATE');
  }

  /** Its threads go with it, and Discord sends no event for them. */
  deleteChannel(channel: Channel): void {
    const { channels, messages } = this.world.state;
    announceChannel(this.world, channel, channel.thread ? 'THREAD_DELETE' : 'CHANNEL_DELETE');
    this.deleteWebhooks(channel);
    for (const gone of [...channels.values()].filter((it) => it === channel || it.parentId === channel.id)) {
      for (const id of gone.messageIds) messages.delete(id);
      channels.delete(gone.id);
    }
  }

  deleteMessage(message: Ref): void {
    deleteMessage(this.world, this.world.message(message.id));
  }

  clearReactions(message: Ref, emoji?: string): void {
    clearReactions(this.world, this.world.message(message.id), emoji);
  }

  addWebhook(channel: Channel, owner: Ref): Webhook {
    return createWebhook(this.world, channel, 'Another hook', owner.id);
  }

  deleteWebhooks(channel: Channel): void {
    for (const id of channel.webhookIds) this.world.state.webhooks.delete(id);
    channel.webhookIds.clear();
  }

  private guildDelete({ id }: Guild, extra: object): void {
    this.world.dispatch({ name: 'GUILD_DELETE', guildId: id, intent: Intent.Guilds, data: () => ({ id, ...extra }) });
  }
}
