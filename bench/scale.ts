// The built bot as a process: with more history, with more campaigns, beside long jobs, and after an outage.
// Name `growth`, `jobs` or `outage` to run only that.
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { HOUR } from '../src/engine/campaign.ts';
import { crowd, longCampaign } from './crowd.ts';
import { cli, hardware, launch, load, median, percentile, stopwatchMs, times } from './measure.ts';
import { channelOf, seed, userOf } from './seed.ts';

/** Each person's share of these stays under the limit on actions in a minute. */
const SAMPLES = 100;
const OUTAGE_WINDOW = 30_000;
const shown = (value) => Number(value.toPrecision(3));
const wanted = (part) => process.argv.length === 2 || process.argv.includes(part);
const upTo = (most) => 1 + Math.floor(Math.random() * most);

/** What a player does, and what a right answer holds. */
const MOVES = {
  roll: [() => ({ dice: '2d6+canny' }), '🎲'],
  'safety show': [() => ({}), ''],
  'safety x-card': [() => ({}), 'X-card'],
  status: [() => ({}), 'Bench'],
  sheet: [() => ({}), 'Canny'],
  inbox: [() => ({}), ''],
  recap: [() => ({}), 'Since you last acted'],
};

async function move(bot, name, campaign, seat, n = 0) {
  const [values, expected] = MOVES[name];
  const answer = await bot.discord.command(userOf(campaign, seat), channelOf(campaign), name, values(n));
  if (!answer.body.includes(expected)) throw new Error(`/${name} was answered with ${answer.body}`);
  return answer;
}

const roll = (bot, among) => move(bot, 'roll', upTo(among), upTo(4));

/** Rolls at a steady rate until the job is done, without waiting for answers, so that a stall counts in full. */
async function rollsDuring(bot, among, gap, job) {
  const rolls = [];
  const timer = setInterval(() => rolls.push(roll(bot, among)), gap);
  const jobMs = await stopwatchMs(job).finally(() => clearInterval(timer));
  return { jobMs, ms: (await Promise.all(rolls)).map(({ ms }) => ms) };
}

/** The same moves at two bots in turn, so that whatever else the machine does falls on both. */
async function compare(heading, sides, seatFor) {
  const rows = {};
  for (const name of Object.keys(MOVES)) {
    const ms = sides.map(() => []);
    for (let n = 0; n < SAMPLES; n++) {
      for (const side of n % 2 ? [0, 1] : [1, 0]) {
        ms[side].push((await move(sides[side].bot, name, ...seatFor(sides[side], n), n)).ms);
      }
    }
    rows[`/${name}, ms`] = ms.map(median);
  }
  rows['Peak memory, MB'] = await Promise.all(sides.map(async ({ bot }) => (await bot.usage()).peakMb));
  const row = ([name, [less, more]]) => [name, { less: shown(less), more: shown(more), ratio: times(more / less) }];
  console.log(`\n${heading} (goal: at most 1.2×)`);
  console.table(Object.fromEntries(Object.entries(rows).map(row)));
}

/** Runs `work` with a warm bot for each `[long campaign, number of others]`. */
async function withBots(setUps, work) {
  const sides = [];
  try {
    for (const [first, others] of setUps) {
      const path = crowd(first, usual, others);
      sides.push({ path, others, bot: await launch('afterword', path) });
    }
    const names = Object.keys(MOVES);
    for (const { bot, others } of sides) {
      await load(3000, 8, (n) => move(bot, names[n % names.length], upTo(others), upTo(4)));
    }
    await work(sides);
  } finally {
    for (const { bot } of sides) await bot.stop();
  }
}

const isUpload = (body) => !body.includes('Uploading…');

function exportAll({ bot }) {
  const isLast = (body) => isUpload(body) && !/chronicle of Bench\*\*, part \d+(?!\d|, the last)/.test(body);
  return bot.discord.command(userOf(0, 0), channelOf(0), 'campaign export', {}, isLast).then(({ body }) => {
    if (!body.includes('The chronicle of')) throw new Error(`The export was answered with ${body}`);
  });
}

async function pictures({ bot }) {
  for (const until = performance.now() + 6000; performance.now() < until; ) {
    const { body } = await bot.discord.command(userOf(0, upTo(12)), channelOf(0), 'leverage show', {}, isUpload);
    if (!body.includes('leverage.png')) throw new Error(`The picture was answered with ${body}`);
  }
}

async function longJobs([short, long]) {
  const lone = median((await load(500, 1, () => roll(long.bot, long.others))).ms);
  const rows = {};
  for (const [name, job] of Object.entries({
    Nothing: () => sleep(6000),
    'Pictures, one after another': () => pictures(long),
    'An export of 50,000 entries': () => exportAll(long),
    'A backup of 10,000 campaigns': () => cli(['backup'], { DATABASE_PATH: long.path }),
  })) {
    const { jobMs, ms } = await rollsDuring(long.bot, long.others, 10, job);
    const [middle, p99, most] = [0.5, 0.99, 1].map((share) => times(percentile(ms, share) / lone));
    rows[name] = { seconds: shown(jobMs / 1000), rolls: ms.length, median: middle, p99, most };
  }
  console.log(`\n100 rolls a second during… (goal: p99 within 50× a lone roll’s ${shown(lone)} ms)`);
  console.table(rows);

  await exportAll(short);
  const took = [[], []];
  for (const side of [0, 1, 0, 0, 1]) took[side].push(await stopwatchMs(() => exportAll([short, long][side])));
  const [less, more] = took.map(median);
  console.log(`Exports of 5,000 and 50,000 entries: ${shown(less)} and ${shown(more)} ms, ${times(more / less)}.`);
}

async function outage() {
  const overdue = await seed({ campaigns: 1, ago: 7 * 24 * HOUR });
  const path = crowd(overdue, overdue, 9999);
  const sqlite = new Database(path, { readonly: true });
  const count = (rows) => sqlite.prepare(`select count(*) from ${rows}`).pluck().get();
  const asleep = () => count(`campaigns where wake_at <= ${Date.now()}`);
  const atFirst = asleep();
  const bot = await launch('afterword', path);
  const since = performance.now();
  let woken: { at: number; owed: number };
  const { ms } = await rollsDuring(bot, 200, 50, async () => {
    while (asleep() > 0 && performance.now() - since < 4 * OUTAGE_WINDOW) await sleep(250);
    woken = { at: performance.now(), owed: count('outbox') };
    await sleep(OUTAGE_WINDOW);
  });
  const [left, perSecond] = [asleep(), (woken.owed - count('outbox')) / (OUTAGE_WINDOW / 1000)];
  const { peakMb } = await bot.usage();
  await bot.stop();
  sqlite.close();

  const calls = bot.discord.outsideCalls;
  const busiest = Math.max(...calls.map((from) => calls.filter((at) => at >= from && at < from + 1000).length));
  console.log(`\nAfter a week’s outage, with ${atFirst} campaigns overdue and 20 live rolls a second`);
  console.table({
    'Seconds to look at every deadline': shown((woken.at - since) / 1000),
    'Campaigns still overdue': left,
    'Live roll, median ms': shown(median(ms)),
    'Live roll, slowest ms (goal: well within 3000)': shown(Math.max(...ms)),
    'Most outside calls in any second (goal: at most 50)': busiest,
    'Messages and redraws owed': woken.owed,
    'Outside calls each second': shown(calls.filter((at) => at > woken.at).length / (OUTAGE_WINDOW / 1000)),
    'Drained each second': shown(perSecond),
    'Minutes to drain at that rate': shown(woken.owed / perSecond / 60),
    'Peak memory, MB': shown(peakMb),
  });
}

console.log(hardware());
const usual = await seed({ campaigns: 1 });
if (wanted('growth') || wanted('jobs')) {
  const [short, long] = [await longCampaign(5000), await longCampaign(50_000)];
  const pair = (less, more, work) => withBots([less, more], work);
  if (wanted('growth')) {
    await pair([short, 1000], [long, 1000], (sides) =>
      compare('5,000 entries against 50,000', sides, (_, n) => [0, 1 + ((n >> 1) % 12)]),
    );
    await pair([short, 1000], [short, 10_000], (sides) =>
      compare('1,000 campaigns against 10,000', sides, ({ others }) => [upTo(others), upTo(4)]),
    );
  }
  if (wanted('jobs')) await pair([short, 1000], [long, 10_000], longJobs);
}
if (wanted('outage')) await outage();
