export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Whole days since 1970, by UTC. */
export function dayOf(time: number): number {
  return Math.floor(time / DAY);
}

export type Cancel = () => void;

export interface Clock {
  now(): number;
  /** Runs `task` at `time` or, if that has passed, soon. The task must not reject. */
  at(time: number, task: () => Promise<void>): Cancel;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  at(time, task) {
    // The wait is fixed now, so that putting the machine's clock back freezes nothing. Timers can
    // fire a little early and overflow after 24 days, so look again on waking.
    const dueAt = performance.now() + time - Date.now();
    const wait = (): NodeJS.Timeout =>
      setTimeout(
        () => {
          if (Date.now() < time && performance.now() < dueAt + SECOND) timer = wait();
          else void task();
        },
        Math.min(Math.max(1, Math.min(time - Date.now(), dueAt + SECOND - performance.now())), DAY),
      );
    let timer = wait();
    return () => clearTimeout(timer);
  },
};
