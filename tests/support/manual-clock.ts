import type { Clock } from '../../src/tasks/clock.js';

/** Time that passes only when a test says so. */
export class ManualClock implements Clock {
  private time = Date.UTC(2030, 0, 1, 12);
  private readonly timers = new Set<{ time: number; task: () => Promise<void> }>();

  now() {
    return this.time;
  }

  at(time, task) {
    const timer = { time, task };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  }

  /** Moves on at once, as if the machine had slept. */
  jump(span) {
    this.time += span;
  }

  /** Puts the wall clock back. Timers keep the waits that they had, as real ones do. */
  stepBack(span) {
    this.time -= span;
    for (const timer of this.timers) timer.time -= span;
  }

  /** Runs each timer that falls due, in order, and waits for it and then for `settle`. */
  async advance(span, settle = async () => {}) {
    const end = this.time + span;
    for (;;) {
      const [next] = [...this.timers]
        .filter(({ time }) => time <= end)
        .sort((a, b) => a.time - b.time);
      if (!next) break;
      this.timers.delete(next);
      this.time = Math.max(this.time, next.time);
      await next.task();
      await settle();
    }
    this.time = end;
  }
}
