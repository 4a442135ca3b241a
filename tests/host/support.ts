import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { Refusal } from '../../src/engine/refusal.ts';
import { packagePath } from '../../src/paths.ts';
import { inspect } from '../../src/store/inspect.ts';

export const eventually = (look) => vi.waitFor(look, { timeout: 45_000, interval: 25 });
export const modeOf = (path) => statSync(path).mode & 0o777;

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'afterword-host-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** The words of the refusal that an act must end in. */
export async function refusalOf(act) {
  const error = await (async () => act())().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(Refusal);
  return `${error.why} ${error.instead}`;
}

/** Starts `afterword` on a table's stand-in and database. `bin` is the command line that runs it. */
export function launch(table, args, { env = {}, bin = [process.execPath, packagePath('dist/cli.js')] } = {}) {
  const child = spawn(bin[0], [...bin.slice(1), ...args], {
    cwd: join(table.databasePath, '..'),
    env: {
      PATH: process.env.PATH,
      DISCORD_TOKEN: table.token,
      DISCORD_API_URL: table.discord.apiUrl,
      DATABASE_PATH: table.databasePath,
      ...env,
    },
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => {
      output += text;
    });
  }
  const ended = once(child, 'close').then(([code]) => ({ code, output }));
  const stop = (signal = 'SIGTERM') => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(async () => void (await stop('SIGKILL')));
  const says = async (pattern) => {
    await eventually(() => expect(child.exitCode !== null || pattern.test(output), output).toBe(true));
    expect(output).toMatch(pattern);
    return output.match(pattern)[0];
  };
  return { ended, says, stop };
}

export const afterword = (table, args, options) => launch(table, args, options).ended;

/** Every row of every table of the games, by table, in a fixed order. */
export function contentOf(path) {
  return inspect(path, (sqlite) => {
    const tables = sqlite.prepare("select name from sqlite_schema where type = 'table'").pluck().all();
    const ours = tables.filter((name) => !/^(sqlite_|__drizzle)/.test(name));
    return Object.fromEntries(
      ours.map((name) => [name, sqlite.prepare(`select * from "${name}" order by 1, 2`).all()]),
    );
  });
}
