import { expect, test } from 'vitest';
import { games } from '../../src/games/index.ts';
import { Trials } from './trials.ts';

test('odd values through every part of the catalog, in each game, role and phase, do no harm', async () => {
  const trials = new Trials(1);
  await trials.sweep();
  for (const { id } of games) await trials.wander(id, 200);

  expect([...trials.failures]).toEqual([]);
  expect(trials.unsent()).toEqual([]);
  expect(trials.counts.total).toBeGreaterThan(10_000);
  expect(trials.counts.get('misdirected control')).toBeGreaterThan(200);
}, 600_000);
