import { EventEmitter } from 'node:events';
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  DatabaseSync,
  type DatabaseSyncInstance,
  type StatementSyncInstance,
} from '@photostructure/sqlite';
import type { KeyvStoreAdapter, StoredData } from 'keyv';

const LOCK_PATIENCE_MS = 5000;
const LOCK_RETRY_MS = 20;
const SQLITE_BUSY = 5;

export class SqliteAdapter extends EventEmitter implements KeyvStoreAdapter {
  readonly opts = {};
  private readonly database: DatabaseSyncInstance;
  private readonly statements: Record<'get' | 'set' | 'delete' | 'clear', StatementSyncInstance>;
  namespace: string | undefined;

  constructor(path: string) {
    super();
    mkdirSync(dirname(path), { recursive: true });
    const database = new DatabaseSync(path);
    // Once open, waiting inside SQLite would freeze the event loop: `patiently` waits outside it.
    database.exec(`
      PRAGMA busy_timeout = ${LOCK_PATIENCE_MS};
      PRAGMA journal_mode = WAL;
      PRAGMA synchronous = FULL;
      CREATE TABLE IF NOT EXISTS keyv (key TEXT PRIMARY KEY, value TEXT NOT NULL);
      PRAGMA busy_timeout = 0;
    `);
    this.database = database;
    this.statements = {
      get: database.prepare('SELECT value FROM keyv WHERE key = ?'),
      set: database.prepare('INSERT OR REPLACE INTO keyv (key, value) VALUES (?, ?)'),
      delete: database.prepare('DELETE FROM keyv WHERE key = ?'),
      clear: database.prepare('DELETE FROM keyv WHERE instr(key, ?) = 1'),
    };
  }

  get<Value>(key: string): Promise<StoredData<Value> | undefined> {
    return patiently(() => (this.statements.get.get(key) as { value: Value } | undefined)?.value);
  }

  getMany<Value>(keys: string[]): Promise<StoredData<Value | undefined>[]> {
    return Promise.all(keys.map((key) => this.get<Value>(key)));
  }

  async set(key: string, value: string): Promise<void> {
    await patiently(() => this.statements.set.run(key, value));
  }

  delete(key: string): Promise<boolean> {
    return patiently(() => this.statements.delete.run(key).changes > 0);
  }

  async clear(): Promise<void> {
    await patiently(() => this.statements.clear.run(`${this.namespace}:`));
  }

  async disconnect(): Promise<void> {
    this.database.close();
  }
}

async function patiently<Value>(query: () => Value): Promise<Value> {
  const giveUpAt = performance.now() + LOCK_PATIENCE_MS;
  for (;;) {
    try {
      return query();
    } catch (error) {
      if (!isBusy(error) || performance.now() > giveUpAt) throw error;
      await sleep(LOCK_RETRY_MS);
    }
  }
}

function isBusy(error: unknown): boolean {
  const { errcode } = error as { errcode?: number };
  return errcode !== undefined && (errcode & 0xff) === SQLITE_BUSY;
}
