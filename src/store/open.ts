import { resolve } from 'node:path';
import type { Log } from '../config/log.js';
import { causeOf, SetupError } from '../config/setup-error.js';
import type { Storage } from '../ports/storage.js';
import type { Backend } from './backend.js';
import { KeyvStorage, type Namespace } from './keyv-storage.js';

const SQLITE = 'sqlite://';

export async function openStorage(url: string, namespace: Namespace, log?: Log): Promise<Storage> {
  const backend = await openBackend(url);
  if (log) for (const warning of (await backend.warnings?.()) ?? []) log.warn(warning);
  return new KeyvStorage(backend, namespace, log);
}

/** Undefined if the store is a server. */
export function fileOf(url: string): string | undefined {
  return url.startsWith(SQLITE) ? resolve(url.slice(SQLITE.length)) : undefined;
}

/** Loads only the driver that is needed. No message repeats the address, which may hold a password. */
export async function openBackend(url: string): Promise<Backend> {
  const file = fileOf(url);
  const server = url.startsWith('redis') ? 'Redis' : 'PostgreSQL';
  try {
    if (file) return (await import('./sqlite.js')).openSqlite(file);
    if (server === 'Redis') return await (await import('./redis.js')).openRedis(url);
    return await (await import('./postgres.js')).openPostgres(url);
  } catch (error) {
    const cause = causeOf(error);
    throw new SetupError(
      file
        ? `The store ${file} could not be opened (${cause}): set STORE_URL to a file that this user may write.`
        : `The store could not be opened (${cause}): ${remedyFor(cause, server)}.`,
    );
  }
}

function remedyFor(cause: string, server: string): string {
  if (/permission denied for schema/.test(cause))
    return 'in that database, run GRANT CREATE ON SCHEMA public TO the user in STORE_URL';
  if (/password|NOAUTH|Invalid URL|URI malformed/i.test(cause))
    return 'check the user and password in STORE_URL, where signs such as / # @ % must be percent-encoded';
  return `check that ${server} is running and that STORE_URL is right`;
}
