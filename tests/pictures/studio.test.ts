import { subscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { afterEach, expect, test, vi } from 'vitest';
import { drawLeverage, drawShip } from '../../src/pictures/index.ts';
import { party, ship } from './samples.ts';

const painters = [];
subscribe('child_process', ({ process }) => painters.push(process));
afterEach(() => vi.useRealTimers());

test('one process starts on first use, serves many pictures and ends when idle', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  expect(painters).toHaveLength(0);
  await Promise.all([drawShip(ship()), drawLeverage(party(2, 0))]);
  expect(painters).toHaveLength(1);
  vi.runAllTimers();
  expect(await once(painters[0], 'exit')).toEqual([null, 'SIGTERM']);
});

test('a process that dies spoils only the picture that it was drawing', async () => {
  await drawShip(ship());
  const pictures = [drawShip(ship()), drawShip(ship())];
  painters.at(-1).kill('SIGKILL');
  expect((await Promise.allSettled(pictures)).map(({ status }) => status)).toEqual(['rejected', 'fulfilled']);
});

test('the queue is bounded', async () => {
  const pictures = Array.from({ length: 64 }, () => drawLeverage(party(0, 0)));
  await expect(drawShip(ship())).rejects.toThrow('Too many pictures');
  expect(await Promise.all(pictures)).toHaveLength(64);
});
