import { Client, GatewayDispatchEvents, GatewayIntentBits, Options, Partials } from 'discord.js';
import type { Config } from '../config/config.js';
import { range } from '../games/grid.js';
import { MINUTE } from '../ports/clock.js';

export function createClient({
  DISCORD_API_URL: apiUrl,
  SHARD_COUNT: shardCount,
  SHARD_IDS: ids,
}: Config): Client {
  // Interactions carry all that is needed about people and messages, so none are kept.
  const onlySelf = {
    maxSize: 0,
    keepOverLimit: ({ id, client }: { id: string; client: Client }) => id === client.user?.id,
  };
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    ...(shardCount ? { shardCount, shards: ids ?? range(shardCount) } : { shards: 'auto' }),
    // So that an interaction's channel is known to be a thread even if it was never announced.
    partials: [Partials.Channel],
    rest: {
      ...(apiUrl && { api: apiUrl }),
      // Each interaction's token gets a rate-limit bucket of its own, kept for an hour by default.
      handlerSweepInterval: MINUTE,
    },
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
