import { resolve } from 'node:path';
import { SetupError } from '../config/setup-error.js';
import type { Storage } from '../ports/storage.js';
import type { Backend } from './backend.js';
import { KeyvStorage, type Namespace } from './keyv-storage.js';
import { openSqlite } from './sqlite.js';

export async function openStorage(url: string, namespace: Namespace): Promise<Storage> {
  return new KeyvStorage(await openBackend(url), namespace);
}

export async function openBackend(url: string): Promise<Backend> {
  const path = resolve(url.replace(/^sqlite:\/\//, ''));
  try {
    return openSqlite(path);
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw new SetupError(
      `The store ${path} could not be opened (${cause}): set STORE_URL to a file that this user may write.`,
    );
  }
}
