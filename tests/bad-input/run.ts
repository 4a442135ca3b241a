import { parseArgs } from 'node:util';
import { games } from '../../src/games/index.ts';
import { gameOf, WAYS_IN } from '../support/wanderer-reach.ts';
import { Trials } from './trials.ts';

const LEAST_VALUES = 10_000;

const { values } = parseArgs({
  options: { seed: { type: 'string', default: '1' }, rounds: { type: 'string', default: '30' } },
});
const trials = new Trials(Number(values.seed));
const unfinished = () => trials.counts.total < LEAST_VALUES || trials.reach.missed().length > 0;

await trials.sweep();
for (let round = 0; round < Number(values.rounds) && unfinished(); round++) {
  // A game with nothing left to find is not played again.
  const wanted = (id: string) =>
    round === 0 || trials.reach.missed().some((way) => [id, undefined].includes(gameOf(way)));
  for (const { id } of games) if (wanted(id)) await trials.wander(id, 700);
}

const missed = trials.reach.missed();
console.log(`${trials.counts.total} odd values in ${trials.sent.total} interactions, from seed ${values.seed}`);
for (const [kind, count] of [...trials.counts].sort()) console.log(`  ${String(count).padStart(7)}  ${kind}`);
console.log(`Parts reached and seen to work: ${WAYS_IN.length - missed.length} of ${WAYS_IN.length}`);
for (const way of missed) console.log(`  missed ${way}`);
console.log(`Failures: ${trials.failures.size}`);
for (const failure of trials.failures) console.log(`\n${failure}`);
process.exitCode = unfinished() || trials.failures.size > 0 ? 1 : 0;
