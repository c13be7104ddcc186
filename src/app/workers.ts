import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { MINUTE } from '../ports/clock.js';
import type * as chart from '../workers/chart.js';
import type * as engine from '../workers/engine.js';

type Jobs = typeof engine & typeof chart;
type JobName = keyof Jobs;

const MOST_THREADS = 4;
const MOST_WAITING = 2000;
/** A thread that dies while it starts leaves its job in the queue, so no job may wait for ever. */
const GIVE_UP_AFTER = MINUTE;

/** A worker's compiled file, found through package.json so that it also resolves from `src/`. */
function workerFile(name: JobName): string {
  return createRequire(import.meta.url).resolve(
    `#workers/${name === 'drawChart' ? 'chart' : 'engine'}`,
  );
}

/** Runs all heavy work off the event loop, leaving a core free for interactions. */
export class Workers {
  private readonly pool = new Piscina({
    minThreads: 0,
    maxThreads: Math.min(MOST_THREADS, Math.max(1, availableParallelism() - 1)),
    maxQueue: MOST_WAITING,
    stricterFIFO: true,
    idleTimeout: 5 * MINUTE,
  });
  private readonly kept = new Map<JobName, { input: unknown; output: Promise<unknown> }>();

  constructor(onError: (error: unknown) => void) {
    this.pool.on('error', onError);
  }

  get waiting(): number {
    return this.pool.queueSize;
  }

  run<Name extends JobName>(
    name: Name,
    ...[input]: Parameters<Jobs[Name]>
  ): Promise<ReturnType<Jobs[Name]>> {
    return this.pool.run(input, {
      name,
      filename: workerFile(name),
      signal: AbortSignal.timeout(GIVE_UP_AFTER),
    }) as Promise<ReturnType<Jobs[Name]>>;
  }

  /** As `run`, but the latest answer to each job is kept for whoever asks the same again. */
  once<Name extends JobName>(
    name: Name,
    ...input: Parameters<Jobs[Name]>
  ): Promise<ReturnType<Jobs[Name]>> {
    const kept = this.kept.get(name);
    if (kept && kept.input === input[0]) return kept.output as Promise<ReturnType<Jobs[Name]>>;
    const output = this.run(name, ...input);
    this.kept.set(name, { input: input[0], output });
    output.catch(() => this.kept.delete(name));
    return output;
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}
