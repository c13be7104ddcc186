import { z } from 'zod';
import { readEnvFile } from './env-file.js';
import { SetupError } from './setup-error.js';

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;

function wholeNumber(least: number, most: number): z.ZodType<number> {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.coerce.number(error).int(error).min(least, error).max(most, error);
}

// No message repeats the value, since it may be a secret pasted on the wrong line.
const variables = z.object({
  DISCORD_TOKEN: z
    .string()
    .transform((token) => token.replace(/^Bot\s+/i, ''))
    .pipe(
      z
        .string()
        .regex(/^[!-~]+$/, 'holds a space or a curly quote: paste the token by itself after the ='),
    )
    .optional(),
  DISCORD_GUILD_ID: z
    .string()
    .regex(/^\d{1,20}$/, "must be digits only: use Copy Server ID in the server's menu")
    .optional(),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/, error: 'must be an address such as http://127.0.0.1:8080/api' })
    .transform((url) => url.replace(/(\/v10)?\/*$/, ''))
    .optional(),
  STORE_URL: z
    .string()
    .regex(
      /^(sqlite|rediss?|postgres(ql)?):\/\/./,
      'must be sqlite:// and a path, or a redis:// or postgres:// address',
    )
    .default('sqlite://data/star-pickers.sqlite'),
  SHARD_COUNT: wholeNumber(1, 10_000).optional(),
  SHARD_IDS: z
    .string()
    .regex(/^\d+(\s*,\s*\d+)*$/, 'must be numbers with commas between, such as 0,1')
    .transform((list) => [...new Set(list.split(',').map(Number))].toSorted((a, b) => a - b))
    .optional(),
  HTTP_PORT: wholeNumber(1, 65_535).optional(),
  PORT: wholeNumber(1, 65_535).optional(),
  HTTP_HOST: z.string().optional(),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`))
    .default('info'),
});

export type Config = Readonly<z.output<typeof variables>>;

/** The environment wins over `.env`, and an empty value counts as unset. */
export function loadConfig(): Config {
  return parseConfig(readEnvFile('.env'), process.env);
}

export function parseConfig(...sources: readonly NodeJS.ProcessEnv[]): Config {
  const given = sources
    .flatMap((source) => Object.entries(source))
    .map(([name, value]) => [name, value?.trim()] as const)
    .filter(([, value]) => value);
  const parsed = variables.safeParse(Object.fromEntries(given));
  if (parsed.success) return withSoundShards(parsed.data);
  const faults = parsed.error.issues.map(({ path, message }) => `${path.join()} ${message}`);
  throw new SetupError(`${faults.join('; ')}.`);
}

function withSoundShards(config: Config): Config {
  const { SHARD_COUNT: count, SHARD_IDS: ids } = config;
  if (!ids) return config;
  if (count === undefined)
    throw new SetupError('SHARD_IDS needs SHARD_COUNT, set alike on every machine.');
  if (ids.some((id) => id >= count))
    throw new SetupError('SHARD_IDS must all be below SHARD_COUNT, since they count from 0.');
  return config;
}

export function requireToken({ DISCORD_TOKEN }: Config): string {
  if (DISCORD_TOKEN) return DISCORD_TOKEN;
  throw new SetupError(
    "DISCORD_TOKEN is not set: copy the token from your application's Bot page at https://discord.com/developers/applications into a file called .env, as DISCORD_TOKEN=<token>.",
  );
}
