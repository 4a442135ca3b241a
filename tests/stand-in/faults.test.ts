import { once } from 'node:events';
import { expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { bare, many } from './bare.ts';

const hello = { content: 'Hello' };
const SEND = 'POST /channels/*/messages';

test.each([
  [{ kind: 'rate-limit' }, 429, 0],
  [{ kind: 'error' }, 500, 0],
  [{ kind: 'error', status: 502, after: true }, 502, 2],
  [{ kind: 'reset' }, 'reset', 0],
  [{ kind: 'reset', after: true }, 'reset', 2],
])('%o, twice, answers %s and leaves %i messages', async (fault, status, left) => {
  const { send, api, channel } = await bare();
  api.faults.inject(SEND, { ...fault, times: 2 });
  const attempt = async () => (await send(hello).catch(() => ({ status: 'reset' }))).status;
  expect([await attempt(), await attempt()]).toEqual([status, status]);
  expect(channel.messageIds).toHaveLength(left);
  expect(await attempt()).toBe(200);
  expect(api.refusals).toEqual([]);
});

test('a delayed call is overtaken', async () => {
  const { send, api, channel, world } = await bare();
  let release: (value?: unknown) => void;
  const until = new Promise((resolve) => {
    release = resolve;
  });
  const planned = api.faults.inject(SEND, { kind: 'delay', until });
  const slow = send({ content: 'slow' });
  await vi.waitUntil(() => planned.hits === 1, { timeout: 30_000 });
  await send({ content: 'fast' });
  release();
  await slow;
  expect(channel.messageIds.map((id) => world.message(id).content)).toEqual(['fast', 'slow']);
});

test('an injected 10062 voids the interaction without blaming the bot', async () => {
  const { interact, respond, api, interactions } = await bare();
  api.faults.inject(/callback/, { kind: 'unknown-interaction' });
  const interaction = interact();
  expect((await respond(interaction, 4, hello)).code).toBe(10062);
  expect(interaction.state).toBe('lapsed');
  expect(interactions.unanswered()).toEqual([]);
});

test('a wrong token is refused, and calls past the rate are too, except for interactions', async () => {
  const { call, api, interact, respond } = await bare();
  expect((await call('GET /users/@me', undefined, 'wrong')).status).toBe(401);
  api.callsPerSecond = 0;
  expect(await call('GET /users/@me')).toMatchObject({ status: 429, json: { global: true } });
  expect((await respond(interact(), 4, hello)).status).toBe(200);
});

test.each([
  [4004, { op: 2, d: { token: 'wrong', intents: 0 } }],
  [4004, { op: 2, d: { intents: 0 } }, ({ gateway, time }) => gateway.identifies.push(...many(1000, () => time.now))],
  [4014, { op: 2, d: { intents: 2 } }],
  [4010, { op: 2, d: { intents: 0, shard: [1, 1] } }],
  [4011, { op: 2, d: { intents: 0 } }, ({ gateway }) => Object.assign(gateway, { shards: 2 })],
  [4001, { op: 99 }],
  [4002, undefined],
])('the gateway closes with %i on %j', async (code, frame, arrange) => {
  const discord = await bare();
  arrange?.(discord);
  const socket = new WebSocket(discord.gateway.url);
  await once(socket, 'message');
  socket.send(frame ? JSON.stringify({ ...frame, d: { token: discord.world.token, ...frame.d } }) : '{');
  expect((await once(socket, 'close'))[0]).toBe(code);
});
