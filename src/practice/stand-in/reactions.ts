import { GatewayIntentBits as Intent } from 'discord-api-types/v10';
import type { Message, Reaction } from './model.ts';
import { memberPayload, userPayload } from './payloads.ts';
import { canSee } from './permissions.ts';
import { BOT_ID, type Dispatch, type World } from './world.ts';

function announce(world: World, message: Message, name: Dispatch['name'], fields: object): void {
  const { guildId } = world.channel(message.channelId);
  if (!canSee(world, message, BOT_ID)) return void world.emit('change');
  const data = { channel_id: message.channelId, message_id: message.id, guild_id: guildId, ...fields };
  const intent = guildId ? Intent.GuildMessageReactions : Intent.DirectMessageReactions;
  world.dispatch({ name, guildId, intent, data: () => data });
}

function reactionFields(name: string, { userId, burst }: Reaction): object {
  return { user_id: userId, emoji: { id: null, name }, burst, type: Number(burst) };
}

export function addReaction(world: World, message: Message, emoji: string, reaction: Reaction): void {
  const earlier = message.reactions.get(emoji) ?? [];
  if (earlier.some((it) => it.userId === reaction.userId)) return;
  message.reactions.set(emoji, [...earlier, reaction]);
  const member = { ...memberPayload(reaction.userId), user: userPayload(world.user(reaction.userId)) };
  announce(world, message, 'MESSAGE_REACTION_ADD', {
    ...reactionFields(emoji, reaction),
    message_author_id: message.authorId,
    member: world.channel(message.channelId).guildId ? member : undefined,
  });
}

export function removeReaction(world: World, message: Message, emoji: string, userId: string): void {
  const all = message.reactions.get(emoji) ?? [];
  const reaction = all.find((it) => it.userId === userId);
  if (!reaction) return;
  all.splice(all.indexOf(reaction), 1);
  if (all.length === 0) message.reactions.delete(emoji);
  announce(world, message, 'MESSAGE_REACTION_REMOVE', reactionFields(emoji, reaction));
}

export function clearReactions(world: World, message: Message, emoji?: string): void {
  if (emoji) {
    message.reactions.delete(emoji);
    announce(world, message, 'MESSAGE_REACTION_REMOVE_EMOJI', { emoji: { id: null, name: emoji } });
  } else {
    message.reactions.clear();
    announce(world, message, 'MESSAGE_REACTION_REMOVE_ALL', {});
  }
}
