import { EventEmitter } from 'node:events';
import { mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { KeyvStoreAdapter, StoredData } from 'keyv';
import type { Access, Backend } from './backend.js';
import { keepPrivate, requireRoom } from './disk.js';
import { SqlBackend } from './sql-backend.js';
import { ERASURES_SCHEMA, SqliteConnection } from './sqlite-connection.js';
import { isTallied, TALLIES_SCHEMA, TALLY_ABOVE } from './sqlite-tallies.js';

/** That takes less time than starting a process for it. */
const QUICK_TO_EXAMINE_MB = 8;
const SLOW_TO_EXAMINE_MB = 100;

const SCHEMA = `
  CREATE TABLE IF NOT EXISTS keyv (key TEXT PRIMARY KEY, value TEXT NOT NULL);
  CREATE TABLE IF NOT EXISTS keyv_rankings (
    ranking TEXT, member TEXT, score REAL NOT NULL, PRIMARY KEY (ranking, member)
  ) WITHOUT ROWID;
  CREATE INDEX IF NOT EXISTS keyv_rankings_order ON keyv_rankings (ranking, score, member);
`;

/** A snapshot does without these, since it must open where nothing can be written. */
const LIVE_SCHEMA = `BEGIN; ${ERASURES_SCHEMA} ${TALLIES_SCHEMA} COMMIT;`;

/** keyv's own SQLite adapter would need a compiler wherever its binary cannot be downloaded. */
class SqliteAdapter extends EventEmitter implements KeyvStoreAdapter {
  readonly opts = {};
  namespace: string | undefined;

  constructor(private readonly sql: SqliteConnection) {
    super();
  }

  async get<Value>(key: string): Promise<StoredData<Value> | undefined> {
    return (await this.sql.read<{ value: Value }>('SELECT value FROM keyv WHERE key = ?', key))[0]
      ?.value;
  }

  getMany<Value>(keys: string[]): Promise<StoredData<Value | undefined>[]> {
    return Promise.all(keys.map((key) => this.get<Value>(key)));
  }

  async set(key: string, value: string): Promise<void> {
    await this.sql.write(['INSERT OR REPLACE INTO keyv (key, value) VALUES (?, ?)', key, value]);
  }

  async delete(key: string): Promise<boolean> {
    return this.sql.write(['DELETE FROM keyv WHERE key = ?', key]);
  }

  async clear(): Promise<void> {
    await this.sql.write(['DELETE FROM keyv WHERE instr(key, ?) = 1', `${this.namespace}:`]);
  }

  async disconnect(): Promise<void> {
    await this.sql.endSearch();
    this.sql.close();
  }
}

class SqliteBackend extends SqlBackend {
  constructor(
    private readonly path: string,
    private readonly connection: SqliteConnection,
  ) {
    super('SQLite', new SqliteAdapter(connection), connection, true);
  }

  override async countAbove(ranking: string, score: number): Promise<number> {
    if (!isTallied(ranking)) return super.countAbove(ranking, score);
    return (await this.connection.read<{ above: number }>(TALLY_ABOVE, ranking, score))[0]!.above;
  }

  check(): void {
    if (this.connection.damage) throw this.connection.damage;
    requireRoom(this.path);
  }

  examine(announce: (notice: string) => void): void {
    const megabytes = this.megabytes();
    if (megabytes >= SLOW_TO_EXAMINE_MB) announce(`Checking ${megabytes} MB for damage.`);
    this.connection.seekDamage();
    this.check();
  }

  examineMeanwhile(onFault: (error: unknown) => void): void {
    if (this.megabytes() < QUICK_TO_EXAMINE_MB) this.connection.seekDamage();
    else this.connection.seekDamageMeanwhile(onFault);
    this.check();
  }

  isBeingExamined(): boolean {
    return this.connection.search !== undefined;
  }

  erasing<Value>(work: () => Promise<Value>): Promise<Value> {
    return this.connection.erasing(work);
  }

  wipe(): Promise<void> {
    return this.connection.wipe();
  }

  private megabytes(): number {
    return Math.round(statSync(this.path).size / 2 ** 20);
  }
}

export function openSqlite(path: string, access: Access = 'live'): Backend {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  try {
    if (access === 'live') keepPrivate(path);
    const connection = new SqliteConnection(
      path,
      access === 'live' ? SCHEMA + LIVE_SCHEMA : SCHEMA,
    );
    if (access === 'snapshot') connection.holdSnapshot();
    return new SqliteBackend(path, connection);
  } catch (error) {
    requireRoom(path);
    throw error;
  }
}
