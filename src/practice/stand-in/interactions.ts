import { randomBytes } from 'node:crypto';
import { InteractionContextType, type InteractionType, MessageFlags } from 'discord-api-types/v10';
import { channelPayload, memberPayload, messagePayload, userPayload } from './payloads.ts';
import { permissionsIn } from './permissions.ts';
import { Refusal } from './refusals.ts';
import type { Choice, CommandOption } from './shapes/commands.ts';
import type { Modal } from './shapes/modal.ts';
import { BOT_ID, FILE_LIMIT, found, type World } from './world.ts';

const FIRST_RESPONSE_MS = 3000;
const TOKEN_LIFE_MS = 15 * 60 * 1000;

export interface Act {
  type: InteractionType;
  userId: string;
  channelId: string;
  data: object;
  /** The message whose component was used, or whose button opened the form. */
  messageId?: string;
  command?: string;
  focused?: CommandOption;
}

export interface Interaction extends Act {
  id: string;
  token: string;
  createdAt: number;

  state: 'waiting' | 'answered' | 'lapsed';
  /** An injected fault got in the way, so silence is not the bot's doing. */
  spoiled: boolean;
  /** Resolves at the first response, or when the time for one runs out. */
  settled: Promise<void>;
  settle: (state: 'answered' | 'lapsed') => void;
  originalId?: string;
  followUpIds: string[];
  modal?: Modal;
  choices?: Choice[];
}

function interactionPayload(world: World, it: Interaction): object {
  const channel = world.channel(it.channelId);
  const user = userPayload(world.user(it.userId));
  const permissions = String(permissionsIn(world, channel, it.userId));
  const message = it.messageId ? world.state.messages.get(it.messageId) : undefined;
  const inGuild = channel.guildId && {
    guild_id: channel.guildId,
    guild: { id: channel.guildId, locale: 'en-US', features: [] },
    guild_locale: 'en-US',
    member: { ...memberPayload(it.userId), user, permissions },
    context: InteractionContextType.Guild,
  };
  return {
    id: it.id,
    application_id: BOT_ID,
    type: it.type,
    token: it.token,
    version: 1,
    data: it.data,
    channel_id: channel.id,
    channel: { ...channelPayload(world, channel), permissions },
    message: message && messagePayload(world, message, true),
    app_permissions: String(permissionsIn(world, channel, BOT_ID)),
    locale: 'en-US',
    entitlements: [],
    authorizing_integration_owners: { 0: channel.guildId ?? '0' },
    attachment_size_limit: FILE_LIMIT,
    ...(inGuild || { user, context: InteractionContextType.BotDM }),
  };
}

export class Interactions {
  private readonly world: World;
  private readonly byToken = new Map<string, Interaction>();

  constructor(world: World) {
    this.world = world;
  }

  /** Sends an interaction as it is given, with none of the checks that a person's app makes. */
  send(act: Act): Interaction {
    const { world } = this;
    let resolve = (): void => {};
    // Real time, not the clock's: skipping ahead must not make the bot look slow.
    const timer = setTimeout(() => interaction.settle('lapsed'), FIRST_RESPONSE_MS);
    const interaction: Interaction = {
      ...act,
      id: world.newId(),
      token: `aW50ZXJhY3Rpb246${randomBytes(48).toString('hex')}`,
      createdAt: world.clock(),
      state: 'waiting',
      spoiled: false,
      settled: new Promise((done) => {
        resolve = done;
      }),
      settle: (state) => {
        clearTimeout(timer);
        if (interaction.state === 'waiting') interaction.state = state;
        resolve();
      },
      followUpIds: [],
    };
    this.byToken.set(interaction.token, interaction);
    const data = interactionPayload(world, interaction);
    world.dispatch({ name: 'INTERACTION_CREATE', guildId: world.channel(act.channelId).guildId, data: () => data });
    return interaction;
  }

  find(token: string): Interaction | undefined {
    return this.byToken.get(token);
  }

  awaitingResponse(id: string, token: string): Interaction {
    const interaction = found(this.find(token), 'unknownInteraction');
    if (interaction.id !== id || interaction.state === 'lapsed') throw new Refusal('unknownInteraction');
    if (interaction.state === 'answered') throw new Refusal('alreadyAcknowledged');
    return interaction;
  }

  answered(token: string): Interaction {
    const interaction = found(this.find(token), 'badWebhookToken');
    if (interaction.state !== 'answered') throw new Refusal('unknownWebhook', 'there was no first response');
    if (this.world.clock() - interaction.createdAt > TOKEN_LIFE_MS) throw new Refusal('badWebhookToken');
    return interaction;
  }

  isThinking({ originalId = '' }: Interaction): boolean {
    return ((this.world.state.messages.get(originalId)?.flags ?? 0) & MessageFlags.Loading) !== 0;
  }

  /** Those that got no response, or were deferred and never filled in. */
  unanswered(): Interaction[] {
    return [...this.byToken.values()].filter((it) => !it.spoiled && (it.state !== 'answered' || this.isThinking(it)));
  }

  close(): void {
    for (const interaction of this.byToken.values()) interaction.settle('lapsed');
  }
}
