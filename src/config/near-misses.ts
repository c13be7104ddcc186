import { TOKEN_SHAPE } from './env-file.js';

/** What other programs call a variable, in capitals and with no separators, and what gives its value away. */
const LOOKALIKES: Readonly<Partial<Record<string, { name: RegExp; value?: RegExp }>>> = {
  DISCORD_TOKEN: { name: /^(DISCORD)?(BOT|APP|CLIENT)?TOKEN$/, value: TOKEN_SHAPE },
  DISCORD_GUILD_ID: { name: /^(DISCORD)?GUILD(ID)?$|^DISCORDSERVER(ID)?$/ },
  DISCORD_API_URL: { name: /^DISCORDAPI(BASE)?(UR[LI])?$/ },
  STORE_URL: {
    name: /^(STOR(E|AGE)|DATABASE|DB|REDIS|POSTGRES(QL)?|SQLITE|MYSQL|MONGO(DB)?)(UR[LI]|PATH|FILE)$/,
    value: /^["']?(sqlite|rediss?|postgres(ql)?):\/\//,
  },
  SHARD_COUNT: { name: /^(SHARDS|TOTALSHARDS|SHARDSCOUNT)$/ },
  SHARD_IDS: { name: /^SHARD(ID|LIST)$/ },
};

const squeezed = (name: string): string => name.toUpperCase().replace(/[^A-Z\d]/g, '');

/** The variables that look as if they were meant for `wanted`. */
export function nearMissesOf(wanted: string, given: NodeJS.ProcessEnv): string[] {
  const lookalike = LOOKALIKES[wanted];
  return Object.entries(given)
    .filter(
      ([name, value]) =>
        value &&
        name !== wanted &&
        (squeezed(name) === squeezed(wanted) ||
          lookalike?.name.test(squeezed(name)) ||
          lookalike?.value?.test(value)),
    )
    .map(([name]) => name);
}

/** It repeats no value, since that may be a secret. */
export function nearMissAdvice(wanted: string, misses: readonly string[]): string {
  return `${wanted} is not set, and the bot does not read ${misses.join(' or ')}: if that is meant for the bot, give its value to ${wanted}.`;
}
