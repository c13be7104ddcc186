import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, onTestFinished, vi } from 'vitest';
import { KeyvStorage } from '../../src/store/keyv-storage.js';
import { StoreFailure } from '../../src/store/storage.js';
import { rawRows, Release } from '../support/release.js';
import { STORES } from '../support/stores.js';
import { until } from '../support/until.js';

const FORGOTTEN = 'You are forgotten';

it('/forget reports no success until the whole of an upgraded store has been indexed', async () => {
  const [release, store] = [new Release('e9b5cda'), await STORES[0]!.start()];
  await release.writeRows(store.url);

  // The scan of every record stops at the first finished game.
  let atTheGames = (): Promise<void> => Promise.reject(new StoreFailure('unchanged', 'down'));
  const entries = Reflect.get(KeyvStorage.prototype, 'entries');
  vi.spyOn(KeyvStorage.prototype, 'entries').mockImplementation(async function* (this, prefix) {
    for await (const entry of entries.call(this, prefix)) {
      if (prefix === '' && entry.key.startsWith('archive:')) await atTheGames();
      yield entry;
    }
  });
  const club = await release.boot(store.url, { after: 1000, unreachable: 'blocked' });
  onTestFinished(() => club.close().then(() => store.close()));
  const { lea, channel } = club.in('general');
  const naming = async () => (await rawRows(store.url)).filter((row) => row.includes(lea.id));
  const successes = () => channel.history.filter(({ text }) => text.includes(FORGOTTEN));

  await lea.press('Forget me', await lea.type('/forget'));
  expect(successes()).toEqual([]);

  const question = await lea.type('/forget');
  let goOn: (() => void) | undefined;
  let held: Promise<void> | undefined;
  atTheGames = () => (held ??= new Promise((resolve) => (goOn = resolve)));
  lea.click('Forget me', [], question);
  await until('the scan', () => goOn);
  await sleep(300);
  const [early, left] = [successes(), await naming()];
  goOn!();
  expect(early).toEqual([]);
  expect(left).not.toEqual([]);

  await until('the answer', () => successes().length);
  expect(await naming()).toEqual([]);
});
