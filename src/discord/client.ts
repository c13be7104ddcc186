import { Client, GatewayIntentBits, Options } from 'discord.js';
import { MINUTE } from '../ports/clock.js';

export function createClient(apiUrl: string | undefined): Client {
  // Interactions carry all that is needed about people and messages, so none are kept.
  const onlySelf = {
    maxSize: 0,
    keepOverLimit: ({ id, client }: { id: string; client: Client }) => id === client.user?.id,
  };
  return new Client({
    intents: [GatewayIntentBits.Guilds],
    shards: 'auto',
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
}
