import type { Background } from './background.js';
import type { Cancel, Clock } from './clock.js';

/** At most one timer for each key. */
export class Timers {
  private readonly running = new Map<string, Cancel>();
  private stopped = false;

  constructor(
    private readonly clock: Clock,
    private readonly background: Background,
  ) {}

  get size(): number {
    return this.running.size;
  }

  has(key: string): boolean {
    return this.running.has(key);
  }

  set(key: string, time: number, task: () => Promise<unknown>): void {
    this.clear(key);
    if (this.stopped) return;
    const fire = (): Promise<void> => {
      this.running.delete(key);
      return this.background.add(`running the timer for ${key}`, task());
    };
    this.running.set(key, this.clock.at(time, fire));
  }

  clear(key: string): void {
    this.running.get(key)?.();
    this.running.delete(key);
  }

  clearAll(): void {
    for (const key of this.running.keys()) this.clear(key);
  }

  stop(): void {
    this.stopped = true;
    this.clearAll();
  }
}
