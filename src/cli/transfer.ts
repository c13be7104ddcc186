import { createApp } from '../app.js';
import type { Config } from '../config/config.js';
import { SetupError } from '../config/setup-error.js';
import { StoreFailure } from '../ports/storage.js';
import { openRecords } from '../runtime/core-records.js';
import type { Records } from '../runtime/records.js';
import { openStorage } from '../store/open.js';

// What export and import have in common.

export const HEADER = JSON.stringify({ export: 'star-pickers', format: 1 });
const PROGRESS_EVERY = 10_000;

export function progress(verb: string, count: number): void {
  if (count % PROGRESS_EVERY === 0) console.error(`${verb} ${count} lines…`);
}

export async function withRecords(
  config: Config,
  work: (records: Records) => Promise<void>,
): Promise<void> {
  const storage = await openStorage(config.STORE_URL, 'bot');
  try {
    await work(openRecords(storage, createApp()));
  } catch (error) {
    const isOutside =
      error instanceof StoreFailure || (error instanceof Error && 'syscall' in error);
    throw isOutside
      ? new SetupError(`${error.message}: mend that and run the command again.`)
      : error;
  } finally {
    await storage.close();
  }
}
