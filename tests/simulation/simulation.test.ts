import { expect, test } from 'vitest';
import { simulate } from './simulation.ts';

test('campaigns never stall, nudge only whom they should, and make few calls', async () => {
  const ledger = await simulate({ campaigns: 6, days: 40, seed: 1 });

  expect(ledger.failures).toEqual([]);
  // A handful of tables stray well above the average, which `npm run simulate` holds to 1.5.
  expect(ledger.callsPerAction).toBeLessThan(2);
  expect(ledger.waitsEnded.total).toBeGreaterThan(200);
  for (const met of ['nudges in the channel', 'nudges by direct message', 'absences', 'restarts']) {
    expect(ledger.counts.get(met), met).toBeGreaterThan(0);
  }
}, 300_000);
