import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import type * as ws from '@discordjs/ws';
import type { ClientOptions } from 'discord.js';
import type { Log } from '../../config/log.js';
import { MINUTE, SECOND } from '../../tasks/clock.js';
import { diagnose, isFinalClose } from './connection-errors.js';

// The copy that discord.js has loaded. An import would load a second, with all that it needs.
const { SimpleShardingStrategy, WebSocketShardEvents } = createRequire(import.meta.url)(
  '@discordjs/ws',
) as typeof ws;

/** Keeps even an endless run of failures below the 1,000 connections that Discord allows a day. */
const LONGEST_PAUSE = 2 * MINUTE;
const LONGEST_SILENCE = 5 * SECOND;

type BuildStrategy = NonNullable<NonNullable<ClientOptions['ws']>['buildStrategy']>;

/** Says why, then waits: 1 s after the first failure, and twice as long after each further one. */
function pause(log: Log, advice: string, failures: number): Promise<void> {
  const span = Math.min(SECOND * 2 ** (failures - 1), LONGEST_PAUSE);
  log.warn(`${advice} Trying again in ${span / SECOND} s.`);
  return sleep(span);
}

/** Says what it is waiting for, if that takes long. */
export function aloud<T>(log: Log, awaited: string, work: Promise<T>): Promise<T> {
  const timer = setTimeout(() => log.warn(`Still waiting for ${awaited}.`), LONGEST_SILENCE);
  return work.finally(() => clearTimeout(timer));
}

/** Repeats a request for as long as its failure may pass. */
export async function persist<T>(log: Log, request: () => Promise<T>): Promise<T> {
  for (let failures = 1; ; failures++) {
    try {
      return await request();
    } catch (error) {
      const { advice, mayPass } = diagnose(error);
      if (!mayPass) throw error;
      await pause(log, advice, failures);
    }
  }
}

/**
 * A shard whose first connection fails tries again by itself, twice a second and without a word,
 * while `login` gives up and destroys the client. This keeps the client, and spaces the tries.
 */
export function persistentShards(log: Log): BuildStrategy {
  return (manager) => {
    let isWanted = false;
    const connected = new Set<number>();
    const failures = new Map<number, number>();
    const errors = new Map<number, Error>();
    const pauses = new Map<number, Promise<unknown>>();

    manager.on(WebSocketShardEvents.Ready, ({ shardId }) => void connected.add(shardId));
    manager.on(WebSocketShardEvents.Error, ({ shardId, error }) => void errors.set(shardId, error));
    manager.on(WebSocketShardEvents.Closed, ({ shardId, code }) => {
      if (!isWanted || connected.has(shardId) || isFinalClose(code)) return;
      const error = errors.get(shardId);
      errors.delete(shardId);
      const advice = error
        ? diagnose(error).advice
        : `The connection to Discord's gateway failed (${code}): if this lasts, check that the network lets WebSockets through to gateway.discord.gg.`;
      const count = (failures.get(shardId) ?? 0) + 1;
      failures.set(shardId, count);
      pauses.set(
        shardId,
        pause(log, advice, count).then(() => pauses.delete(shardId)),
      );
    });

    // The one call of ours that a shard awaits before each connection.
    const retrieveSessionInfo = manager.options.retrieveSessionInfo.bind(manager.options);
    manager.options.retrieveSessionInfo = (shardId) =>
      pauses.get(shardId)?.then(() => retrieveSessionInfo(shardId)) ?? retrieveSessionInfo(shardId);

    return new (class extends SimpleShardingStrategy {
      override async connect(): Promise<void> {
        isWanted = true;
        // Each failure also closes the socket, and is dealt with there.
        await super.connect().catch(() => {});
      }

      override destroy(
        options?: Parameters<ws.SimpleShardingStrategy['destroy']>[0],
      ): Promise<void> {
        isWanted = false;
        return super.destroy(options);
      }
    })(manager);
  };
}
