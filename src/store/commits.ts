import type { Database } from 'better-sqlite3';

const LAZY_DELAY = 200;
/** The longest that a commit is put off while work keeps arriving, in milliseconds. */
const GATHER_FOR = 3;

interface Job {
  work(): unknown;
  repeatable: boolean;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** Tells a job how it went, once the commit is made. */
type Report = () => void;

/** A job failed with half of its writes made, and no savepoint to go back to. */
class HalfDone extends Error {}

/** All writing goes through here. Work that arrives together shares one sync to disk, and no failure spoils another. */
export class Commits {
  /** Called after each commit, which may have left something to send. */
  onCommit: () => void = () => {};
  readonly #sqlite: Database;
  readonly #written: () => unknown;
  readonly #inSavepoint: (job: Job) => unknown;
  readonly #inTransaction: (jobs: Job[], guarded: boolean) => Report[];
  readonly #onRollback: () => void;
  #jobs: Job[] = [];
  #soon: NodeJS.Immediate | undefined;
  #later: NodeJS.Timeout | undefined;

  /** `onRollback` is called when anything that was written is taken back. */
  constructor(sqlite: Database, onRollback: () => void) {
    const changes = sqlite.prepare('select total_changes()').pluck();
    this.#sqlite = sqlite;
    this.#written = () => changes.get();
    this.#inSavepoint = sqlite.transaction((job: Job) => job.work());
    this.#inTransaction = sqlite.transaction((jobs: Job[], guarded: boolean) =>
      jobs.map((job) => this.#attempt(job, guarded)),
    ).immediate;
    this.#onRollback = onRollback;
  }

  /**
   * Resolves once the work is on disk. `work` must not await. It is `repeatable` if it changes nothing outside the
   * database, so that it can be rolled back and run again unseen.
   */
  now<T>(work: () => T, { repeatable = false } = {}): Promise<T> {
    this.#soon ??= this.#gather(this.#jobs.length + 1, performance.now() + GATHER_FOR);
    return this.#queue(work, repeatable);
  }

  /** For repeatable bookkeeping that a crash may lose: it rides with the next commit instead of forcing one. */
  lazily<T>(work: () => T): Promise<T> {
    this.#later ??= setTimeout(() => this.flush(), LAZY_DELAY);
    return this.#queue(work, true);
  }

  flush(): void {
    clearImmediate(this.#soon);
    clearTimeout(this.#later);
    this.#soon = this.#later = undefined;
    const jobs = this.#jobs;
    this.#jobs = [];
    // A savepoint copies every page that its job touches, so repeatable work is tried without any.
    if (jobs.length > 0) this.#commit(jobs, !jobs.every(({ repeatable }) => repeatable));
  }

  #commit(jobs: Job[], guarded: boolean): void {
    try {
      for (const report of this.#inTransaction(jobs, guarded)) report();
      this.onCommit();
    } catch (error) {
      this.#onRollback();
      if (error instanceof HalfDone) this.#commit(jobs, true);
      else for (const job of jobs) job.reject(error);
    }
  }

  #attempt(job: Job, guarded: boolean): Report {
    const before = this.#written();
    try {
      const result = guarded ? this.#inSavepoint(job) : job.work();
      return () => job.resolve(result);
    } catch (error) {
      // A full disk rolls back the whole transaction, and with it the jobs before this one.
      if (!this.#sqlite.inTransaction) throw error;
      if (this.#written() !== before) {
        if (!guarded) throw new HalfDone();
        this.#onRollback();
      }
      return () => job.reject(error);
    }
  }

  /** A lone job is committed at once. In a rush, each turn of the event loop that brings more earns another. */
  #gather(known: number, until: number): NodeJS.Immediate {
    return setImmediate(() => {
      if (this.#jobs.length > known && performance.now() < until) this.#soon = this.#gather(this.#jobs.length, until);
      else this.flush();
    });
  }

  #queue<T>(work: () => T, repeatable: boolean): Promise<T> {
    return new Promise<T>((resolve, reject) => this.#jobs.push({ work, repeatable, resolve, reject }));
  }
}
