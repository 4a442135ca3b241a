import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';
import { Admin } from './admin.ts';
import { Api } from './api.ts';
import { Client } from './client/client.ts';
import { Gateway } from './gateway.ts';
import { Interactions } from './interactions.ts';
import type { Clock, State } from './model.ts';
import { signature } from './payloads.ts';
import { emptyState, World } from './world.ts';

/** A strict stand-in for Discord's HTTP API and gateway, on loopback. */
export interface StandIn {
  apiUrl: string;
  world: World;
  api: Api;
  gateway: Gateway;
  interactions: Interactions;
  admin: Admin;
  /** One person's app, looking at one channel. */
  client(userId: string, channelId: string): Client;
  close(): Promise<void>;
}

function serveAttachment(world: World, { pathname, searchParams }: URL, response: ServerResponse): void {
  const file = world.state.attachments.get(pathname.split('/')[3] ?? '');
  const expiry = searchParams.get('ex') ?? '';
  const fresh = Number.parseInt(expiry, 16) * 1000 > world.clock();
  if (file && fresh && searchParams.get('hm') === signature(file.id, expiry)) {
    response.writeHead(200, { 'content-type': file.contentType, 'content-length': file.bytes.length }).end(file.bytes);
  } else {
    response.writeHead(404).end('This content is no longer available.');
  }
}

async function serve(world: World, api: Api, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const url = new URL(request.url ?? '/', world.origin);
  if (url.pathname.startsWith('/attachments/')) return serveAttachment(world, url, response);
  const answer = await api.answer(request, url);
  if (!answer) return void request.socket.resetAndDestroy();
  const type = answer.body === undefined ? {} : { 'content-type': 'application/json' };
  response.writeHead(answer.status, { ...type, ...answer.headers }).end(JSON.stringify(answer.body));
}

export async function startStandIn(clock: Clock, state: State = emptyState()): Promise<StandIn> {
  const world = new World(clock, state);
  const gateway = new Gateway(world);
  const interactions = new Interactions(world);
  const api = new Api({ world, gateway, interactions });
  // Idle connections stay open, so that none is closed under a request and taken for a fault.
  const server = createServer({ keepAliveTimeout: 0 }, (request, response) => {
    serve(world, api, request, response).catch(() => response.destroy());
  });
  // A browser always names its origin and a bot never does, so no web page can connect.
  const sockets = new WebSocketServer({ server, verifyClient: ({ origin }: { origin?: string }) => !origin });
  sockets.on('connection', (socket) => gateway.accept(socket));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  world.origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    apiUrl: `${world.origin}/api`,
    world,
    api,
    gateway,
    interactions,
    admin: new Admin(world),
    client: (userId, channelId) => new Client(world, interactions, userId, channelId),
    async close() {
      interactions.close();
      for (const socket of sockets.clients) socket.terminate();
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
