import { parseArgs } from 'node:util';
import { simulate } from './simulation.ts';

const option = (usual: number) => ({ type: 'string', default: String(usual) }) as const;
const { values } = parseArgs({ options: { campaigns: option(200), days: option(90), seed: option(1) } });
const [campaigns, days, seed] = [values.campaigns, values.days, values.seed].map(Number);

console.log(`${campaigns} campaigns for ${days} days each, from seed ${seed}\n`);
const ledger = await simulate({ campaigns, days, seed });
console.log(ledger.report());
process.exitCode = ledger.failures.length > 0 || ledger.callsPerAction > 1.5 ? 1 : 0;
