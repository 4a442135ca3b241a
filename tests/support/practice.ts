import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { expect, onTestFinished } from 'vitest';
import { startPractice } from '../../src/practice/index.ts';

/** A practice table in a folder of its own, closed when the test ends. Anything that it logs as an error fails the test. */
export async function openPractice({ port = 0 } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'afterword-'));
  const errors: string[] = [];
  const options = {
    databasePath: join(folder, 'practice.db'),
    log: pino({ level: 'error' }, { write: (line) => errors.push(line) }),
    port,
  };
  let running = await startPractice(options);
  onTestFinished(async () => {
    await running.stop();
    rmSync(folder, { recursive: true });
    expect(errors).toEqual([]);
  });
  return {
    options,
    folder,
    get url() {
      return running.url;
    },
    async restart() {
      await running.stop();
      running = await startPractice(options);
    },
  };
}
