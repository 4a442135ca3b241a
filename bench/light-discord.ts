// Just enough of Discord to carry load. It checks nothing, so that its own cost hides as little as possible.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { type WebSocket, WebSocketServer } from 'ws';

export const GUILD = '100000000000000001';
const BOT = { id: '100000000000000002', username: 'bot', discriminator: '0', bot: true };
const ALL_PERMISSIONS = String((1n << 52n) - 1n);

export async function startLightDiscord() {
  let socket: WebSocket;
  let sequence = 0;
  let lastId = BigInt(Date.now() - 1420070400000) << 22n;
  const newId = () => String(++lastId);
  const waiting = new Map();
  /** When each call outside an interaction arrived. */
  const outsideCalls = [];
  const dispatch = (t, d) => socket.send(JSON.stringify({ op: 0, t, s: ++sequence, d }));

  function answer(method, url, body) {
    const [, , , resource, id, token] = url.split(/[/?]/);
    if (resource === 'interactions' || (resource === 'webhooks' && waiting.has(token))) {
      const call = waiting.get(token);
      if (call) {
        call.calls++;
        // A deferral shows the player nothing yet.
        if (!body.startsWith('{"type":5') && call.isLast(body)) {
          waiting.delete(token);
          call.resolve({ body, calls: call.calls, ms: performance.now() - call.since });
        }
      }
      return url.includes('with_response=true') ? { interaction: { id, type: 2, response_message_id: newId() } } : null;
    }
    outsideCalls.push(performance.now());
    if (resource === 'gateway') {
      const session_start_limit = { total: 1000, remaining: 1000, reset_after: 0, max_concurrency: 1 };
      return { url: `ws://127.0.0.1:${server.address().port}`, shards: 1, session_start_limit };
    }
    if (resource === 'applications') return method === 'GET' ? { id: BOT.id, flags: 0 } : [];
    return method === 'GET' && resource !== 'guilds' ? [] : { id: newId(), channel_id: id, token: 'hook' };
  }

  const server = createServer((request, response) => {
    const chunks = [];
    // An upload's payload comes last. Decoding 10 MB before it would stall the stopwatch, which is in this process.
    request.on('data', (chunk) => chunks.push(chunk) > 4 && chunks.shift());
    request.on('end', () => {
      const reply = answer(request.method, request.url, Buffer.concat(chunks).toString());
      if (reply) response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(reply));
      else response.writeHead(204).end();
    });
  });
  const gateway = new WebSocketServer({ server }).on('connection', (opened) => {
    socket = opened;
    socket.on('error', () => {});
    socket.send(JSON.stringify({ op: 10, d: { heartbeat_interval: 41_250 } }));
    socket.on('message', (frame) => {
      const { op } = JSON.parse(frame);
      if (op === 1) opened.send('{"op":11}');
      if (op !== 2) return;
      const guilds = [{ id: GUILD, unavailable: true }];
      dispatch('READY', { v: 10, user: BOT, guilds, session_id: 's', application: { id: BOT.id, flags: 0 } });
      const roles = [{ id: GUILD, permissions: ALL_PERMISSIONS }];
      dispatch('GUILD_CREATE', { id: GUILD, name: 'Bench', roles, channels: [], members: [{ user: BOT, roles: [] }] });
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    apiUrl: `http://127.0.0.1:${server.address().port}/api`,
    outsideCalls,
    /** Resolves when the player would see an answer, or the one that `isLast`. `name` may hold a subcommand. */
    command(userId, channelId, name, values = {}, isLast = (_body) => true) {
      const id = newId();
      const [top, sub] = name.split(' ');
      const given = Object.entries(values).map(([name, value]) => ({ name, type: 3, value }));
      const user = { id: userId, username: `user${userId.slice(-4)}`, global_name: null, discriminator: '0' };
      return new Promise((resolve) => {
        waiting.set(`token${id}`, { resolve, isLast, calls: 0, since: performance.now() });
        dispatch('INTERACTION_CREATE', {
          id,
          application_id: BOT.id,
          type: 2,
          token: `token${id}`,
          guild_id: GUILD,
          app_permissions: ALL_PERMISSIONS,
          attachment_size_limit: 20 * 2 ** 20,
          context: 0,
          entitlements: [],
          authorizing_integration_owners: {},
          channel: { id: channelId, type: 0, name: 'game', guild_id: GUILD },
          member: { user, roles: [], permissions: '0', joined_at: '2027-01-01T00:00:00Z' },
          data: { id: BOT.id, name: top, type: 1, options: sub ? [{ name: sub, type: 1, options: given }] : given },
        });
      });
    },
    close() {
      gateway.close();
      server.closeAllConnections();
      server.close();
    },
  };
}
