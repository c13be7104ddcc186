import { useEffect, useState } from 'preact/hooks';

/** How far the server's clock is ahead of this one. */
let skew = 0;

export function setServerTime(now: number): void {
  skew = now - Date.now();
}

/** The milliseconds until a time on the server's clock, kept up to date. */
export function useTimeUntil(time: number): number {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);
  return time - Date.now() - skew;
}
