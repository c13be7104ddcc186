import { setTimeout as sleep } from 'node:timers/promises';

/** Waits for something to become true. The limit only turns a hang into a readable failure. */
export async function until<Value>(what: string, look: () => Value): Promise<NonNullable<Value>> {
  const began = Date.now();
  for (let waited = 0; waited < 30_000; waited = Date.now() - began) {
    const value = look();
    if (value) return value;
    // Looks less often as time passes, to leave the cores to whatever is awaited.
    await sleep(Math.min(25, 1 + Math.floor(waited / 10)));
  }
  throw new Error(`Gave up waiting for ${what}`);
}
