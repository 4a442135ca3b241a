import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { pino } from 'pino';
import { startBot } from '../../src/bot.ts';
import { packagePath } from '../../src/paths.ts';
import type { Table } from './table.ts';

export function startInProcess(table: Table, lines: string[], dice) {
  return startBot({
    token: table.token,
    apiUrl: table.discord.apiUrl,
    databasePath: table.databasePath,
    log: pino({ level: 'trace' }, { write: (line) => lines.push(line.trimEnd()) }),
    clock: () => table.now(),
    dice,
    brisk: table.options.brisk === false ? undefined : true,
    ...table.options.bot,
  });
}

/** The built `bin`. It has the real clock and real dice, and silence is the only sign that it is idle. */
export async function startAsProcess(table: Table, lines: string[]) {
  const { api, apiUrl, gateway } = table.discord;
  const child = spawn(process.execPath, [packagePath('dist/cli.js'), 'run'], {
    cwd: dirname(table.databasePath),
    env: {
      DISCORD_TOKEN: table.token,
      DISCORD_API_URL: apiUrl,
      DATABASE_PATH: table.databasePath,
      ...table.options.env,
    },
  });
  const exited = once(child, 'close');
  let announce: (url: string) => void;
  const invited = new Promise<string>((resolve) => {
    announce = resolve;
  });
  for (const input of [child.stdout, child.stderr]) {
    createInterface({ input }).on('line', (line) => {
      lines.push(line);
      const [url] = line.match(/https:\S+oauth2\/authorize[^\s"]+/) ?? [];
      if (url) announce(url);
    });
  }
  const [inviteUrl] = await Promise.race([
    Promise.all([invited, gateway.connected()]),
    exited.then(() => Promise.reject(new Error(`The bot stopped:\n${lines.join('\n')}`))),
  ]);
  const idle = async () => {
    for (let seen = -1; seen !== api.calls.length; await sleep(200)) seen = api.calls.length;
  };
  const stop = async (signal: NodeJS.Signals = 'SIGTERM') => {
    child.kill(signal);
    await exited;
  };
  return { inviteUrl, child, idle, tick: idle, stop };
}
