// After the End with twelve crew and ever more conflicts open at once, as ratios to a Post-Self roll in the same run.
import { respond } from '../tests/after-the-end/voyage.ts';
import { Table } from '../tests/support/table.ts';
import { hardware, median, times } from './measure.ts';
import { stopwatch } from './stopwatch.ts';

const CREW = 12;
const ROUNDS = 400;
/** Individual conflicts and ship orders. The limit is 36 in all. */
const CROWDS = { '1 order': [0, 1], '31 conflicts, 4 orders': [31, 4], '35 orders': [0, 35] };

const laps = [];
const tables = [];

async function gather(game, size, seats) {
  const table = await new Table({ messageContent: true }).open();
  tables.push(table);
  const { gm } = table.people;
  const players = Array.from({ length: seats }, (_, seat) => table.person(`Person ${seat}`));
  await gm.run('/campaign start', { game, name: 'Crowded' });
  for (const player of players) {
    await player.press('Join');
    await player.run('/character quick', { name: player.name });
  }
  await gm.run('/campaign begin');
  return { gm, players, watch: stopwatch(table, (lap) => laps.push({ ...lap, size })) };
}

async function yardstick() {
  const { players, watch } = await gather('post-self', 'yardstick', 4);
  return (round) => watch('command roll', () => players[round % players.length].run('/roll', { dice: '2d6+canny' }));
}

async function crowded(size) {
  const { gm, players, watch } = await gather('after-the-end', size, CREW);
  const [commander, ...crew] = players;
  await commander.run('/ship quick', { name: 'Petrel' });
  for (const player of players) await player.press('Approve');
  const [individual, ship] = CROWDS[size];
  const declare = (more) => gm.run('/conflict', { type: 'mind', stakes: 'Trouble.', ...more });
  for (let count = 0; count < individual; count++)
    await declare({ kind: 'individual', who: players[count % CREW].name });
  const orders = [];
  for (let count = 0; count < ship; count++) {
    await declare({ kind: 'ship' });
    orders.push((await respond(commander)).message);
  }

  // The last of the crew stays silent, so that no order is rolled.
  return async (round) => {
    const [player, on] = [crew[round % (crew.length - 1)], orders[round % orders.length]];
    await watch('press a stance', () => player.press('Neutral', { on }));
    await watch('react', () => player.react('👍', on));
    await watch('take a reaction back', () => player.unreact('👍', on));
    await watch('/roll d20', () => player.run('/roll', { dice: 'd20' }));
    await watch('/status', () => player.run('/status'));
  };
}

const stages = [await yardstick()];
for (const size of Object.keys(CROWDS)) stages.push(await crowded(size));
for (let round = 0; round < ROUNDS; round++) for (const play of stages) await play(round);
for (const table of tables) await table.close();

const medianOf = (size, way) => median(laps.filter((it) => it.size === size && it.way === way).map(({ ms }) => ms));
const rollMs = medianOf('yardstick', 'command roll');
const ways = new Set(laps.filter(({ size }) => size !== 'yardstick').map(({ way }) => way));
const row = (way) => Object.fromEntries(Object.keys(CROWDS).map((size) => [size, times(medianOf(size, way) / rollMs)]));
console.log(`${hardware()}. A roll takes ${rollMs.toFixed(2)} ms.`);
console.table(Object.fromEntries([...ways].map((way) => [way, row(way)])));
