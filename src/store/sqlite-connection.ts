import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import {
  DatabaseSync,
  type DatabaseSyncInstance,
  type StatementSyncInstance,
} from '@photostructure/sqlite';

const LOCK_PATIENCE_MS = 5000;
const LOCK_RETRY_MS = 20;
const SQLITE_BUSY = 5;
const FULL_BATCH = 25;

type Parameter = string | number;

interface Batch {
  readonly writes: (() => number)[];
  readonly changes: Promise<number[]>;
}

/** A SQLite file whose writes are durable, and never wait for a lock on the event loop. */
export class SqliteConnection {
  readonly byteOrder = 'BINARY';
  private readonly database: DatabaseSyncInstance;
  private readonly statements = new Map<string, StatementSyncInstance>();
  private batch: Batch | undefined;

  constructor(path: string, schema: string) {
    mkdirSync(dirname(path), { recursive: true });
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
    return patiently(() => this.statement(sql).all(...parameters) as Row[]);
  }

  /** Gives the number of rows changed. Writes that arrive together share one commit, and its fate. */
  async write(sql: string, ...parameters: Parameter[]): Promise<number> {
    const { writes, changes } = (this.batch ??= this.openBatch());
    const place = writes.push(() => Number(this.statement(sql).run(...parameters).changes)) - 1;
    return (await changes)[place] ?? 0;
  }

  close(): void {
    this.database.close();
  }

  private openBatch(): Batch {
    const writes: Batch['writes'] = [];
    const commitSoon = async (): Promise<number[]> => {
      // A commit costs more than a write, so wait for as long as each turn of the event loop brings more.
      let size: number;
      do {
        size = writes.length;
        await setImmediate();
      } while (writes.length > size && writes.length < FULL_BATCH);
      this.batch = undefined;
      return patiently(() => this.commit(writes));
    };
    return { writes, changes: commitSoon() };
  }

  private commit(writes: Batch['writes']): number[] {
    this.statement('BEGIN IMMEDIATE').run();
    try {
      const changes = writes.map((write) => write());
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
}

async function patiently<Value>(query: () => Value): Promise<Value> {
  const giveUpAt = performance.now() + LOCK_PATIENCE_MS;
  for (;;) {
    try {
      return query();
    } catch (error) {
      const { errcode = 0 } = error as { errcode?: number };
      if ((errcode & 0xff) !== SQLITE_BUSY || performance.now() > giveUpAt) throw error;
      await sleep(LOCK_RETRY_MS);
    }
  }
}
