import type { Log } from '../config/log.js';

/** Work that nobody awaits: its failures are logged, and shutdown waits for it. */
export class Background {
  private readonly tasks = new Set<Promise<void>>();

  constructor(private readonly log: Log) {}

  get size(): number {
    return this.tasks.size;
  }

  add(what: string, work: Promise<unknown>): Promise<void> {
    const task = work
      .then(
        () => {},
        (err: unknown) => this.log.error({ err }, `Failed while ${what}`),
      )
      .finally(() => this.tasks.delete(task));
    this.tasks.add(task);
    return task;
  }

  async settled(): Promise<void> {
    while (this.tasks.size > 0) await Promise.all(this.tasks);
  }
}
