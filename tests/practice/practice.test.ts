import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { startPractice } from '../../src/practice/index.ts';
import { openPractice } from '../support/practice.ts';

const post = (practice, path, body, headers = {}) =>
  fetch(practice.url + path, { method: 'POST', body: JSON.stringify(body), headers });
const look = async (practice, place = {}) => (await post(practice, 'look', { limit: 100, ...place })).json();
const act = async (practice, view, deed) =>
  (await post(practice, 'do', { seat: view.me.id, channel: view.channel.id, deed })).json();
const HOUR = 3_600_000;

test('games, messages and the clock survive a restart, and Reset clears them', async () => {
  const practice = await openPractice();
  const empty = async () => look(practice, { channel: (await look(practice)).channels.at(-1).id });
  const start = { kind: 'run', command: 'campaign start', options: { game: 'post-self', name: 'Kept Safe' } };
  await act(practice, await empty(), start);
  await act(practice, await empty(), { kind: 'skip', hours: 24 });

  await practice.restart();
  await act(practice, await empty(), { kind: 'run', command: 'status', options: {} });
  const kept = await empty();
  expect(JSON.stringify(kept.pins)).toContain('Kept Safe');
  expect(JSON.stringify(kept.messages.at(-1))).toContain('Kept Safe');
  expect(kept.now).toBeGreaterThan(Date.now() + 23 * HOUR);

  await act(practice, kept, { kind: 'reset' });
  const cleared = await empty();
  expect(cleared.messages).toEqual([]);
  expect(cleared.now).toBeLessThanOrEqual(Date.now());
  expect(readFileSync(practice.options.databasePath).includes('Kept Safe')).toBe(false);
});

test('a database that it did not make is left alone', async () => {
  const { folder, options } = await openPractice();
  const databasePath = join(folder, 'real.db');
  writeFileSync(databasePath, 'months of play');
  await expect(startPractice({ ...options, databasePath })).rejects.toMatchObject({
    why: expect.stringContaining('missing or damaged'),
  });
  expect(readFileSync(databasePath, 'utf8')).toBe('months of play');
});

test('a taken port gives way to another', async () => {
  const first = await openPractice();
  const second = await openPractice({ port: Number(new URL(first.url).port) });
  expect(second.url).not.toBe(first.url);
  expect((await look(second)).seats).toHaveLength(6);
});

test('only its own page is answered', async () => {
  const practice = await openPractice();
  const { origin, hostname } = new URL(practice.url);
  expect(hostname).toBe('127.0.0.1');
  expect((await post(practice, 'look', { limit: 1 }, { origin })).status).toBe(200);
  expect((await post(practice, 'look', { limit: 1 }, { origin: 'https://example.com' })).status).toBe(403);

  const [renamed] = await once(get(practice.url, { headers: { host: 'example.com' } }), 'response');
  expect(renamed.resume().statusCode).toBe(403);
  const socket = new WebSocket(practice.url, { origin: 'https://example.com' });
  await expect(once(socket, 'open')).rejects.toThrow('401');
});

test('a bad request is told why, and an uploaded page is only ever a download', async () => {
  const practice = await openPractice();
  const view = await look(practice);
  expect((await act(practice, view, { kind: 'skip', hours: -1 })).problem).toContain('hours');
  expect((await act(practice, view, { kind: 'run', command: 'dance', options: {} })).problem).toContain('no command');

  const files = [{ name: 'a.html', contentType: 'text/html', base64: btoa('<p>Hi</p>') }];
  await act(practice, view, { kind: 'post', text: '', files });
  const { id } = (await look(practice)).messages.findLast((it) => it.author.id === view.me.id).files[0];
  const download = await fetch(`${practice.url}files/${id}`);
  expect([download.headers.get('content-type'), await download.text()]).toEqual([
    'application/octet-stream',
    '<p>Hi</p>',
  ]);
});
