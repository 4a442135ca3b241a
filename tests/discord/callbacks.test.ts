import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { Callbacks } from '../../src/discord/callbacks.ts';

const ROUTE = '/interactions/1/token/callback';

/** Answers each call with the next of these. */
async function answering(...answers) {
  const calls = [];
  const server = createServer(async (request, response) => {
    calls.push({ url: request.url, agent: request.headers['user-agent'], body: JSON.parse(await text(request)) });
    answers.shift()(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { calls, callbacks: new Callbacks(`http://127.0.0.1:${server.address().port}/proxy/api`) };
}

const reply =
  (status, body = '', headers = {}) =>
  (response) =>
    response.writeHead(status, headers).end(body);

test('an answer goes under the given address, and a reply is read whole even if split inside a character', async () => {
  const bytes = Buffer.from('{"said":"🎲"}');
  const inTwo = (response) =>
    response.write(bytes.subarray(0, 11), () => setTimeout(() => response.end(bytes.subarray(11)), 5));
  const { calls, callbacks } = await answering(inTwo, reply(204));
  expect(await callbacks.post(ROUTE, { said: 'é🎲' })).toEqual({ said: '🎲' });
  expect(await callbacks.post(ROUTE, {})).toBe(null);
  expect(calls[0]).toEqual({
    url: `/proxy/api/v10${ROUTE}`,
    agent: expect.stringMatching(/^DiscordBot \(/),
    body: { said: 'é🎲' },
  });
});

test('a rate limit is waited out', async () => {
  const { calls, callbacks } = await answering(reply(429, '{"retry_after":0.01}'), reply(204));
  expect(await callbacks.post(ROUTE, { type: 4 })).toBe(null);
  expect(calls.map(({ body }) => body)).toEqual([{ type: 4 }, { type: 4 }]);
});

test.each([
  ['a refusal', reply(404, '{"code":10062,"message":"Unknown interaction"}'), { status: 404, code: 10062 }],
  ['a proxy’s page', reply(502, '<html>Bad gateway</html>'), { status: 502 }],
  ['a firewall’s ban', reply(429, 'error code: 1015'), { status: 429 }],
  ['a limit that outlasts the interaction', reply(429, '{"retry_after":600}'), { status: 429 }],
  ['a cut connection', (response) => response.destroy(), { code: 'UND_ERR_SOCKET' }],
])('%s fails the answer, which is not sent again', async (_, answer, fault) => {
  const { calls, callbacks } = await answering(answer, reply(204));
  await expect(callbacks.post(ROUTE, {})).rejects.toMatchObject(fault);
  expect(calls).toHaveLength(1);
});
