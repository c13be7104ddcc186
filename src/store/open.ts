import { resolve } from 'node:path';
import Keyv, { type KeyvStoreAdapter } from 'keyv';
import { SetupError } from '../config/setup-error.js';
import type { Storage } from '../ports/storage.js';
import { KeyedQueue } from './keyed-queue.js';
import { KeyvCollection } from './keyv-collection.js';
import { SqliteAdapter } from './sqlite-adapter.js';

/** The terminal's table is kept apart, so that a bot on the same store never runs its clocks. */
export type Namespace = 'bot' | 'terminal';

export function openStorage(url: string, namespace: Namespace): Storage {
  const path = resolve(url.replace(/^sqlite:\/\//, ''));
  try {
    return keyvStorage(new SqliteAdapter(path), namespace);
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw new SetupError(
      `The store ${path} could not be opened (${cause}): set STORE_URL to a file that this user may write.`,
    );
  }
}

export function keyvStorage(store: KeyvStoreAdapter, namespace: Namespace): Storage {
  // Without throwOnErrors, a failed read would look like "no game here".
  const keyv = new Keyv<unknown>({
    store,
    namespace,
    throwOnErrors: true,
    serialize: JSON.stringify,
    deserialize,
  });
  const queue = new KeyedQueue();
  return {
    collection: (kind) => new KeyvCollection(keyv, queue, kind),
    close: () => keyv.disconnect(),
  };
}

/** Text that isn't keyv's envelope comes through as it is, to be found damaged and kept aside. */
function deserialize<Value>(text: string): { value: Value } {
  try {
    const { value } = JSON.parse(text) as { value?: Value };
    return { value: value ?? (text as Value) };
  } catch {
    return { value: text as Value };
  }
}
