import * as z from 'zod';
import { openDm } from '../channels.ts';
import { applicationFlags } from '../gateway.ts';
import { channelPayload, memberPayload, userPayload } from '../payloads.ts';
import { parseBody, Refusal } from '../refusals.ts';
import { parseCommands } from '../shapes/commands.ts';
import { snowflake } from '../shapes/message.ts';
import { BOT_ID, type World } from '../world.ts';
import type { Routes } from './route.ts';

function checkApplication(id: string): void {
  if (id !== BOT_ID) throw new Refusal('unknownApplication');
}

/** Discord fills in defaults and leaves out a false `required`, so the list is not quite what was sent. */
function commandsPayload(world: World): unknown {
  const filled = world.state.commands.map((command) => ({
    application_id: BOT_ID,
    version: command.id,
    default_member_permissions: null,
    dm_permission: true,
    contexts: null,
    integration_types: [0],
    nsfw: false,
    ...command,
  }));
  return JSON.parse(JSON.stringify(filled, (key, value) => (key === 'required' && !value ? undefined : value)));
}

export const applicationRoutes: Routes = {
  'GET /gateway/bot': ({ gateway }) => ({
    url: gateway.url,
    shards: gateway.shards,
    session_start_limit: {
      total: 1000,
      remaining: gateway.identifiesLeft,
      reset_after: 86_400_000,
      max_concurrency: 16,
    },
  }),

  'GET /applications/@me': ({ world }) => ({
    id: BOT_ID,
    name: world.user(BOT_ID).name,
    icon: null,
    description: '',
    bot_public: true,
    bot_require_code_grant: false,
    bot: userPayload(world.user(BOT_ID)),
    flags: applicationFlags(world),
    interactions_endpoint_url: null,
    approximate_guild_count: [...world.state.guilds.values()].filter((it) => it.members.has(BOT_ID)).length,
  }),

  'GET /users/@me': ({ world }) => userPayload(world.user(BOT_ID)),

  'GET /applications/*/commands': ({ world }, id) => {
    checkApplication(id);
    return commandsPayload(world);
  },

  'PUT /applications/*/commands': ({ world, body }, id) => {
    checkApplication(id);
    world.state.commands = parseCommands(body).map((command) => {
      const earlier = world.state.commands.find((it) => it.name === command.name && it.type === command.type);
      return { ...command, id: earlier?.id ?? world.newId() };
    });
    world.emit('change');
    return commandsPayload(world);
  },

  'POST /users/@me/channels': ({ world, body }) => {
    const { recipient_id } = parseBody(z.object({ recipient_id: snowflake }), body);
    return channelPayload(world, openDm(world, recipient_id));
  },

  'GET /guilds/*/members/*': ({ world }, guildId, userId) => {
    const { members } = world.guild(guildId);
    if (!members.has(BOT_ID)) throw new Refusal('unknownGuild');
    if (!members.has(userId)) throw new Refusal('unknownMember');
    return { ...memberPayload(userId), user: userPayload(world.user(userId)) };
  },
};
