import { createReadStream, existsSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { Config } from '../config/config.js';
import { SetupError } from '../config/setup-error.js';
import { storeNameOf } from '../store/location.js';
import { EMPTY_STORE, type Export, withExport } from './export.js';
import { HEADER } from './transfer.js';
import { writeWhole } from './write-whole.js';

/** A folder gets a new file, named by the time. Any file but an earlier backup is safe from a slip. */
async function fileFor(target: string): Promise<string> {
  if (!existsSync(target)) return target;
  const stats = statSync(target);
  const time = new Date().toISOString().replace(/:|\.\d+/g, '');
  if (stats.isDirectory()) return join(target, `star-pickers-${time}.jsonl`);
  const isReplaceable =
    stats.isFile() &&
    HEADER.startsWith(await text(createReadStream(target, { end: HEADER.length - 1 })));
  if (!isReplaceable) throw new SetupError(`${target} is not a backup: choose another name.`);
  // Or a link would be replaced, and the backup behind it left to grow old.
  return realpathSync(target);
}

/** Fails at the end, if what was read is not fit to take the last backup's place. */
async function* fitText(contents: Export): AsyncIterable<string> {
  yield* contents.text();
  if (contents.count === 0) throw new SetupError(EMPTY_STORE);
  if (contents.hasNewer)
    throw new SetupError('No backup was made: use the newer release that wrote to this store.');
}

export async function backUp(config: Config, target: string): Promise<void> {
  if (storeNameOf(config.STORE_URL) === 'Redis')
    throw new SetupError(
      "Redis cannot be read as it was at one moment: use its own snapshots (redis-cli --rdb FILE, or the provider's), or stop the bot and run star-pickers export.",
    );
  await withExport(config, async (contents) => {
    const file = await fileFor(target);
    await writeWhole(file, fitText(contents));
    console.error(`Backed up ${contents.count} lines to ${file}.`);
  });
}
