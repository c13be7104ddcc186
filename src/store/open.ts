import type { Log } from '../config/log.js';
import { causeOf, SetupError } from '../config/setup-error.js';
import type { Access, Backend } from './backends/backend.js';
import { KeyvStorage, type Namespace } from './keyv-storage.js';
import { fileOf, storeNameOf } from './location.js';
import { probe } from './probe.js';
import { ENCODE_PASSWORD, remedyFor } from './remedies.js';
import type { Storage } from './storage.js';

/** An @ beyond the host: a sign in the password has ended the host early. */
const SPLIT_PASSWORD = /^\w+:\/\/[^/?#]*([/#][^?]*|\?[^=]*)@/;

/** A store that is sound and can be written. Otherwise a SetupError says how to mend it. */
export async function openStorage(url: string, namespace: Namespace, log?: Log): Promise<Storage> {
  const backend = await openSoundBackend(url, namespace, (one) =>
    one.examine?.((notice) => log?.info(notice)),
  );
  return storageOn(backend, namespace, log);
}

/** The same for a bot that people are waiting for: damage to a large file is logged once it is found. */
export async function openStorageAtOnce(url: string, log: Log): Promise<Storage> {
  const onFault = (err: unknown): void =>
    log.error(
      { err },
      `The store failed its check for damage: ${remedyFor(storeNameOf(url), err)}.`,
    );
  return storageOn(
    await openSoundBackend(url, 'bot', (one) => one.examineMeanwhile?.(onFault)),
    'bot',
    log,
  );
}

async function storageOn(backend: Backend, namespace: Namespace, log?: Log): Promise<Storage> {
  if (log) for (const warning of (await backend.warnings?.()) ?? []) log.warn(warning);
  return new KeyvStorage(backend, namespace, log);
}

/** For reading only, so it opens on a full disk or a replica. Redis has no snapshots, and is read live. */
export async function openSnapshot(url: string): Promise<Storage> {
  return new KeyvStorage(await openBackend(url, 'snapshot'), 'bot');
}

export async function openSoundBackend(
  url: string,
  namespace: Namespace,
  examine: (backend: Backend) => void,
): Promise<Backend> {
  const backend = await openBackend(url);
  try {
    examine(backend);
    await probe(backend, namespace);
    return backend;
  } catch (error) {
    await backend.adapter.disconnect?.().catch(() => {});
    throw refusal(url, error);
  }
}

/** Loads only the driver that is needed. */
export async function openBackend(url: string, access: Access = 'live'): Promise<Backend> {
  const file = fileOf(url);
  try {
    if (file) return (await import('./backends/sqlite.js')).openSqlite(file, access);
    if (storeNameOf(url) === 'Redis')
      return await (await import('./backends/redis.js')).openRedis(url);
    return await (await import('./backends/postgres.js')).openPostgres(url, access);
  } catch (error) {
    throw refusal(url, error);
  }
}

/** No message repeats a server's address, which may hold a password. */
function refusal(url: string, error: unknown): SetupError {
  const file = fileOf(url);
  // The cause would quote a piece of the password as the host or the database.
  if (!file && SPLIT_PASSWORD.test(url))
    return new SetupError(`The store could not be opened: ${ENCODE_PASSWORD}.`);
  const remedy = remedyFor(storeNameOf(url), error);
  return new SetupError(
    `The store ${file ? `${file} ` : ''}could not be opened (${causeOf(error)}): ${remedy}.`,
  );
}
