import { createReadStream } from 'node:fs';
import { text } from 'node:stream/consumers';
import type { Config } from '../config/config.js';
import { SetupError } from '../config/setup-error.js';
import { storeNameOf } from '../store/location.js';
import { EMPTY_STORE, type Export, withExport } from './export.js';
import { targetOf } from './target.js';
import { HEADER } from './transfer.js';

async function isBackup(file: string): Promise<boolean> {
  return HEADER.startsWith(await text(createReadStream(file, { end: HEADER.length - 1 })));
}

/** Fails at the end, if what was read is not fit to take the last backup's place. */
async function* fitText(contents: Export): AsyncIterable<string> {
  yield* contents.text();
  if (contents.count === 0) throw new SetupError(EMPTY_STORE);
  if (contents.hasNewer)
    throw new SetupError('No backup was made: use the newer release that wrote to this store.');
}

export async function backUp(config: Config, path: string): Promise<void> {
  if (storeNameOf(config.STORE_URL) === 'Redis')
    throw new SetupError(
      "Redis cannot be read as it was at one moment: use its own snapshots (redis-cli --rdb FILE, or the provider's), or stop the bot and run star-pickers export.",
    );
  // Here a reader that stops early is a fault, and the write reports it.
  process.stdout.removeAllListeners('error').on('error', () => {});
  await withExport(config, async (contents) => {
    const target = targetOf(path);
    if (target.isTaken && !(await isBackup(target.name)))
      throw new SetupError(`${target.name} is not a backup: choose another name.`);
    await target.write(fitText(contents));
    console.error(`Backed up ${contents.count} lines to ${target.name}.`);
  });
}
