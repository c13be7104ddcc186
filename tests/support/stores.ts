import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from '@keyv/redis';
import { DatabaseSync } from '@photostructure/sqlite';
import pg from 'pg';
import { SetupError } from '../../src/config/setup-error.js';
import { openStorage } from '../../src/store/open.js';

/** Begins a fault, and returns what ends it. */
type Fault = () => Promise<() => Promise<unknown>>;

/** A real store of the test's own, on loopback, with ways to break it. */
export interface TestStore {
  url: string;
  /** Not through the relay that freezes it. */
  directUrl?: string;
  faults: { down: Fault; frozen: Fault; full: Fault };
  /** Makes the open connections and the next new one fall silent for good, as in a failover. */
  silence?(): void;
  /** Sends new connections to another port, as a provider's address does after a failover. */
  redirect?(port: number): void;
  close(): Promise<void>;
}

export function findProgram(name) {
  const debian = '/usr/lib/postgresql';
  const versions = existsSync(debian)
    ? readdirSync(debian).map((version) => join(debian, version, 'bin'))
    : [];
  return [...versions, ...process.env.PATH!.split(delimiter)]
    .map((folder) => join(folder, name))
    .find(existsSync);
}

/** Writes server.crt and server.key: self-signed, for localhost. */
export function makeCertificate(folder: string) {
  const [cert, key] = [join(folder, 'server.crt'), join(folder, 'server.key')];
  const request =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost';
  execFileSync('openssl', [...request.split(' '), '-out', cert, '-keyout', key], {
    stdio: 'ignore',
  });
  return { cert, key };
}

/** What the operator is told at start, or "opens". */
export function verdictOn(url: string) {
  return openStorage(url, 'bot').then(
    (storage) => storage.close().then(() => 'opens'),
    (error) => (error instanceof SetupError ? error.message : Promise.reject(error)),
  );
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** A server process behind a relay that can stop passing bytes on, as a frozen machine does. */
export async function runServer(
  launch: (port: number) => ChildProcess,
  ping: (port: number) => Promise<unknown>,
  stopSignal: NodeJS.Signals,
) {
  const port = await freePort();
  let child: ChildProcess;
  async function up() {
    child = launch(port);
    while (
      !(await ping(port).then(
        () => true,
        () => false,
      ))
    ) {
      if (child.exitCode !== null) throw new Error('The store did not start');
      await sleep(30);
    }
  }
  const stop = async () => {
    if (child.kill(stopSignal)) await once(child, 'exit');
  };
  await up();

  const sockets = new Set<Socket>();
  let [isFrozen, silenceNext] = [false, false];
  let target = port;
  const relay = createServer((client) => {
    const server = connect(target, '127.0.0.1');
    for (const [from, to] of [
      [client, server],
      [server, client],
    ] as const) {
      sockets.add(from.setNoDelay());
      from.on('data', (bytes) => to.write(bytes)).on('error', () => {});
      from.on('close', () => sockets.delete(from) && to.end());
      if (isFrozen) from.pause();
    }
    if (silenceNext) client.removeAllListeners('data');
    silenceNext = false;
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  const freeze = async (frozen: boolean) => {
    isFrozen = frozen;
    for (const socket of sockets) socket[frozen ? 'pause' : 'resume']();
  };
  return {
    port,
    relayPort: (relay.address() as AddressInfo).port,
    down: () => stop().then(() => up),
    frozen: () => freeze(true).then(() => () => freeze(false)),
    redirect: (to: number) => void (target = to),
    silence: () => {
      for (const socket of sockets) socket.removeAllListeners('data');
      silenceNext = true;
    },
    close: async () => {
      relay.close();
      for (const socket of sockets) socket.destroy();
      await stop();
    },
  };
}

/** A fault that one command begins and another ends. */
const switched =
  (run: (command) => unknown, on, off): Fault =>
  async () => {
    await run(on);
    return async () => run(off);
  };

async function startSqlite(folder): Promise<TestStore> {
  const path = join(folder, 'store.sqlite');
  const database = new DatabaseSync(path, { timeout: 5000 });
  const run = (sql) => database.exec(sql);
  const refuse = (what) =>
    `CREATE TRIGGER no_${what} BEFORE ${what} ON keyv BEGIN SELECT RAISE(ABORT, 'disk is full'); END;`;
  return {
    url: `sqlite://${path}`,
    faults: {
      // A file cannot go down, so every query is made to fail instead.
      down: switched(
        run,
        'ALTER TABLE keyv RENAME COLUMN value TO away',
        'ALTER TABLE keyv RENAME COLUMN away TO value',
      ),
      frozen: switched(run, 'BEGIN IMMEDIATE', 'COMMIT'),
      full: switched(
        run,
        refuse('insert') + refuse('update'),
        'DROP TRIGGER no_insert; DROP TRIGGER no_update',
      ),
    },
    close: async () => database.close(),
  };
}

async function startRedis(folder, more: string[]): Promise<TestStore> {
  async function send(port, command: string[]) {
    const client = createClient({ socket: { host: '127.0.0.1', port, reconnectStrategy: false } });
    await client.on('error', () => {}).connect();
    await client.sendCommand(command).finally(() => client.destroy());
  }
  const flags = [
    '--bind',
    '127.0.0.1',
    '--dir',
    folder,
    '--appendonly',
    'yes',
    '--appendfsync',
    'always',
    '--save',
    '',
  ];
  const { port, relayPort, down, frozen, silence, redirect, close } = await runServer(
    (at) =>
      spawn(findProgram('redis-server')!, ['--port', String(at), ...flags, ...more], {
        stdio: 'ignore',
      }),
    (at) => send(at, more.length > 0 ? ['PING'] : ['GET', 'ready']),
    'SIGKILL',
  );
  const full = switched((bytes) => send(port, ['CONFIG', 'SET', 'maxmemory', bytes]), '1', '0');
  return {
    url: `redis://127.0.0.1:${relayPort}`,
    directUrl: `redis://127.0.0.1:${port}`,
    faults: { down, frozen, full },
    silence,
    redirect,
    close,
  };
}

async function startPostgres(folder): Promise<TestStore> {
  // PostgreSQL refuses to run as root.
  const idOf = (flag) => Number(execFileSync('id', [flag, 'postgres']));
  const owner = process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
  if (owner) chownSync(folder, owner.uid, owner.gid);
  const options = { ...owner, cwd: folder, stdio: 'ignore' } as const;
  await once(
    spawn(findProgram('initdb')!, ['-D', folder, '-U', 'bot', '-A', 'trust', '--no-sync'], options),
    'exit',
  );

  const urlAt = (port) => `postgres://bot@127.0.0.1:${port}/postgres`;
  async function send(port, sql) {
    const client = new pg.Client(urlAt(port)).on('error', () => {});
    await client.connect();
    await client.query(sql).finally(() => client.end());
  }
  const { port, relayPort, down, frozen, silence, close } = await runServer(
    (at) =>
      spawn(
        findProgram('postgres')!,
        ['-D', folder, '-h', '127.0.0.1', '-p', String(at), '-k', folder],
        options,
      ),
    (at) => send(at, 'SELECT 1'),
    'SIGQUIT',
  );
  const full = switched(
    (sql) => send(port, sql),
    `CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
     CREATE TRIGGER no_room BEFORE INSERT OR UPDATE ON keyv EXECUTE FUNCTION no_room()`,
    'DROP FUNCTION no_room CASCADE',
  );
  return {
    url: urlAt(relayPort),
    directUrl: urlAt(port),
    faults: { down, frozen, full },
    silence,
    close,
  };
}

const inNewFolder =
  (start: (folder: string, flags: string[]) => Promise<TestStore>) =>
  async (flags: string[] = []): Promise<TestStore> => {
    const folder = mkdtempSync(join(tmpdir(), 'star-pickers-store-'));
    const store = await start(folder, flags);
    return {
      ...store,
      close: () => store.close().then(() => rmSync(folder, { recursive: true, force: true })),
    };
  };

export const STORES = [
  { name: 'SQLite', isInstalled: true, start: inNewFolder(startSqlite) },
  {
    name: 'Redis',
    isInstalled: Boolean(findProgram('redis-server')),
    start: inNewFolder(startRedis),
  },
  {
    name: 'PostgreSQL',
    isInstalled: Boolean(findProgram('initdb')),
    start: inNewFolder(startPostgres),
  },
];
