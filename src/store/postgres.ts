import KeyvPostgres from '@keyv/postgres';
import pg from 'pg';
import type { Backend } from './backend.js';
import { STORE_DEADLINE_MS } from './deadline.js';
import { SqlBackend } from './sql-backend.js';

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

function numbered(sql: string): string {
  let count = 0;
  return sql.replaceAll('?', () => `$${++count}`).replace(/\bkeyv(_rankings)?\b/g, 'public.$&');
}

export async function openPostgres(url: string): Promise<Backend> {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: STORE_DEADLINE_MS,
    query_timeout: STORE_DEADLINE_MS,
  });
  // An idle connection that PostgreSQL closes would otherwise end the process. The pool replaces it.
  pool.on('error', () => {});
  try {
    await pool.query(SCHEMA);
  } catch (error) {
    await pool.end();
    throw error;
  }

  // The adapter connects from its constructor, before any field could hold the pool.
  class Adapter extends KeyvPostgres {
    override async connect(): ReturnType<KeyvPostgres['connect']> {
      return async (sql: string, values?: unknown[]) => (await pool.query(sql, values)).rows;
    }

    override disconnect(): Promise<void> {
      return pool.end();
    }
  }
  const adapter = new Adapter({ uri: url });
  adapter.on('error', () => {});
  await adapter.query('SELECT 1');
  return new SqlBackend(
    adapter,
    {
      byteOrder: '"C"',
      read: async <Row>(sql: string, ...values: unknown[]) =>
        (await pool.query(numbered(sql), values)).rows as Row[],
      write: async (sql, ...values) => (await pool.query(numbered(sql), values)).rowCount ?? 0,
    },
    false,
  );
}
