import { resolve } from 'node:path';
import { causeOf, SetupError } from '../config/setup-error.js';
import type { Storage } from '../ports/storage.js';
import type { Backend } from './backend.js';
import { KeyvStorage, type Namespace } from './keyv-storage.js';

export async function openStorage(url: string, namespace: Namespace): Promise<Storage> {
  return new KeyvStorage(await openBackend(url), namespace);
}

/** Loads only the driver that is needed. No message repeats the address, which may hold a password. */
export async function openBackend(url: string): Promise<Backend> {
  const isFile = url.startsWith('sqlite://');
  const path = resolve(url.slice('sqlite://'.length));
  const server = url.startsWith('redis') ? 'Redis' : 'PostgreSQL';
  try {
    if (isFile) return (await import('./sqlite.js')).openSqlite(path);
    if (server === 'Redis') return await (await import('./redis.js')).openRedis(url);
    return await (await import('./postgres.js')).openPostgres(url);
  } catch (error) {
    throw new SetupError(
      isFile
        ? `The store ${path} could not be opened (${causeOf(error)}): set STORE_URL to a file that this user may write.`
        : `The store could not be opened (${causeOf(error)}): check that ${server} is running and that STORE_URL is right.`,
    );
  }
}
