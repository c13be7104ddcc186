import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { LRUCache } from 'lru-cache';
import pTimeout from 'p-timeout';
import { Piscina } from 'piscina';
import { MINUTE, SECOND } from './clock.js';

const ANSWERS_KEPT = 8;
const MAX_THREADS = 4;
const MAX_WAITING = 2000;
/** A thread that dies while it starts leaves its job in the queue, so no job may wait for ever. */
const GIVE_UP_AFTER = MINUTE;
const GIVE_UP_QUICK_JOB_AFTER = 5 * SECOND;
const REST_AFTER = 5 * MINUTE;

/** A function that a worker thread runs. `Run` is its type. */
export interface Job<Run> {
  readonly file: string;
  readonly name: string;
  readonly type?: Run;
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

/** Runs all heavy work off the event loop, leaving a core free for interactions. */
export class Workers {
  private readonly pool = new Piscina({
    minThreads: 0,
    maxThreads: Math.min(MAX_THREADS, Math.max(1, availableParallelism() - 1)),
    maxQueue: MAX_WAITING,
    stricterFIFO: true,
    idleTimeout: REST_AFTER,
  });
  private readonly kept = new LRUCache<string, object, () => Promise<object>>({
    max: ANSWERS_KEPT,
    fetchMethod: (_key, _stale, { context }) => context(),
  });

  constructor(onError: (error: unknown) => void) {
    this.pool.on('error', onError);
  }

  get waiting(): number {
    return this.pool.queueSize;
  }

  run<Run extends (input: never) => unknown>(
    { file, name }: Job<Run>,
    ...[input]: Parameters<Run>
  ): Promise<ReturnType<Run>> {
    const signal = AbortSignal.timeout(GIVE_UP_AFTER);
    return this.pool.run(input, { name, filename: file, signal }) as Promise<ReturnType<Run>>;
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

  close(): Promise<void> {
    return this.pool.destroy();
  }
}

/** One more thread, for jobs of a few milliseconds that must not wait behind those of `Workers`. */
export class QuickWorker {
  private readonly pool = new Piscina({
    minThreads: 0,
    maxThreads: 1,
    // Handed over at once, so that the thread never waits for a busy event loop to feed it.
    concurrentTasksPerWorker: MAX_WAITING / 2,
    maxQueue: MAX_WAITING / 2,
    // Native memory is freed only when the thread's own event loop turns.
    atomics: 'disabled',
    idleTimeout: REST_AFTER,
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
