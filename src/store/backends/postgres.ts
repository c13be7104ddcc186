import KeyvPostgres from '@keyv/postgres';
import pg from 'pg';
import type { Access, Backend } from './backend.js';
import { STORE_DEADLINE_MS } from './deadline.js';
import { SqlBackend, type Statement } from './sql-backend.js';

// One transaction under a lock, since shards that start together would race to create the tables.
const SCHEMA = `
  SELECT pg_advisory_xact_lock(hashtext('star-pickers'));
  CREATE TABLE IF NOT EXISTS public.keyv (key VARCHAR(255) COLLATE "C" PRIMARY KEY, value TEXT);
  CREATE TABLE IF NOT EXISTS public.keyv_rankings (
    ranking TEXT COLLATE "C", member TEXT COLLATE "C", score DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (ranking, member)
  );
  CREATE INDEX IF NOT EXISTS keyv_rankings_order ON public.keyv_rankings (ranking, score, member);
`;

// Asked first, since even IF NOT EXISTS is refused on a replica, and to anyone but the tables' owner.
const HAS_SCHEMA = `
  SELECT 1 WHERE to_regclass('public.keyv') IS NOT NULL
    AND to_regclass('public.keyv_rankings') IS NOT NULL
`;

// With stale statistics, as after an import, the planner would sort all that is left for each page.
// Forbidding that inflates its estimates, which must not set off the compiler.
const BEGIN_SNAPSHOT = `
  BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY;
  SELECT set_config(name, 'off', true) FROM pg_settings WHERE name IN ('enable_sort', 'jit');
`;

function numbered(sql: string): string {
  let count = 0;
  return sql.replaceAll('?', () => `$${++count}`).replace(/\bkeyv(_rankings)?\b/g, 'public.$&');
}

async function run(
  session: pg.Pool | pg.PoolClient,
  [sql, ...values]: Statement,
): Promise<boolean> {
  return Boolean((await session.query(numbered(sql), values)).rowCount);
}

async function transact(
  pool: pg.Pool,
  first: Statement,
  others: readonly Statement[],
): Promise<boolean> {
  const ignore = (): void => {};
  const client = (await pool.connect()).on('error', ignore);
  let isDone = false;
  try {
    await client.query('BEGIN');
    const isChanged = await run(client, first);
    for (const statement of isChanged ? others : []) await run(client, statement);
    await client.query('COMMIT');
    isDone = true;
    return isChanged;
  } finally {
    // Closing the connection rolls back, even when the server has stopped answering.
    if (isDone) client.off('error', ignore);
    client.release(!isDone);
  }
}

export async function openPostgres(url: string, access: Access): Promise<Backend> {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: STORE_DEADLINE_MS,
    query_timeout: STORE_DEADLINE_MS,
  });
  // An idle connection that PostgreSQL closes would otherwise end the process. The pool replaces it.
  pool.on('error', () => {});
  let snapshot: pg.PoolClient | undefined;
  const end = (): Promise<void> => {
    snapshot?.release(true);
    return pool.end();
  };
  try {
    if ((await pool.query(HAS_SCHEMA)).rowCount === 0) await pool.query(SCHEMA);
    if (access === 'snapshot') {
      snapshot = (await pool.connect()).on('error', () => {});
      await snapshot.query(BEGIN_SNAPSHOT);
    }
  } catch (error) {
    await end();
    throw error;
  }

  const session = snapshot ?? pool;

  // The adapter connects from its constructor, before any field could hold the pool.
  class Adapter extends KeyvPostgres {
    override async connect(): ReturnType<KeyvPostgres['connect']> {
      // Its own CREATE TABLE is not needed, and may not be allowed.
      return async (sql: string, values?: unknown[]) =>
        sql.startsWith('CREATE') ? [] : (await session.query(sql, values)).rows;
    }

    override disconnect(): Promise<void> {
      return end();
    }
  }
  const adapter = new Adapter({ uri: url });
  adapter.on('error', () => {});
  return new SqlBackend(
    'PostgreSQL',
    adapter,
    {
      byteOrder: '"C"',
      read: async <Row>(sql: string, ...values: unknown[]) =>
        (await session.query(numbered(sql), values)).rows as Row[],
      write: (first, others = []) =>
        others.length > 0 ? transact(pool, first, others) : run(session, first),
    },
    false,
  );
}
