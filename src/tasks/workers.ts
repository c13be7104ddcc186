import { setMaxListeners } from 'node:events';
import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { Semaphore } from 'async-mutex';
import { LRUCache } from 'lru-cache';
import pTimeout from 'p-timeout';
import { Piscina } from 'piscina';
import type { Log } from '../config/log.js';
import { MINUTE, SECOND } from './clock.js';

const ANSWERS_KEPT = 8;
/** One core is left free for interactions. */
const DEFAULT_THREADS = Math.min(4, Math.max(1, availableParallelism() - 1));
const LONGEST_WAIT = 10 * SECOND;
/** A job's own slowness counts for its share of this much usual time. */
const SLOWNESS_SPAN = 10 * SECOND;
const MAX_QUICK_JOBS = 1000;
/** From when its turn comes. A thread that dies while it starts would keep its job for ever. */
const GIVE_UP_AFTER = 5 * MINUTE;
const GIVE_UP_QUICK_JOB_AFTER = 5 * SECOND;

const THREAD_OPTIONS = {
  minThreads: 0,
  idleTimeout: 5 * MINUTE,
  // Jobs keep next to nothing, yet V8 would let each thread's young objects spread over 32 MB.
  resourceLimits: { maxYoungGenerationSizeMb: 3 },
  // Native memory is freed only when the thread's own event loop turns.
  atomics: 'disabled',
  recordTiming: false,
  // The pictures bring their own font.
  env: { DISABLE_SYSTEM_FONTS_LOAD: '1' },
} as const;

/** A function that a worker thread runs. `Run` is its type. */
export interface Job<Run> {
  readonly file: string;
  readonly name: string;
  readonly type?: Run;
  /** At most, on an idle machine. Left out if it is too little to matter. */
  readonly usualMs?: number;
  /** It waits until no other kind of job does. */
  readonly isSlow?: boolean;
  /** It is short, and never waits for a game's thinking. Such jobs run one at a time, on one more thread if need be. */
  readonly isApart?: boolean;
}

/** Threads and their queue. A job reaches the pool only when a thread is free for it. */
interface Lane {
  readonly pool: Piscina;
  readonly turns: Semaphore;
}

/** The jobs of a module, given its type and its path below `src/`. */
export function jobsOf<Module>(
  path: string,
): <Name extends keyof Module & string>(name: Name) => Job<Module[Name]> {
  let file: string | undefined;
  return (name) => ({
    name,
    // Through package.json, so that the compiled file is also found from `src/`.
    get file(): string {
      return (file ??= createRequire(import.meta.url).resolve(`#built/${path}`));
    },
  });
}

/** Thrown in place of a slow job that had not begun when the program was told to stop. */
export class WorkersStopped extends Error {}

/** Runs all heavy work off the event loop. A job may have to wait, but is never cut short for that. */
export class Workers {
  private readonly main: Lane;
  private readonly apart: Lane;
  private readonly kept = new LRUCache<string, object, () => Promise<object>>({
    max: ANSWERS_KEPT,
    fetchMethod: (_key, _stale, { context }) => context(),
  });
  private unfinished = 0;
  /** The usual time of all the unfinished jobs together. */
  private backlog = 0;
  /** How many times their usual time jobs have lately taken, on this machine under this load. */
  private slowness = 1;
  private hasWarned = false;
  private readonly stopping = new AbortController();
  readonly stopped: AbortSignal = this.stopping.signal;

  constructor(
    private readonly log: Log,
    private readonly threads: number = DEFAULT_THREADS,
  ) {
    const lane = (maxThreads: number): Lane => {
      const pool = new Piscina({ ...THREAD_OPTIONS, maxThreads });
      pool.on('error', (err) => log.error({ err }, 'A worker thread failed'));
      return { pool, turns: new Semaphore(maxThreads) };
    };
    setMaxListeners(0, this.stopped);
    this.main = lane(threads);
    this.apart = lane(1);
  }

  get isBusy(): boolean {
    return this.main.turns.isLocked();
  }

  get waiting(): number {
    return Math.max(0, this.unfinished - this.threads);
  }

  /** About how long a slow job would wait now, if that is too long to take on more. */
  get overload(): number | undefined {
    const wait = (this.backlog * this.slowness) / this.threads;
    return wait > LONGEST_WAIT ? wait : undefined;
  }

  async run<Run extends (input: never) => unknown>(
    job: Job<Run>,
    ...[input]: Parameters<Run>
  ): Promise<ReturnType<Run>> {
    if (job.isApart) return (await this.runApart(job, input)) as ReturnType<Run>;
    const { usualMs = 0 } = job;
    this.unfinished++;
    this.backlog += usualMs;
    this.warnOfOverload();
    try {
      return (await this.runIn(this.main, job, input)) as ReturnType<Run>;
    } finally {
      this.backlog -= usualMs;
      if (--this.unfinished === 0) this.hasWarned = false;
    }
  }

  /** As `run`, but the answer is shared with whoever asks the same, now or later. */
  once<Run extends (input: never) => object>(
    job: Job<Run>,
    ...input: Parameters<Run>
  ): Promise<ReturnType<Run>> {
    const context = (): Promise<object> => this.run(job, ...input);
    return this.kept.forceFetch(JSON.stringify([job.name, input]), { context }) as Promise<
      ReturnType<Run>
    >;
  }

  /** Begins no more slow jobs, so that a stop need not wait for the whole queue. */
  stop(): void {
    this.stopping.abort();
  }

  async close(): Promise<void> {
    const lanes = [this.main, this.apart];
    for (const { turns } of lanes) turns.cancel();
    await Promise.all(lanes.map(({ pool }) => pool.destroy()));
  }

  /** A thread costs 20 MB, so the extra one is started only when the others are all at work. */
  private runApart(job: Job<unknown>, input: unknown): Promise<unknown> {
    const { main, apart } = this;
    const work = (): Promise<unknown> =>
      this.isBusy ? this.runNow(apart.pool, job, input) : this.runIn(main, job, input);
    return apart.turns.runExclusive(work, 1, job.isSlow ? 0 : 1);
  }

  private runIn({ pool, turns }: Lane, job: Job<unknown>, input: unknown): Promise<unknown> {
    return turns.runExclusive(() => this.runNow(pool, job, input), 1, job.isSlow ? 0 : 1);
  }

  private async runNow(pool: Piscina, job: Job<unknown>, input: unknown): Promise<unknown> {
    const { file: filename, name, usualMs, isSlow } = job;
    if (isSlow && this.stopped.aborted) throw new WorkersStopped();
    const [began, signal] = [performance.now(), AbortSignal.timeout(GIVE_UP_AFTER)];
    const answer: unknown = await pool.run(input, { name, filename, signal });
    const took = performance.now() - began;
    if (usualMs) this.slowness = (this.slowness * SLOWNESS_SPAN + took) / (SLOWNESS_SPAN + usualMs);
    return answer;
  }

  /** Once, until the queue has emptied. */
  private warnOfOverload(): void {
    if (this.hasWarned || !this.overload) return;
    this.hasWarned = true;
    this.log.warn(
      `Over ${LONGEST_WAIT / SECOND} s of thinking is waiting, so new expert games are refused for now. With more cores, raise WORKERS.`,
    );
  }
}

/** One more thread, for jobs of a few milliseconds that must not wait behind those of `Workers`. */
export class QuickWorker {
  private readonly pool = new Piscina({
    ...THREAD_OPTIONS,
    maxThreads: 1,
    // Handed over at once, so that the thread never waits for a busy event loop to feed it.
    concurrentTasksPerWorker: MAX_QUICK_JOBS,
    maxQueue: MAX_QUICK_JOBS,
  });

  constructor(onError: (error: unknown) => void) {
    this.pool.on('error', onError);
  }

  run<Input, Output>({ file, name }: Job<(input: Input) => Output>, input: Input): Promise<Output> {
    const work = this.pool.run(input, { name, filename: file }) as Promise<Output>;
    return pTimeout(work, { milliseconds: GIVE_UP_QUICK_JOB_AFTER });
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}
