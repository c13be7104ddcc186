import { setTimeout as sleep } from 'node:timers/promises';

/** Waits for something to become true. The limit only turns a hang into a readable failure. */
export async function until<Value>(what: string, look: () => Value): Promise<NonNullable<Value>> {
  for (const giveUpAt = Date.now() + 30_000; Date.now() < giveUpAt; await sleep(2)) {
    const value = look();
    if (value) return value;
  }
  throw new Error(`Gave up waiting for ${what}`);
}
