import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { WebSocketServer } from 'ws';
import * as z from 'zod';
import { deedRequest, perform } from './deeds.ts';
import type { Room } from './room.ts';
import { Impossible, possible } from './stand-in/refusals.ts';
import { isImage, look } from './view.ts';

/** Room for the largest file that Discord takes, in base64. */
const BODY_LIMIT = 30 * 1024 * 1024;
/** One move changes several messages, and the page need hear of them only once. */
const CHANGE_DELAY = 15;

const ASSETS = new Map([
  ['/', ['index.html', 'text/html; charset=utf-8']],
  ['/main.js', ['main.js', 'text/javascript']],
  ['/main.css', ['main.css', 'text/css']],
  ['/icon.svg', ['icon.svg', 'image/svg+xml']],
]);

const HEADERS = new Map([
  ['content-security-policy', "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"],
  ['cross-origin-resource-policy', 'same-origin'],
  ['x-content-type-options', 'nosniff'],
  ['cache-control', 'no-cache'],
]);

const lookRequest = z.object({
  seat: z.string().optional(),
  channel: z.string().optional(),
  limit: z.int().positive(),
});

interface PageServer {
  url: string;
  close(): Promise<void>;
}

interface PageOptions {
  /** The folder that holds the built page. */
  assets: string;
  port: number;
  onFault(error: unknown): void;
}

/** Checking the host stops a site that points its own name at loopback; checking the origin stops the rest. */
function isOurs({ headers: { host = '', origin } }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) && (origin === undefined || origin === `http://${host}`);
}

function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}

async function serve(room: Room, assets: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const [path = ''] = (request.url ?? '').split('?');
  if (request.method === 'POST') {
    possible(Number(request.headers['content-length']) <= BODY_LIMIT, 'That is too large. Files can be up to 20 MB.');
    const body = await json(request);
    await room.busy;
    if (path === '/look') return sendJson(response, 200, look(room, lookRequest.parse(body)));
    if (path === '/do') return sendJson(response, 200, await perform(room, deedRequest.parse(body)));
  }
  const [name, type] = ASSETS.get(path) ?? [];
  if (name) {
    const bytes = await readFile(join(assets, name));
    return void response.writeHead(200, { 'content-type': type }).end(bytes);
  }
  const file = room.discord.world.state.attachments.get(path.replace('/files/', ''));
  if (!file) return sendJson(response, 404, { problem: 'There is nothing at that address.' });
  // Anything but a picture is a download, so that an uploaded page cannot run as ours.
  const fileType = isImage(file.contentType) ? file.contentType : 'application/octet-stream';
  response.writeHead(200, { 'content-type': fileType }).end(file.bytes);
}

async function listen(server: Server, port: number): Promise<number> {
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    await once(server.listen(0, '127.0.0.1'), 'listening');
  }
  return (server.address() as AddressInfo).port;
}

export async function servePage(room: Room, { assets, port, onFault }: PageOptions): Promise<PageServer> {
  const server = createServer((request, response) => {
    response.setHeaders(HEADERS);
    if (!isOurs(request)) return sendJson(response, 403, { problem: 'The practice table answers only its own page.' });
    serve(room, assets, request, response).catch((error) => {
      if (error instanceof Impossible) return sendJson(response, 200, { problem: error.message });
      if (error instanceof z.ZodError) return sendJson(response, 400, { problem: z.prettifyError(error) });
      if (error instanceof SyntaxError) return sendJson(response, 400, { problem: 'That is not JSON.' });
      onFault(error);
      sendJson(response, 500, { problem: 'Something went wrong. The terminal has the details.' });
    });
  });
  const url = `http://127.0.0.1:${await listen(server, port)}/`;

  const pages = new WebSocketServer({ server, verifyClient: ({ req }: { req: IncomingMessage }) => isOurs(req) });
  pages.on('connection', (page) => page.on('error', () => page.terminate()));
  let timer: NodeJS.Timeout | undefined;
  const changed = (): void => {
    timer ??= setTimeout(() => {
      timer = undefined;
      for (const page of pages.clients) page.send('changed');
    }, CHANGE_DELAY);
  };
  room.discord.world.on('change', changed);

  return {
    url,
    async close() {
      room.discord.world.off('change', changed);
      clearTimeout(timer);
      for (const page of pages.clients) page.terminate();
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
