import { existsSync } from 'node:fs';
import { createApp } from '../app/app.js';
import { openRecords } from '../app/records.js';
import { SetupError } from '../config/setup-error.js';
import type { Records } from '../records/records.js';
import { fileOf } from '../store/location.js';
import { type Storage, StoreFailure } from '../store/storage.js';

// What backup, export and import have in common.

export const HEADER = JSON.stringify({ export: 'star-pickers', format: 1 });
const PROGRESS_EVERY = 10_000;

export function progress(verb: string, count: number): void {
  if (count % PROGRESS_EVERY === 0) console.error(`${verb} ${count} lines…`);
}

/** A failure of the store or of a file, as one sentence. */
export function explained(error: unknown): unknown {
  if (error instanceof StoreFailure) return new SetupError(`${error.message}: ${error.remedy}.`);
  return error instanceof Error && 'syscall' in error
    ? new SetupError(`${error.message}: mend that and run the command again.`)
    : error;
}

/** Closes the storage afterwards. */
export async function withRecords(
  storage: Storage,
  work: (records: Records) => Promise<void>,
): Promise<void> {
  try {
    await work(openRecords(storage, createApp()));
  } catch (error) {
    throw explained(error);
  } finally {
    await storage.close();
  }
}

/** Opening would create it, and then an empty export would pass for a backup, or a person for forgotten. */
export function requireStoreExists(url: string): void {
  const store = fileOf(url);
  if (store && !existsSync(store))
    throw new SetupError(
      `There is no store at ${store}: run this in the bot's folder (a scheduler needs a cd to it first), or set STORE_URL.`,
    );
}
