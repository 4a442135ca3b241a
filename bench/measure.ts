import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpus, totalmem } from 'node:os';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import { packagePath } from '../src/paths.ts';
import { startLightDiscord } from './light-discord.ts';

const LONGEST_RUN = 4 * 60_000;

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
export const median = (values) => percentile(values, 0.5);
export const times = (ratio) => `${ratio.toFixed(2)}×`;

export function hardware() {
  return `${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.version}`;
}

export async function stopwatchMs(work) {
  const since = performance.now();
  await work();
  return performance.now() - since;
}

/** Runs the built command line with only these settings. It rejects if the command fails. */
export function cli(args, env) {
  const options = { env, cwd: dirname(env.DATABASE_PATH) };
  return promisify(execFile)(process.execPath, [packagePath('dist/cli.js'), ...args], options);
}

/** Runs the built bot, or one of this folder's, as a process against a light stand-in of its own. */
export async function launch(which, databasePath, flags = []) {
  const discord = await startLightDiscord();
  const program = which === 'afterword' ? [packagePath('dist/cli.js'), 'run'] : [packagePath(`bench/${which}.js`)];
  const since = performance.now();
  const child = spawn(process.execPath, [...flags, '--require', packagePath('bench/gauge.cjs'), ...program], {
    cwd: dirname(databasePath),
    env: { DISCORD_TOKEN: 'bench', DISCORD_API_URL: discord.apiUrl, DATABASE_PATH: databasePath, LOG_LEVEL: 'warn' },
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    timeout: LONGEST_RUN,
  });
  const giveUp = () => {
    throw new Error(`${which} stopped, or did not finish in time`);
  };
  child.once('exit', giveUp);
  // Each prints its first line when the gateway is ready.
  await once(child.stdout, 'data');
  const startMs = performance.now() - since;
  child.stdout.on('data', (logged) => /"level":\d/.test(logged) && process.stderr.write(logged));
  return {
    discord,
    startMs,
    async usage() {
      child.send('usage');
      const [{ maxRSS, userCPUTime, systemCPUTime }] = await once(child, 'message');
      return { peakMb: maxRSS / 1024, cpuMs: (userCPUTime + systemCPUTime) / 1000 };
    },
    async stop() {
      child.off('exit', giveUp).disconnect();
      child.kill();
      await once(child, 'exit');
      discord.close();
    },
  };
}

/** Makes `count` calls with `inFlight` under way at once. */
export async function load(count, inFlight, call) {
  const answers = [];
  let next = 0;
  const since = performance.now();
  const worker = async () => {
    while (next < count) answers.push(await call(next++));
  };
  await Promise.all(Array.from({ length: inFlight }, worker));
  return { answers, perSecond: count / ((performance.now() - since) / 1000), ms: answers.map(({ ms }) => ms) };
}
