import { expect, it, onTestFinished } from 'vitest';
import { z } from 'zod';
import { range } from '../../src/games/grid.js';
import { openStorage } from '../../src/store/open.js';
import { STORES } from '../support/stores.js';

async function counters(isBusy: boolean) {
  const store = await STORES[0]!.start();
  const storage = await openStorage(store.url, 'bot');
  onTestFinished(() => storage.close().then(() => store.close()));
  let checks = 0;
  const schema = z.object({ format: z.number(), n: z.number() }).refine(() => ++checks > 0);
  const records = storage.collection({ name: 'counter', format: 1, schema, isBusy: () => isBusy });
  const keys = range(500).map(String);
  const raise = (key) => records.update(key, (old) => ({ format: 1, n: (old?.n ?? 0) + 1 }));
  const checksIn = async (work) => {
    checks = 0;
    for (const key of keys) await work(key);
    return checks;
  };
  await Promise.all(keys.map(raise));
  return { storage, records, raise, checksIn };
}

it('stops checking records that keep changing, yet sees what another process writes', async () => {
  const { storage, records, raise, checksIn } = await counters(true);
  expect(await checksIn(raise)).toBe(0);
  await storage.overwrite({ key: 'counter:7', record: { format: 1, n: 70 } });
  expect(await raise('7')).toEqual({ format: 1, n: 71 });
  await records.update('7', () => undefined);
  expect(await records.get('7')).toBeUndefined();
});

it('does not hoard records that are done with', async () => {
  const { records, checksIn } = await counters(false);
  await checksIn((key) => records.get(key));
  expect(await checksIn((key) => records.get(key))).toBe(500);
});
