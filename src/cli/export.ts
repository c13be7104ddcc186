import { existsSync } from 'node:fs';
import { open, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import type { Config } from '../config/config.js';
import { SetupError } from '../config/setup-error.js';
import { asideOf, type Entry } from '../ports/storage.js';
import type { Records } from '../runtime/records.js';
import { fileOf } from '../store/open.js';
import { HEADER, progress, withRecords } from './transfer.js';

/** An unreadable record travels set aside, so that the export can always be imported. */
function exportable(entry: Entry, records: Records): Entry {
  const state = records.stateOf(entry);
  if (state === 'readable') return entry;
  const aside = asideOf(entry);
  if (state === 'newer') process.exitCode = 1;
  const why =
    state === 'newer' ? 'is from a newer release, which should do the export' : 'is damaged';
  console.error(`${entry.key} ${why}. It is kept as ${aside.key}.`);
  return aside;
}

async function* contents(records: Records): AsyncIterable<object> {
  const { storage } = records;
  for await (const entry of storage.entries('')) {
    if (records.kindOf(entry.key)?.export !== 'never') yield exportable(entry, records);
  }
  for await (const ranking of storage.rankingNames()) {
    for await (const ranked of storage.ranking(ranking).all()) yield { ranking, ...ranked };
  }
}

async function writeWhole(file: string, text: AsyncIterable<string>): Promise<void> {
  const handle = await open(file, 'wx', 0o600);
  try {
    await pipeline(text, handle.createWriteStream());
  } catch (error) {
    await rm(file);
    throw error;
  }
}

export async function exportStore(config: Config, file: string | undefined): Promise<void> {
  const store = fileOf(config.STORE_URL);
  if (file && existsSync(file))
    throw new SetupError(`${file} already exists: choose another name.`);
  // Opening would create it, and an empty export would pass for a backup.
  if (store && !existsSync(store))
    throw new SetupError(
      `There is no store at ${store}: run this in the bot's folder, or set STORE_URL.`,
    );
  await withRecords(config, async (records) => {
    let count = 0;
    async function* text(): AsyncIterable<string> {
      yield `${HEADER}\n`;
      for await (const item of contents(records)) {
        yield `${JSON.stringify(item)}\n`;
        progress('Exported', ++count);
      }
      yield `${JSON.stringify({ end: count })}\n`;
    }
    await (file ? writeWhole(file, text()) : pipeline(text(), process.stdout, { end: false }));
    console.error(`Exported ${count} lines.`);
    if (count === 0)
      console.error("The store is empty: check that STORE_URL and the folder are the bot's.");
  });
}
