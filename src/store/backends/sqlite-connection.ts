import { realpathSync, statSync } from 'node:fs';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import {
  DatabaseSync,
  type DatabaseSyncInstance,
  type StatementSyncInstance,
} from '@photostructure/sqlite';
import { causeOf } from '../../config/setup-error.js';
import type { Statement } from './sql-backend.js';
import { faultIn } from './sqlite-damage.js';
import { MAX_PAGES, wipeRemains } from './sqlite-remains.js';

const LOCK_PATIENCE_MS = 5000;
const LOCK_RETRY_MS = 20;
const CLOSING_PATIENCE_MS = 500;
const FULL_BATCH = 25;
// By their words, since the driver gives no code for an error met while reading rows.
const BUSY = /database is locked/;
const DAMAGED = /malformed|not a database/;

/** Counts the commits that erased something, and those that a wipe has seen. An earlier release kept no count. */
export const ERASURES_SCHEMA =
  'CREATE TABLE IF NOT EXISTS keyv_erasures AS SELECT 1 AS made, 0 AS wiped;';

type Parameter = string | number;

interface Batch {
  readonly writes: (() => boolean)[];
  readonly changes: Promise<boolean[]>;
}

/** A SQLite file whose writes are durable, and never wait for a lock on the event loop. */
export class SqliteConnection {
  readonly byteOrder = 'BINARY';
  /** The first sign of damage. Other pages may go on working, but the file does not heal. */
  damage: Error | undefined;
  /** The search for damage, while it goes on. */
  search: Promise<unknown> | undefined;
  private readonly database: DatabaseSyncInstance;
  private readonly statements = new Map<string, StatementSyncInstance>();
  private batch: Batch | undefined;
  private erasuresUnderWay = 0;
  private readonly closing = new AbortController();

  constructor(
    private readonly path: string,
    schema: string,
  ) {
    this.database = new DatabaseSync(path);
    this.database.exec(`
      PRAGMA busy_timeout = ${LOCK_PATIENCE_MS};
      PRAGMA journal_mode = WAL;
      PRAGMA synchronous = FULL;
      PRAGMA secure_delete = ON;
      ${schema}
      PRAGMA busy_timeout = 0;
    `);
  }

  read<Row>(sql: string, ...parameters: Parameter[]): Promise<Row[]> {
    return this.patiently(() => this.statement(sql).all(...parameters) as Row[]);
  }

  /** Writes that arrive together share one commit, and its fate. */
  async write(first: Statement, others: readonly Statement[] = []): Promise<boolean> {
    const run = ([sql, ...parameters]: Statement): boolean =>
      this.statement(sql).run(...parameters).changes > 0;
    const { writes, changes } = (this.batch ??= this.openBatch());
    const count = writes.push(() => {
      const isChanged = run(first);
      if (isChanged) others.forEach(run);
      return isChanged;
    });
    return (await changes)[count - 1] ?? false;
  }

  /** From now on, reads see the file as the first of them did. Other connections go on writing. */
  holdSnapshot(): void {
    this.database.exec('BEGIN');
  }

  seekDamage(): void {
    const { quick_check: verdict } = this.statement('PRAGMA quick_check(1)').get() as {
      quick_check: string;
    };
    if (verdict !== 'ok') this.damage ??= new Error('database disk image is malformed');
  }

  seekDamageMeanwhile(onFault: (error: unknown) => void): void {
    const found = (fault: Error | undefined): void => {
      if (!fault) return;
      if (DAMAGED.test(fault.message)) this.damage ??= fault;
      onFault(fault);
    };
    // The search leaves a long checkpoint to be made, and makes it itself, off this event loop.
    const usual = this.pragma('wal_autocheckpoint');
    this.database.exec('PRAGMA wal_autocheckpoint = 0');
    this.search = faultIn(this.path, this.closing.signal)
      .then(found, onFault)
      .then(() => this.database.exec(`PRAGMA wal_autocheckpoint = ${usual}`))
      .finally(() => (this.search = undefined));
  }

  /** That reader would keep the -wal from being emptied. */
  async endSearch(): Promise<void> {
    this.closing.abort();
    await this.search;
  }

  async erasing<Value>(work: () => Promise<Value>): Promise<Value> {
    this.erasuresUnderWay++;
    try {
      return await work();
    } finally {
      this.erasuresUnderWay--;
    }
  }

  /** Leaves nothing of erased rows in the file. Only closing may follow. */
  async wipe(): Promise<void> {
    if (this.search) await this.endSearch();
    if (this.damage) throw this.damage;
    const [due] = this.statement('SELECT made FROM keyv_erasures WHERE made > wiped').all() as {
      made: number;
    }[];
    if (!due) return;
    await this.wipeFile();
    if (this.database.isTransaction) this.database.exec('ROLLBACK');
    // What another process has erased meanwhile stays due.
    await this.write(['UPDATE keyv_erasures SET wiped = ?', due.made]);
  }

  private async wipeFile(): Promise<void> {
    this.checkpoint();
    if (this.pragma('auto_vacuum') !== 0 || this.pragma('page_count') >= MAX_PAGES)
      return this.database.exec('VACUUM');
    // A reader that begins on an empty -wal keeps others' writes there, and out of the file.
    this.holdSnapshot();
    this.statement('SELECT count(*) FROM sqlite_schema').all();
    const file = realpathSync(this.path);
    if (statSync(`${file}-wal`).size > 0) throw new Error('database is locked');
    await wipeRemains(file, this.pragma('page_size'));
  }

  close(): void {
    try {
      if (this.database.isTransaction) this.database.exec('ROLLBACK');
      // The driver puts off closing while statements live, and with it SQLite's own checkpoint.
      this.checkpoint();
    } finally {
      this.database.close();
    }
  }

  /** Empties the -wal into the file. If another process is using it, that one will when it closes. */
  private checkpoint(): void {
    this.database.exec(`
      PRAGMA busy_timeout = ${CLOSING_PATIENCE_MS};
      PRAGMA wal_checkpoint(TRUNCATE);
    `);
  }

  private pragma(name: string): number {
    return (this.statement(`PRAGMA ${name}`).all() as Record<string, number>[])[0]![name]!;
  }

  private openBatch(): Batch {
    const writes: Batch['writes'] = [];
    const commitSoon = async (): Promise<boolean[]> => {
      // A commit costs more than a write, so wait for as long as each turn of the event loop brings more.
      let size: number;
      do {
        size = writes.length;
        await setImmediate();
      } while (writes.length > size && writes.length < FULL_BATCH);
      this.batch = undefined;
      return this.patiently(() => this.commit(writes));
    };
    return { writes, changes: commitSoon() };
  }

  private commit(writes: Batch['writes']): boolean[] {
    this.statement('BEGIN IMMEDIATE').run();
    try {
      const changes = writes.map((write) => write());
      if (this.erasuresUnderWay > 0)
        this.statement('UPDATE keyv_erasures SET made = made + 1').run();
      this.statement('COMMIT').run();
      return changes;
    } finally {
      if (this.database.isTransaction) this.database.exec('ROLLBACK');
    }
  }

  private statement(sql: string): StatementSyncInstance {
    const statement = this.statements.get(sql) ?? this.database.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }

  private async patiently<Value>(query: () => Value): Promise<Value> {
    const giveUpAt = performance.now() + LOCK_PATIENCE_MS;
    for (;;) {
      try {
        return query();
      } catch (error) {
        const cause = causeOf(error);
        if (DAMAGED.test(cause)) this.damage ??= error as Error;
        if (!BUSY.test(cause) || performance.now() > giveUpAt) throw error;
        await sleep(LOCK_RETRY_MS);
      }
    }
  }
}
