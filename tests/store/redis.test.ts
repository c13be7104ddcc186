import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { type AddressInfo, connect } from 'node:net';
import { createServer } from 'node:tls';
import { createClient } from '@keyv/redis';
import { describe, expect, it, onTestFinished } from 'vitest';
import { openStorage } from '../../src/store/open.js';
import { run, scratchFolder } from '../support/program.js';
import { findProgram, freePort, makeCertificate, STORES, verdictOn } from '../support/stores.js';
import { describeContract } from './contract.js';

describeContract('Redis');

async function startRedis(flags: string[] = []) {
  const store = await STORES[1]!.start(flags);
  const client = createClient({ url: store.directUrl }).on('error', () => {});
  await client.connect();
  onTestFinished(() => {
    client.destroy();
    return store.close();
  });
  const port = Number(new URL(store.directUrl!).port);
  return { ...store, port, send: (line: string) => client.sendCommand(line.split(' ')) };
}

describe.skipIf(!STORES[1]!.isInstalled)('setting up Redis', () => {
  it('follows a failover to the new primary', async () => {
    const [old, next] = await Promise.all([startRedis(), startRedis()]);
    const storage = await openStorage(old.url, 'bot');
    onTestFinished(() => storage.close());
    await old.send(`REPLICAOF 127.0.0.1 ${next.port}`);
    old.redirect!(next.port);
    const write = () => storage.ranking('league').set('ann', 1);
    await expect(write()).rejects.toThrow('READONLY');
    await write();
    expect(await next.send('ZCARD ranking:bot:league')).toBe(1);
    expect(await storage.fault()).toBeUndefined();
  });

  it.each([
    ['CONFIG SET requirepass right', '', '', 'check the user and password'],
    ['CONFIG SET requirepass right', ':hunter2@', '', 'check the user and password'],
    ['PING', ':hunter2@', '', 'take the password out'],
    ['PING', '', '/99', 'database number'],
    ['PING', '', '/games', 'database number'],
    ['CONFIG SET maxclients 1', '', '', 'raise maxclients'],
    ['CONFIG SET min-replicas-to-write 1', '', '', 'bring its replicas back'],
    ['ACL SETUSER default -@scripting', '', '', '+@scripting'],
  ])('after %s, advises %s…%s to %s', async (command, user, path, advice) => {
    const { send, port } = await startRedis();
    await send(command);
    const verdict = await verdictOn(`redis://${user}127.0.0.1:${port}${path}`);
    expect(verdict).toContain(advice);
    expect(verdict).not.toContain('hunter2');
  });

  it('opens with just the rights that it asks for', async () => {
    const { send, port } = await startRedis();
    await send('ACL SETUSER bot on >pass +@connection');
    const url = `redis://bot:pass@127.0.0.1:${port}`;
    await send(`ACL SETUSER bot ${(await verdictOn(url)).match(/(\+@|~)[\w:*]+/g)!.join(' ')}`);
    expect(await verdictOn(url)).toBe('opens');
  });

  it('refuses a replica and a cluster', async () => {
    const replica = await startRedis();
    await replica.send(`REPLICAOF 127.0.0.1 ${(await startRedis()).port}`);
    expect(await verdictOn(replica.url)).toContain('point STORE_URL at the primary');
    const bus = String(await freePort());
    const cluster = await startRedis(['--cluster-enabled', 'yes', '--cluster-port', bus]);
    expect(await verdictOn(cluster.url)).toContain('cluster mode off');
  });

  it.skipIf(!findProgram('openssl'))(
    'reaches a server behind a router that needs its name',
    async () => {
      const redis = await startRedis();
      const { cert, key } = makeCertificate(scratchFolder());
      const router = createServer(
        { cert: readFileSync(cert), key: readFileSync(key) },
        (client) => {
          client.on('error', () => {});
          if ((client as { servername?: unknown }).servername !== 'localhost') client.destroy();
          else client.pipe(connect(redis.port, '127.0.0.1').on('error', () => {})).pipe(client);
        },
      ).listen(0, '127.0.0.1');
      await once(router, 'listening');
      onTestFinished(() => void router.close());
      const { port } = router.address() as AddressInfo;
      const exportFrom = (host) =>
        run(['export'], '', {
          env: { STORE_URL: `rediss://${host}:${port}`, NODE_EXTRA_CA_CERTS: cert },
        });

      expect(await verdictOn(`rediss://localhost:${port}`)).toContain('NODE_EXTRA_CA_CERTS');
      expect(await exportFrom('localhost')).toMatchObject({ code: 0 });
      expect((await exportFrom('127.0.0.1')).stderr).toContain(
        "name that is in the server's certificate",
      );
      expect(await verdictOn(`redis://127.0.0.1:${port}`)).toContain(
        'rediss:// if the port has TLS',
      );
      expect(await verdictOn(`rediss://127.0.0.1:${redis.port}`)).toMatch(
        /use redis:|redis:\/\/ if not/,
      );
    },
  );

  it('says what to do instead of a backup', async () => {
    const env = { STORE_URL: (await startRedis()).url };
    expect(await run(['backup', 'file'], '', { env })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('redis-cli --rdb'),
    });
  });
});
