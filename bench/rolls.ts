// `/roll 2d6+canny` in 200 campaigns, against a do-nothing discord.js bot, as ratios of medians over three rounds.
import { copyFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import { bareInsert } from './bare-commit.js';
import { hardware, launch, load, median, times } from './measure.ts';
import { channelOf, freshPath, seed, userOf } from './seed.ts';

const CAMPAIGNS = 200;
const ROUNDS = 3;
const WARM_UP = 2000;
const ROLLS = 20_000;
const LONE_ROLLS = 1000;

/** On the disk that the bot uses. */
function bareCommitMs() {
  const sqlite = new Database(freshPath());
  const insert = bareInsert(sqlite);
  const took = Array.from({ length: 500 }, () => {
    const since = performance.now();
    insert.run();
    return performance.now() - since;
  });
  sqlite.close();
  return median(took);
}

async function round(which, seeded) {
  const path = freshPath();
  copyFileSync(seeded, path);
  const bot = await launch(which, path, process.argv.slice(2));
  const roll = () => {
    const campaign = Math.floor(Math.random() * CAMPAIGNS);
    const player = userOf(campaign, 1 + Math.floor(Math.random() * 4));
    return bot.discord.command(player, channelOf(campaign), 'roll', { dice: '2d6+canny' });
  };
  await load(WARM_UP, 32, roll);
  const before = await bot.usage();
  const { perSecond, answers } = await load(ROLLS, 32, roll);
  const cpuMs = ((await bot.usage()).cpuMs - before.cpuMs) / ROLLS;
  const lone = await load(LONE_ROLLS, 1, roll);
  const { peakMb } = await bot.usage();
  await bot.stop();

  const wrong = [...answers, ...lone.answers].find(
    ({ body }) => !body.includes(which === 'afterword' ? '🎲' : 'rolled'),
  );
  if (wrong) throw new Error(`${which} did not roll: ${wrong.body}`);
  const calls = Math.max(...answers.map((answer) => answer.calls));
  return { perSecond, peakMb, startMs: bot.startMs, loneMs: median(lone.ms), calls, cpuMs };
}

const seeded = await seed({ campaigns: CAMPAIGNS });
const rounds = { yardstick: [], afterword: [], committing: [] };
const commits = [];
for (let count = 0; count < ROUNDS; count++) {
  for (const which of Object.keys(rounds)) rounds[which].push(await round(which, seeded));
  commits.push(bareCommitMs());
}

const commitMs = median(commits);
const row = (name, goal, less = 0) => {
  const [yardstick, afterword, committing] = Object.values(rounds).map((all) => median(all.map((each) => each[name])));
  const shown = (value) => Number(value.toPrecision(3));
  return {
    yardstick: shown(yardstick),
    afterword: shown(afterword),
    ratio: times((afterword - less) / yardstick),
    goal,
    'yardstick + commit': times((committing - less) / yardstick),
  };
};
console.log(`${hardware()}. One bare commit takes ${commitMs.toFixed(2)} ms.`);
console.table({
  'Rolls a second, 32 in flight': row('perSecond', 'at least 0.5×'),
  'Peak memory, MB': row('peakMb', 'at most 1.35×'),
  'Start to gateway ready, ms': row('startMs', 'at most 2×'),
  'One roll, ms (ratio less one bare commit)': row('loneMs', 'at most 1.35×', commitMs),
  'Calls before the player sees it': row('calls', '1'),
  'Processor time for a roll, ms': row('cpuMs', ''),
});
