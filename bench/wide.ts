// Every way into the bot, as ratios to a roll in the same run. The bot shares this process with the strict stand-in,
// since a wanderer must read the table to play. An argument such as 0.2 shortens the run and the histories.
import { Company, GAMES } from '../tests/support/company.ts';
import { Table } from '../tests/support/table.ts';
import { Reach, WAYS_IN } from '../tests/support/wanderer-reach.ts';
import { Luck } from '../tests/support/wanderer-values.ts';
import { addPast } from './history.ts';
import { hardware, median, times } from './measure.ts';
import { timeOutskirts } from './outskirts.ts';
import { stopwatch, WHOLE_RECORD } from './stopwatch.ts';

const SHARE = Number(process.argv[2] ?? 1);
const ROUNDS = 1200 * SHARE;
/** A new campaign gives way to another after this many rounds, so that setting up is timed many times. */
const LIFE = 150;
const SIZES = {
  new: { players: 3 },
  long: { players: 12, past: 5000 * SHARE },
  large: { players: 12, past: 50_000 * SHARE },
};
/** A median of fewer says more about first use and chance than about the action. */
const ENOUGH = 3;

const laps = [];
const tables = [];

async function open(game, size, players) {
  const table = await new Table({ messageContent: true }).open();
  tables.push(table);
  const watch = stopwatch(table, (lap) => laps.push({ ...lap, game, size }));
  const slowOnes = (way) => laps.filter((it) => it.slow && it.way === way && it.size === size).length;
  const worn = new Set();
  const habits = {
    luck: new Luck(tables.length),
    reach: new Reach(),
    shuns: { test: (way) => worn.has(way) || (size !== 'new' && WHOLE_RECORD.test(way)) },
    async watch(way, act) {
      const outcome = await watch(way, act);
      if (laps.at(-1).slow && slowOnes(way) >= 2 * ENOUGH) worn.add(way);
      return outcome;
    },
  };
  const people = Array.from({ length: players + 1 }, (_, seat) => table.person(`Person ${seat}`));
  return () => new Company(table, game, people, habits).gather();
}

/** Gives a round of play in one campaign. */
async function stage(game, size) {
  const { players, past } = SIZES[size];
  const gather = await open(game, size, players);
  let company = await gather();
  if (past) {
    const { play, store } = company.table.bot.services;
    addPast(play, store.campaignIn(company.gm.person.channel.id).id, past);
    await company.table.settle();
  }
  return async (round) => {
    await company.step();
    if (round % 40 === 20) await company.undo();
    if (round === ROUNDS && past) await company.gm.run('campaign export', {});
    if (round === ROUNDS || (!past && round % LIFE === 0)) await company.disband();
    if (round < ROUNDS && !past && round % LIFE === 0) company = await gather();
  };
}

/** The roll of `npm run bench`, at a table where nothing else happens. */
async function yardstick() {
  const { gm, players } = await (await open('post-self', 'yardstick', 4))();
  for (const player of players) await player.run('character quick', { name: player.person.name });
  await gm.run('campaign begin', {});
  return (round) => players[round % players.length].run('roll', { dice: '2d6+canny' });
}

const stages = [await yardstick()];
for (const game of GAMES) for (const size of Object.keys(SIZES)) stages.push(await stage(game, size));
for (let round = 1; round <= ROUNDS; round++) for (const play of stages) await play(round);
for (const table of tables) await table.close().catch((error) => console.error(`Went wrong: ${error.message}`));

const rollMs = median(laps.filter((it) => it.size === 'yardstick' && it.way === 'command roll').map(({ ms }) => ms));
const timed = laps.filter(({ size }) => size !== 'yardstick');
const actions = new Map();
for (const { way, game, slow, size, ms } of timed) {
  const name = `${way} (${game})`;
  const action = actions.get(name + slow) ?? { name, slow, new: [], long: [], large: [] };
  actions.set(name + slow, action);
  action[size].push(ms / rollMs);
}

const ratio = (samples) => (samples.length >= ENOUGH ? median(samples) : 0);
const worst = (action) => Math.max(...Object.keys(SIZES).map((size) => ratio(action[size])));
const growth = ({ long, large }) => (ratio(long) && ratio(large) ? ratio(large) / ratio(long) : 0);
/** Beyond chance: three in four of the large campaign's are slower than three in four of the long one's. */
const grows = (action) => {
  const cut = Math.sqrt(ratio(action.long) * ratio(action.large));
  const mostly = (samples, holds) => samples.filter(holds).length >= 0.75 * Math.max(samples.length, 2 * ENOUGH);
  return growth(action) > 1.2 && mostly(action.long, (it) => it < cut) && mostly(action.large, (it) => it > cut);
};

function print(heading, list) {
  console.log(`\n${heading}${list.length > 0 ? '' : ': none'}`);
  const cell = (samples) => (samples.length > 0 ? `${times(median(samples))} (${samples.length})` : '');
  const row = (action) => [
    action.name,
    Object.fromEntries(Object.keys(SIZES).map((size) => [size, cell(action[size])])),
  ];
  if (list.length > 0) console.table(Object.fromEntries(list.map(row)));
}

const all = [...actions.values()].sort((a, b) => worst(b) - worst(a));
const quick = all.filter(({ slow }) => !slow);
const judged = quick.filter(worst);
console.log(`${hardware()}. A roll takes ${rollMs.toFixed(2)} ms. ${timed.length} acts were timed.`);
console.log('Cells are medians as ratios to that roll, with the number of samples.');
for (const [size, { players, past = 0 }] of Object.entries(SIZES))
  console.log(`${size}: ${players} players, ${past} entries`);
console.log(
  `The middle quick action takes ${times(median(judged.filter(({ name }) => !name.includes('refused')).map(worst)))} at its worst size.`,
);
console.log(`With ten times the history, the middle one takes ${times(median(quick.map(growth).filter(Boolean)))}.`);
const over = judged.filter((action) => worst(action) > 3);
print('Quick actions over 3× a roll', over);
print('The slowest of the rest', judged.slice(over.length, over.length + 12));
print('Grown with history by more than 1.2×', quick.filter(grows));
print(
  `Over 3×, in fewer than ${ENOUGH} samples`,
  quick.filter((action) => !over.includes(action) && Object.keys(SIZES).some((size) => median(action[size]) > 3)),
);
print(
  'Slow by nature: pictures, uploads, erasing, the thesaurus, and exports to their first file',
  all.filter(({ slow }) => slow),
);
const reached = new Set(timed.map(({ way }) => way));
const missed = [...WAYS_IN, 'reaction', 'post'].filter((way) => !reached.has(way));
console.log(`\nNot reached, of ${WAYS_IN.length + 2}: ${missed.join(', ') || 'none'}`);

console.log('\nThe practice page and the command line, in ms');
console.table(await timeOutskirts());
