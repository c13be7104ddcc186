import {
  Client,
  GatewayDispatchEvents,
  GatewayIntentBits,
  Options,
  Partials,
  REST,
  type RESTOptions,
} from 'discord.js';
import type { Config } from '../../config/config.js';
import { range } from '../../games/grid.js';
import { SECOND } from '../../tasks/clock.js';
import type { RateGuard } from '../outbound/rate-guard.js';

export function createClient(
  { DISCORD_API_URL: apiUrl, SHARD_COUNT: shardCount, SHARD_IDS: ids }: Config,
  guard: RateGuard,
): Client {
  // Interactions carry all that is needed about people and messages, so none are kept.
  const onlySelf = {
    maxSize: 0,
    keepOverLimit: ({ id, client }: { id: string; client: Client }) => id === client.user?.id,
  };
  // discord.js would read these by itself, unchecked, and crash on an empty one.
  delete process.env.SHARD_COUNT;
  delete process.env.SHARDS;
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    ...(shardCount ? { shardCount, shards: ids ?? range(shardCount) } : { shards: 'auto' }),
    // So that an interaction's channel is known to be a thread even if it was never announced.
    partials: [Partials.Channel],
    rest: { makeRequest: guard.waitOut, ...(apiUrl && { api: apiUrl }) },
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      UserManager: onlySelf,
      GuildMemberManager: onlySelf,
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
    }),
  });
  // The field is optional, but without it discord.js takes the server to be in an outage for good.
  client.ws.on(GatewayDispatchEvents.GuildCreate, (guild: { unavailable?: boolean }) => {
    guild.unavailable ??= false;
  });
  return client;
}

/** For requests made with an interaction's token, which Discord's limit of 50 a second leaves out. */
export function createInteractionRest(
  { rest }: Client,
  makeRequest: RESTOptions['makeRequest'],
  retries: number,
): REST {
  return new REST({
    retries,
    api: rest.options.api,
    userAgentAppendix: rest.options.userAgentAppendix,
    makeRequest,
    globalRequestsPerSecond: Infinity,
    // Each token gets a rate-limit bucket of its own, kept for an hour by default.
    handlerSweepInterval: 10 * SECOND,
  });
}

export function createPostingRest({ rest }: Client, guard: RateGuard): REST {
  const { api, userAgentAppendix } = rest.options;
  return new REST({ api, userAgentAppendix, makeRequest: guard.failFast, retries: 0 });
}
