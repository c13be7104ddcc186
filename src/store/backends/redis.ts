import { isIP } from 'node:net';
import KeyvRedis, { createClient, type RedisClientType } from '@keyv/redis';
import { TimeoutError } from 'p-timeout';
import { causeOf } from '../../config/setup-error.js';
import type { Listing, Ranked } from '../storage.js';
import { type Backend, PAGE_SIZE, type StoredText } from './backend.js';
import { STORE_DEADLINE_MS, withDeadline } from './deadline.js';

const RECONNECT_EVERY_MS = 250;
const PING_EVERY_MS = 2000;
/** Rankings are sorted sets, in a key space of their own. */
const RANKING = 'ranking:';

/** Records are never empty, so an empty argument can stand for "absent". */
const REPLACE = `
  if (redis.call('GET', KEYS[1]) or '') ~= ARGV[1] then return 0 end
  if ARGV[2] == '' then redis.call('DEL', KEYS[1]) else redis.call('SET', KEYS[1], ARGV[2]) end
  for index = 2, #KEYS do
    local member, score = ARGV[2 * index - 1], ARGV[2 * index]
    if score == '' then redis.call('ZREM', KEYS[index], member)
    else redis.call('ZADD', KEYS[index], score, member) end
  end
  return 1`;

/** After a failover, a connection falls silent for good or leads to a replica. Either gets a new one. */
async function inTime<Value>(client: RedisClientType, work: Promise<Value>): Promise<Value> {
  try {
    return await withDeadline(work);
  } catch (error) {
    const isDemoted = /READONLY|MASTERDOWN/.test(causeOf(error));
    if ((isDemoted || error instanceof TimeoutError) && client.isReady) {
      client.destroy();
      const connected = withDeadline(client.connect()).catch(() => {});
      // There is time left to wait, so that the very next call finds the new primary.
      if (isDemoted) await connected;
    }
    throw error;
  }
}

class RedisBackend implements Backend {
  readonly name = 'Redis';
  readonly failuresAreFinal = false;

  constructor(
    readonly adapter: KeyvRedis<string>,
    private readonly client: RedisClientType,
  ) {}

  async replace(
    key: string,
    expected: string | undefined,
    next: string | undefined,
    listings: readonly Listing[] = [],
  ): Promise<boolean> {
    const keys = [key, ...listings.map(({ ranking }) => RANKING + ranking)];
    const places = listings.flatMap(({ member, score }) => [member, String(score ?? '')]);
    const values = [expected ?? '', next ?? '', ...places];
    return (await this.inTime(this.client.eval(REPLACE, { keys, arguments: values }))) === 1;
  }

  async *scan(prefix: string): AsyncIterable<StoredText> {
    for await (const keys of this.keys(prefix)) {
      const values = await this.inTime(this.client.mGet(keys));
      yield* keys.flatMap((key, index) => (values[index] ? [{ key, value: values[index] }] : []));
    }
  }

  async rank(ranking: string, member: string, score: number | undefined): Promise<void> {
    const key = RANKING + ranking;
    await this.inTime(
      score === undefined
        ? this.client.zRem(key, member)
        : this.client.zAdd(key, { score, value: member }),
    );
  }

  async top(ranking: string, offset: number, count: number): Promise<Ranked[]> {
    if (count === 0) return [];
    const rows = await this.inTime(
      this.client.zRangeWithScores(RANKING + ranking, offset, offset + count - 1, { REV: true }),
    );
    return rows.map(({ value, score }) => ({ member: value, score }));
  }

  async *members(ranking: string, below?: number): AsyncIterable<Ranked> {
    const first =
      below === undefined
        ? 0
        : await this.inTime(this.client.zCount(RANKING + ranking, below, '+inf'));
    // Redis finds an offset in logarithmic time.
    for (let offset = first; ; offset += PAGE_SIZE) {
      const page = await this.top(ranking, offset, PAGE_SIZE);
      yield* page;
      if (page.length < PAGE_SIZE) return;
    }
  }

  async scoreOf(ranking: string, member: string): Promise<number | undefined> {
    return (await this.inTime(this.client.zScore(RANKING + ranking, member))) ?? undefined;
  }

  countAbove(ranking: string, score: number): Promise<number> {
    return this.inTime(this.client.zCount(RANKING + ranking, `(${score}`, '+inf'));
  }

  async *rankings(prefix: string): AsyncIterable<string> {
    for await (const keys of this.keys(RANKING + prefix))
      yield* keys.map((key) => key.slice(RANKING.length));
  }

  /** Hosted servers often refuse INFO or CONFIG, and then there is nothing to tell. */
  async warnings(): Promise<string[]> {
    const info = await this.inTime(this.client.info()).catch(() => '');
    const config = await this.inTime(this.client.configGet('appendfsync')).catch(() => undefined);
    return [
      ...(info.includes('aof_enabled:0') || (config?.appendfsync ?? 'always') !== 'always'
        ? ['Redis would lose recent moves in a crash: set appendonly yes and appendfsync always.']
        : []),
      ...(info.includes('maxmemory_policy:allkeys')
        ? ['Redis may evict games when it is full: set maxmemory-policy noeviction.']
        : []),
    ];
  }

  private inTime<Value>(work: Promise<Value>): Promise<Value> {
    return inTime(this.client, work);
  }

  private async *keys(prefix: string): AsyncIterable<string[]> {
    let cursor = '0';
    do {
      const page = await this.inTime(
        this.client.scan(cursor, { MATCH: `${prefix}*`, COUNT: PAGE_SIZE }),
      );
      if (page.keys.length > 0) yield page.keys;
      cursor = page.cursor;
    } while (cursor !== '0');
  }
}

class Adapter extends KeyvRedis<string> {
  override get<Value = string>(key: string): Promise<Value | undefined> {
    return inTime(this.client as RedisClientType, super.get<Value>(key));
  }

  override set(key: string, value: string): Promise<void> {
    return inTime(this.client as RedisClientType, super.set(key, value));
  }

  override delete(key: string): Promise<boolean> {
    return inTime(this.client as RedisClientType, super.delete(key));
  }

  /** A polite close would wait for a frozen server, and every write has been awaited by now. */
  override disconnect(): Promise<void> {
    return super.disconnect(true);
  }
}

export async function openRedis(url: string): Promise<Backend> {
  let hasConnected = false;
  const { protocol, hostname } = new URL(url);
  // Routers choose the server by this name, which the client would leave out. TLS allows no address there.
  const isNamed = protocol === 'rediss:' && !isIP(hostname.replace(/^\[|\]$/g, ''));
  const client: RedisClientType = createClient({
    url,
    // Otherwise commands wait for ever while Redis is down, and run when nobody expects them any more.
    disableOfflineQueue: true,
    // Pings keep a sound connection busy, so the socket's timeout ends only one that is stuck.
    pingInterval: PING_EVERY_MS,
    socket: {
      ...(isNamed && { tls: true, servername: hostname }),
      connectTimeout: STORE_DEADLINE_MS,
      socketTimeout: STORE_DEADLINE_MS + PING_EVERY_MS,
      reconnectStrategy: (_attempts, cause) => (hasConnected ? RECONNECT_EVERY_MS : cause),
    },
  });
  const adapter = new Adapter(client, {
    throwOnErrors: true,
    connectionTimeout: STORE_DEADLINE_MS,
  });
  // Failures are reported by the calls that meet them.
  adapter.on('error', () => {});
  try {
    // Keys of two slots, which a cluster refuses now, rather than at the first scan.
    await withDeadline(client.connect().then(() => client.mGet(['bot:a', 'bot:b'])));
  } catch (error) {
    await adapter.disconnect();
    throw error;
  }
  hasConnected = true;
  return new RedisBackend(adapter, client);
}
