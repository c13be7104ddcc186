import { SERVER_RECORDS } from '../app/kinds.js';
import type { Config } from '../config/config.js';
import { SetupError } from '../config/setup-error.js';
import { type Entry, type Storage, StoreFailure, whyUnreadable } from '../ports/storage.js';
import { UPTIME_RECORD } from '../sessions/downtime.js';
import { openStorage } from '../store/open.js';

// What export and import have in common.

export const HEADER = JSON.stringify({ export: 'star-pickers', format: 1 });
const PROGRESS_EVERY = 10_000;

export function stateOf({ key, record }: Entry): 'readable' | 'damaged' | 'newer' {
  if (key.startsWith('aside:')) return 'readable';
  const kind = [...SERVER_RECORDS, UPTIME_RECORD].find(({ name }) => key.startsWith(`${name}:`));
  if (!kind) return 'newer';
  return kind.schema.safeParse(record).success ? 'readable' : whyUnreadable(kind, record);
}

export function progress(verb: string, count: number): void {
  if (count % PROGRESS_EVERY === 0) console.error(`${verb} ${count} lines…`);
}

export async function withStorage(
  config: Config,
  work: (storage: Storage) => Promise<void>,
): Promise<void> {
  const storage = await openStorage(config.STORE_URL, 'bot');
  try {
    await work(storage);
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
