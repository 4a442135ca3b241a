import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { packagePath } from '../paths.ts';
import type { Order } from './subjects.ts';

// A process, not a thread: only a process gives back the memory of Skia and its fonts when it ends.

const MOST_WAITING = 64;
const IDLE_MS = 20_000;
const PATIENCE_MS = 60_000;

let painter: ChildProcess | undefined;
let queue: Promise<unknown> = Promise.resolve();
let waiting = 0;
let idle: NodeJS.Timeout | undefined;

/** Has the picture drawn in the drawing process, after those asked for before it. */
export async function commission<Work>(subject: Order): Promise<Work> {
  if (waiting >= MOST_WAITING) throw new Error('Too many pictures are waiting to be drawn.');
  clearTimeout(idle);
  waiting += 1;
  const picture = queue.then(() => paint<Work>(subject));
  queue = picture.catch(dismiss);
  try {
    return await picture;
  } finally {
    waiting -= 1;
    if (waiting === 0) idle = setTimeout(dismiss, IDLE_MS).unref();
  }
}

async function paint<Work>(subject: Order): Promise<Work> {
  if (!painter?.connected) painter = await hire();
  const child = painter;
  const stop = new AbortController();
  const died = (): void => stop.abort('The drawing process ended before the picture was done.');
  // This timer is also what keeps the bot's process alive until the picture is back.
  const patience = setTimeout(() => stop.abort('The picture took too long to draw.'), PATIENCE_MS);
  child.once('exit', died);
  try {
    child.send(subject);
    const [picture] = await once(child, 'message', { signal: stop.signal });
    return picture;
  } finally {
    clearTimeout(patience);
    child.off('exit', died);
  }
}

async function hire(): Promise<ChildProcess> {
  const { fork } = await import('node:child_process');
  const child = fork(packagePath('dist/pictures.worker.js'), {
    // The host's fonts would make pictures differ from one machine to the next.
    env: { DISABLE_SYSTEM_FONTS_LOAD: '1' },
    execArgv: [],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  child.unref();
  child.channel?.unref();
  return child;
}

function dismiss(): void {
  painter?.kill();
  painter = undefined;
}
