// The built command line and the practice page, as a person meets them.
import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { launchChromium } from '../tests/support/browser.ts';
import { Table } from '../tests/support/table.ts';
import { cli, median, stopwatchMs } from './measure.ts';
import { freshPath, seed } from './seed.ts';

const ROUNDS = 3;

/** Starts a command that keeps running, and gives its first line. */
async function firstLine(args, env, use = async (_line) => {}) {
  const running = cli(args, env);
  try {
    await use(String(await new Promise((resolve) => running.child.stdout.once('data', resolve))));
  } finally {
    running.child.kill();
    await running;
  }
}

export async function timeOutskirts() {
  const took = new Map();
  const note = (name, ms) => took.set(name, [...(took.get(name) ?? []), ms]);
  const time = async (name, work) => note(name, await stopwatchMs(work));
  const table = await new Table({ start: false }).open();
  const browser = await launchChromium();
  const DATABASE_PATH = await seed({ campaigns: 200 });
  const live = { DATABASE_PATH, DISCORD_TOKEN: table.token, DISCORD_API_URL: table.discord.apiUrl, LOG_LEVEL: 'warn' };

  async function visit(line) {
    const page = await browser.newPage();
    const support = page.getByRole('button', { name: 'Support', exact: true }).last();
    await page.goto(line.match(/http:\S+/)[0]);
    await support.waitFor();
    // The page's own clock, since the driver looks only now and then.
    const paint = () =>
      new Promise((resolve) => {
        const observer = new PerformanceObserver((list) => resolve(list.getEntries().at(-1).startTime));
        observer.observe({ type: 'largest-contentful-paint', buffered: true });
      });
    note('page: first load', await page.evaluate(`(${paint})()`));
    note('page: one press', await support.evaluate(untilRedrawn));
    await page.close();
  }

  try {
    for (let round = 0; round < ROUNDS; round++) {
      const practice = { ...live, DATABASE_PATH: freshPath() };
      for (const [name, args, env, then] of [
        ['run, to ready', ['run'], { ...live, DATABASE_PATH: freshPath() }],
        ['practice, first time', ['practice'], practice, visit],
        ['practice, again', ['practice'], practice],
      ]) {
        const since = performance.now();
        await firstLine(args, env, async (line) => {
          note(name, performance.now() - since);
          await then?.(line);
        });
      }
      for (const words of ['--version', '--help', 'doctor --register', 'doctor', 'backup', 'restore']) {
        await time(words, () => cli(words.split(' '), live));
      }
      const backup = readdirSync(join(dirname(DATABASE_PATH), 'backups')).find((file) => file.endsWith('manual.db'));
      await time('restore FILE', () => cli(['restore', backup], live));
    }
  } finally {
    await browser.close();
    await table.close();
  }
  return Object.fromEntries([...took].map(([name, all]) => [name, { ms: Math.round(median(all)) }]));
}

/** Runs in the page. */
function untilRedrawn(button) {
  const log = button.closest('[role=log]');
  const before = log.textContent;
  const since = performance.now();
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => log.textContent !== before && resolve(performance.now() - since));
    observer.observe(log, { subtree: true, childList: true, characterData: true });
    button.click();
  });
}
