import type { Database } from 'better-sqlite3';

const LAZY_DELAY = 200;

interface Job {
  work(): unknown;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** All writing goes through here. Work that arrives together shares one sync to disk, each in its own savepoint. */
export class Commits {
  readonly #run: (jobs: Job[]) => (() => void)[];
  readonly #onRollback: () => void;
  #jobs: Job[] = [];
  #soon: NodeJS.Immediate | undefined;
  #later: NodeJS.Timeout | undefined;

  /** `onRollback` is called when anything that was written is taken back. */
  constructor(sqlite: Database, onRollback: () => void) {
    const written = sqlite.prepare('select total_changes()').pluck();
    const alone = sqlite.transaction((job: Job) => job.work());
    const together = sqlite.transaction((jobs: Job[]) =>
      jobs.map((job) => {
        const before = written.get();
        try {
          const result = alone(job);
          return () => job.resolve(result);
        } catch (error) {
          // A full disk rolls back the whole transaction, and with it the jobs before this one.
          if (!sqlite.inTransaction) throw error;
          if (written.get() !== before) onRollback();
          return () => job.reject(error);
        }
      }),
    );
    this.#run = together.immediate;
    this.#onRollback = onRollback;
  }

  /** Resolves once the work is on disk. `work` must not await. */
  now<T>(work: () => T): Promise<T> {
    this.#soon ??= setImmediate(() => this.flush());
    return this.#queue(work);
  }

  /** For bookkeeping that can be redone after a crash: it rides with the next commit instead of forcing one. */
  lazily<T>(work: () => T): Promise<T> {
    this.#later ??= setTimeout(() => this.flush(), LAZY_DELAY);
    return this.#queue(work);
  }

  flush(): void {
    clearImmediate(this.#soon);
    clearTimeout(this.#later);
    this.#soon = this.#later = undefined;
    const jobs = this.#jobs;
    if (jobs.length === 0) return;
    this.#jobs = [];
    try {
      for (const report of this.#run(jobs)) report();
    } catch (error) {
      this.#onRollback();
      for (const job of jobs) job.reject(error);
    }
  }

  #queue<T>(work: () => T): Promise<T> {
    return new Promise<T>((resolve, reject) => this.#jobs.push({ work, resolve, reject }));
  }
}
