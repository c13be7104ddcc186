import { spawn } from 'node:child_process';
import dns from 'node:dns';
import { chmodSync, chownSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { collect } from '../../src/store/storage.js';
import { openSnapshot, openStorage } from '../../src/store/open.js';
import { scratchFolder } from '../support/program.js';
import {
  findProgram,
  makeCertificate,
  runServer,
  STORES,
  type TestStore,
  verdictOn,
} from '../support/stores.js';
import { describeContract } from './contract.js';

describeContract('PostgreSQL');

it.skipIf(!STORES[2]!.isInstalled)(
  'scans a keyv table that another program made in PostgreSQL',
  async () => {
    const store = await STORES[2]!.start();
    onTestFinished(() => store.close());
    const client = new pg.Client(store.url);
    await client.connect();
    await client.query(
      'CREATE TABLE keyv (key VARCHAR(255) COLLATE "en-x-icu" PRIMARY KEY, value TEXT)',
    );
    await client.end();
    const storage = await openStorage(store.url, 'bot');
    await storage.overwrite({ key: 'game:1:2', record: { format: 1 } });
    expect(await collect(storage.entries(''))).toHaveLength(1);
    await storage.close();
  },
);

describe.skipIf(!STORES[2]!.isInstalled)('setting up PostgreSQL', () => {
  let store: TestStore;
  const at = (user, rest, host = '127.0.0.1') =>
    `postgres://${user}@${host}:${new URL(store.directUrl!).port}/${rest}`;
  async function sql(database, ...statements: string[]) {
    const client = new pg.Client(at('bot', database));
    await client.connect();
    let rows: any[] = [];
    for (const statement of statements) ({ rows } = await client.query(statement));
    await client.end();
    return rows[0];
  }
  let folder: string;

  beforeAll(async () => {
    store = await STORES[2]!.start();
    folder = (await sql('postgres', 'SHOW data_directory')).data_directory;
    writeFileSync(
      join(folder, 'pg_hba.conf'),
      `host all locked all scram-sha-256
       hostssl all secure all trust
       host all bot,guest,crowded,reader,barred all trust`,
    );
    await sql(
      'postgres',
      "CREATE USER locked PASSWORD 'right'; CREATE USER guest; CREATE USER secure SUPERUSER",
      'CREATE USER crowded CONNECTION LIMIT 0; CREATE USER reader SUPERUSER',
      'ALTER USER reader SET default_transaction_read_only = on',
      'CREATE DATABASE shared',
      "CREATE DATABASE latin ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0",
      'SELECT pg_reload_conf()',
    );
    await vi.waitUntil(async () => /SASL/.test(await verdictOn(at('locked', 'postgres'))), 10_000);
  });
  afterAll(() => store.close());

  it.each([
    ['bot', 'nowhere', 'create that database'],
    ['locked:hunter2', 'postgres', 'check the user and password'],
    ['locked', 'postgres', 'check the user and password'],
    ['barred', 'postgres', 'check the user and password'],
    ['crowded', 'postgres', 'no connection to spare'],
    ['reader', 'postgres', 'point STORE_URL at the primary'],
    ['secure', 'postgres', 'end STORE_URL with ?sslmode=verify-full'],
    ['bot', 'postgres?sslmode=verify-full', 'take sslmode out'],
    ['bot', 'postgres?sslrootcert=missing.crt', 'correct the path after sslrootcert'],
    ['bot', 'latin', "ENCODING 'UTF8'"],
  ])('advises %s on %s to %s', async (user, rest, advice) => {
    const verdict = await verdictOn(at(user, rest));
    expect(verdict).toContain(advice);
    expect(verdict).not.toContain('hunter2');
  });

  it('quotes no piece of a password that was not encoded', async () => {
    expect(await verdictOn(at('bot', 'hunter2@127.0.0.1/games'))).toMatch(/^[^2]+percent-encoded/);
  });

  it('names an unknown host', async () => {
    vi.spyOn(dns, 'lookup').mockImplementation(((_name, _options, answer) =>
      process.nextTick(
        answer,
        Object.assign(new Error('getaddrinfo'), { code: 'ENOTFOUND' }),
      )) as any);
    expect(await verdictOn(at('bot', 'postgres', 'localhost'))).toContain('name is unknown here');
  });

  it('names each missing grant, and then starts without owning the tables', async () => {
    await sql('shared', 'REVOKE CREATE ON SCHEMA public FROM PUBLIC');
    expect(await verdictOn(at('guest', 'shared'))).toContain('CREATE ON SCHEMA public');
    expect(await verdictOn(at('bot', 'shared'))).toBe('opens');
    const [grant] = /GRANT .* TO/.exec(await verdictOn(at('guest', 'shared')))!;
    await sql('shared', `${grant} guest`);
    expect(await verdictOn(at('guest', 'shared'))).toBe('opens');

    const snapshot = await openSnapshot(at('reader', 'shared'));
    expect(await collect(snapshot.entries(''))).toEqual([]);
    await snapshot.close();
  });

  it('reads each ranking row only a few times in an export, even with no statistics', async () => {
    await sql('postgres', 'CREATE DATABASE large');
    await verdictOn(at('bot', 'large'));
    await sql(
      'large',
      'ALTER TABLE keyv_rankings SET (autovacuum_enabled = off)',
      "INSERT INTO keyv_rankings SELECT 'bot:r', n, n % 7 FROM generate_series(1, 20000) n",
    );
    const snapshot = await openSnapshot(at('bot', 'large'));
    expect(await collect(snapshot.ranking('r').all())).toHaveLength(20_000);
    await snapshot.close();
    const read = await vi.waitUntil(async () => {
      const { rows } = await sql(
        'large',
        'SELECT sum(seq_tup_read + idx_tup_fetch)::int AS rows FROM pg_stat_user_tables',
      );
      return rows >= 20_000 && rows;
    }, 10_000);
    expect(read).toBeLessThan(40_000);
  });

  it.skipIf(!findProgram('pgbouncer'))('works through a pooler in transaction mode', async () => {
    const home = scratchFolder();
    chmodSync(home, 0o755);
    const { uid, gid } = statSync(folder);
    const urlAt = (port, name = 'postgres') => `postgres://bot@127.0.0.1:${port}/${name}`;
    writeFileSync(join(home, 'users'), '"bot" ""\n');
    const pooler = await runServer(
      (port) => {
        writeFileSync(
          join(home, 'pooler.ini'),
          `[databases]\npostgres = host=127.0.0.1 port=${new URL(store.directUrl!).port} user=bot
[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = ${port}\nunix_socket_dir =
auth_type = trust\nauth_file = users\npool_mode = transaction\ndefault_pool_size = 2\n`,
        );
        return spawn(findProgram('pgbouncer')!, ['pooler.ini'], {
          cwd: home,
          uid,
          gid,
          stdio: 'ignore',
        });
      },
      (port) => openSnapshot(urlAt(port)).then((storage) => storage.close()),
      'SIGKILL',
    );
    onTestFinished(() => pooler.close());
    const url = urlAt(pooler.port);
    expect(await Promise.all([url, url, url].map(verdictOn))).toEqual(['opens', 'opens', 'opens']);
    expect(await verdictOn(urlAt(pooler.port, 'nowhere'))).toContain('create that database');
  });

  it.skipIf(!findProgram('openssl'))("says how to trust a provider's own certificate", async () => {
    const { cert, key } = makeCertificate(folder);
    const { uid, gid } = statSync(folder);
    chownSync(key, uid, gid);
    await sql('postgres', 'ALTER SYSTEM SET ssl = on', 'SELECT pg_reload_conf()');
    const verdict = (query) => verdictOn(at('secure', `postgres?${query}`, 'localhost'));
    await vi.waitFor(async () => expect(await verdict('sslmode=no-verify')).toBe('opens'), 10_000);
    expect(await verdict('sslmode=require')).toMatch(
      /sslmode=verify-full&sslrootcert=FILE.*no-verify/,
    );
    const trusting = `sslmode=verify-full&sslrootcert=${cert}`;
    expect(await verdict(trusting)).toBe('opens');
  });
});
