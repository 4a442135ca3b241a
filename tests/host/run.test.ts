import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { delayBeforeLogin } from '../../src/host/logins.ts';
import { DAY } from '../../src/store/backups.ts';
import { openTable } from '../support/table.ts';
import { afterword, eventually, freePort, launch, scratchFolder } from './support.ts';

const stopped = () => openTable({ process: true, start: false });
const oneLine = (pattern) => expect.stringMatching(new RegExp(`^.*${pattern}.*\n$`));

test('help, the version and a slip of the keys', async () => {
  const table = await stopped();
  expect(await afterword(table, ['run', '--help'])).toEqual({
    code: 0,
    output: expect.stringContaining('afterword doctor'),
  });
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(await afterword(table, ['--version'])).toEqual({ code: 0, output: `${version}\n` });
  for (const args of [['rnu'], ['run', '--register'], ['backup', 'here.db']]) {
    expect(await afterword(table, args)).toEqual({ code: 78, output: oneLine(`“${args.at(-1)}”.*--help`) });
  }
});

test('a missing or refused token gets one sentence and spends no login', async () => {
  const table = await stopped();
  table.expectRefusal(401);
  const withToken = (DISCORD_TOKEN) => afterword(table, ['run'], { env: { DISCORD_TOKEN } });
  expect(await withToken('')).toEqual({ code: 78, output: oneLine('Set DISCORD_TOKEN') });
  expect(await withToken('wrong')).toEqual({ code: 78, output: oneLine('Discord refused the token') });
  expect(table.discord.api.calls).toHaveLength(1);
  expect(table.discord.gateway.identifies).toEqual([]);
});

test('an outage at the start gets one line, and a status that asks for another try', async () => {
  const table = await stopped();
  table.inject('GET /applications/@me', { kind: 'error', status: 502 });
  expect(await afterword(table, ['run'])).toEqual({ code: 1, output: oneLine('not answering.*502') });
  table.inject('GET /applications/@me', { kind: 'reset' });
  expect(await afterword(table, ['run'])).toEqual({ code: 1, output: oneLine('not answering') });
});

test('a token reset in mid-play stops the bot with the same sentence', async () => {
  const table = await stopped();
  table.expectRefusal(4004, 401);
  const bot = launch(table, ['run']);
  await bot.says(/Invite it/);
  table.discord.world.token = 'reset';
  table.discord.gateway.drop({ resumable: true });
  expect(await bot.ended).toEqual({ code: 78, output: expect.stringContaining('Discord refused the token') });
});

test('a second process is refused before it calls Discord, and a killed one leaves no lock', async () => {
  const table = await openTable({ process: true });
  const calls = table.discord.api.calls.length;
  expect(await afterword(table, ['run'])).toEqual({ code: 78, output: oneLine('already running') });
  expect(table.discord.api.calls).toHaveLength(calls);
  await table.stop('SIGKILL');
  await table.start();
  expect((await table.people.ann.run('/roll', { dice: 'd20' })).text).toContain('d20');
});

test.each(['SIGTERM', 'SIGINT'])(
  'with a token and no command the bot runs, and %s stops it cleanly',
  async (signal) => {
    const table = await stopped();
    const bot = launch(table, []);
    await bot.says(/oauth2\/authorize/);
    expect(await bot.stop(signal)).toEqual({ code: 0, output: expect.not.stringContaining(table.token) });
    expect(existsSync(`${table.databasePath}-wal`)).toBe(false);
  },
);

test('when few logins are left the bot waits, says so, and can still be stopped', async () => {
  const table = await stopped();
  const { identifies } = table.discord.gateway;
  identifies.push(...Array(990).fill(Date.now()));
  const HEALTH_PORT = await freePort();
  const bot = launch(table, ['run'], { env: { HEALTH_PORT } });
  await bot.says(/"loginsLeft":10.*Waiting to log in/);
  expect(await (await fetch(`http://127.0.0.1:${HEALTH_PORT}`)).json()).toEqual({ ok: false, gateway: 'starting' });
  expect((await bot.stop()).code).toBe(0);
  expect(identifies).toHaveLength(990);
});

test.each([1, 2, 16])('a crash every second on %i shards leaves logins to spare all day', (shards) => {
  let remaining = 1000;
  for (let now = 0; ; remaining -= shards) {
    const limit = { total: 1000, remaining, reset_after: DAY - now };
    now += 1000 + delayBeforeLogin({ shards, session_start_limit: limit });
    if (now >= DAY) break;
  }
  expect(remaining).toBeGreaterThanOrEqual(50);
  expect(remaining).toBeLessThan(100);
});

test('the health port follows the gateway, the database and the outbox', async () => {
  const port = await freePort();
  const table = await openTable({ process: true, env: { HEALTH_PORT: String(port) } });
  const health = async () => {
    const response = await fetch(`http://127.0.0.1:${port}`);
    return { status: response.status, ...(await response.json()) };
  };
  const becomes = (state) => eventually(async () => expect(await health()).toMatchObject(state));
  await becomes({ status: 200, ok: true, gateway: 'up', database: 'ok', outbox: 0, lastBackup: null });
  expect((await afterword(table, ['run'], { env: { HEALTH_PORT: port } })).output).toContain(`HEALTH_PORT ${port}`);

  const meddler = new Database(table.databasePath);
  meddler.exec("create trigger fail before insert on facts begin select raise(abort, 'no room'); end");
  await becomes({ status: 503, database: 'failing' });
  meddler.exec('drop trigger fail').close();

  table.inject(/(POST|PATCH) .channels/, { kind: 'error', times: 1000 });
  await table.people.gm.run('/campaign start', { game: 'post-self', name: 'Night Shift' });
  await eventually(async () => expect((await health()).outbox).toBeGreaterThan(0));

  const { gateway } = table.discord;
  const accept = gateway.accept;
  gateway.accept = () => {};
  gateway.drop({ resumable: true });
  await becomes({ status: 503, gateway: 'down', database: 'ok' });
  gateway.accept = accept;
  await table.stop('SIGKILL');
});

test('two shards each serve their own server from one database', async () => {
  const table = await openTable({ shards: 2 });
  const guild = table.addGuild('Elsewhere');
  const channel = table.addChannel('far', { guild });
  expect([table.guild, guild].map(({ id }) => (BigInt(id) >> 22n) % 2n).sort()).toEqual([0n, 1n]);
  await table.people.gm.run('/campaign start', { game: 'post-self', name: 'Near' });
  await table.person('Zed', guild).in(channel).run('/campaign start', { game: 'after-the-end', name: 'Far' });
  expect(table.discord.gateway.identifies).toHaveLength(2);
  expect(table.board().text).toContain('Near');
  expect(table.board(channel).text).toContain('Far');
  expect(table.bot.gateway.up).toBe(true);
});

test('with no token there is the practice table, on a file of its own, and a line on going live', async () => {
  const table = await stopped();
  const practice = launch(table, [], { env: { DISCORD_TOKEN: '' } });
  await practice.says(/To go live.*DISCORD_TOKEN/);
  expect((await fetch(await practice.says(/http:\/\/127\S+/))).status).toBe(200);
  expect(await afterword(table, ['practice'])).toEqual({ code: 78, output: oneLine('already running') });
  expect((await practice.stop('SIGINT')).code).toBe(0);
  expect(existsSync(table.databasePath.replace('.db', '-practice.db'))).toBe(true);
  expect(existsSync(table.databasePath)).toBe(false);
  expect(table.discord.api.calls).toEqual([]);
});

test('run loads nothing of the practice table', async () => {
  const table = await stopped();
  const coverage = scratchFolder();
  const bot = launch(table, ['run'], { env: { NODE_V8_COVERAGE: coverage } });
  await bot.says(/Invite it/);
  await bot.stop();
  const { result } = JSON.parse(readFileSync(join(coverage, readdirSync(coverage)[0]), 'utf8'));
  const chunks = result.filter(({ url }) => url.startsWith(pathToFileURL('dist/').href));
  // The bundler heads each module's code with its path.
  const modules = chunks.flatMap(({ url }) => readFileSync(new URL(url), 'utf8').match(/(?<=^\/\/ )src\/\S+/gm) ?? []);
  expect(modules).toContain('src/bot.ts');
  expect(modules.filter((path) => path.startsWith('src/practice/'))).toEqual([]);
});
