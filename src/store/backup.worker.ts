// Copies a database and checks the copy. It is a process of its own because both steps block until they are done.
import { constants, setPriority } from 'node:os';
import { Refusal } from '../engine/refusal.ts';
import { explain } from './files.ts';
import { checkSoundness, inspect } from './inspect.ts';

const [source = '', copy = ''] = process.argv.slice(2);

setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
process.umask(0o077);

try {
  inspect(source, (sqlite) => {
    try {
      // One consistent snapshot, however many moves land meanwhile, and without the pages of erased rows.
      sqlite.prepare('vacuum into ?').run(copy);
    } catch (error) {
      explain(error, /CORRUPT|NOTADB/.test(Object(error).code) ? source : copy);
    }
  });
  inspect(copy, (sqlite) => checkSoundness(sqlite, source));
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  process.stdout.write(JSON.stringify([error.why, error.instead]));
}
