import { z } from 'zod';
import { checkNothingOverlooked, readEnvFile } from './env-file.js';
import { nearMissAdvice, nearMissesOf } from './near-misses.js';
import { publicUrl, USUAL_PAGE_PORT } from './public-url.js';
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
    .regex(/^[^\r\n]*$/, 'holds a line break: in .env, write a Windows path with / for \\')
    .default('sqlite://data/star-pickers.sqlite'),
  SHARD_COUNT: wholeNumber(1, 10_000).optional(),
  SHARD_IDS: z
    .string()
    .regex(/^\d+(\s*,\s*\d+)*$/, 'must be numbers with commas between, such as 0,1')
    .transform((list) => [...new Set(list.split(',').map(Number))].toSorted((a, b) => a - b))
    .optional(),
  HTTP_PORT: wholeNumber(1, 65_535).optional(),
  // The platform's, not the operator's: it may hold anything, such as a pipe's name.
  PORT: wholeNumber(1, 65_535).optional().catch(undefined),
  HTTP_HOST: z.string().optional(),
  PUBLIC_URL: publicUrl.optional(),
  WORKERS: wholeNumber(1, 64).optional(),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`))
    .default('info'),
});

export const VARIABLE_NAMES: readonly string[] = Object.keys(variables.shape);
export const ENV_FILE = '.env';

export type Config = Readonly<z.output<typeof variables>>;

/** The environment wins over `.env`, and an empty value counts as unset. */
export function loadConfig(): Config {
  const config = parseConfig(readEnvFile(ENV_FILE), process.env);
  if (!config.DISCORD_TOKEN) checkNothingOverlooked(ENV_FILE);
  return config;
}

/** For a command that would use a token. Throws if there is none, but another variable seems to hold it. */
export function checkNoTokenMissed({ DISCORD_TOKEN }: Config): void {
  if (DISCORD_TOKEN) return;
  const misses = nearMissesOf('DISCORD_TOKEN', { ...readEnvFile(ENV_FILE), ...process.env });
  if (misses.length > 0) throw new SetupError(nearMissAdvice('DISCORD_TOKEN', misses));
}

/** `docker run --env-file`, Windows's `set` and the forms of hosting panels all keep quotes. */
function unquoted(value: string): string {
  return value
    .trim()
    .replace(/^(["'])(.*)\1$/, '$2')
    .trim();
}

export function parseConfig(...sources: readonly NodeJS.ProcessEnv[]): Config {
  const given = sources
    .flatMap((source) => Object.entries(source))
    .map(([name, value]) => [name, unquoted(value ?? '')] as const)
    .filter(([, value]) => value);
  const parsed = variables.safeParse(Object.fromEntries(given));
  if (parsed.success) return withSoundPorts(withSoundShards(parsed.data));
  const faults = parsed.error.issues.map(({ path, message }) => `${path.join()} ${message}`);
  throw new SetupError(`${faults.join('; ')}.`);
}

/** The port of the board in a browser, if there is one. */
export function pagePortOf({ PUBLIC_URL, PORT }: Config): number | undefined {
  return PUBLIC_URL === undefined ? undefined : (PORT ?? USUAL_PAGE_PORT);
}

function withSoundPorts(config: Config): Config {
  if (config.HTTP_PORT && config.HTTP_PORT === pagePortOf(config))
    throw new SetupError(
      `HTTP_PORT must differ from PORT (${USUAL_PAGE_PORT} by default) while PUBLIC_URL is set, or anyone could read /metrics.`,
    );
  return config;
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

/** What gets pasted in the token's place. A token has three parts, with dots between. */
const NOT_TOKENS: readonly (readonly [RegExp, string])[] = [
  [/^\d{17,20}$/, 'looks like the Application ID'],
  [/^[\da-f]{64}$/, 'looks like the Public Key'],
  [/^[\w-]{32}$/, 'looks like the Client Secret'],
  [/^https?:/, 'is a link'],
  [/^<|>$/, 'has < or > around it'],
  [/^["'`]|["'`,;]$/, 'has a stray quote, comma or semicolon'],
  [/^DISCORD_TOKEN=/, 'repeats its own name'],
];

export function requireToken({ DISCORD_TOKEN: token }: Config): string {
  const source = "your application's Bot page at https://discord.com/developers/applications";
  if (!token) {
    throw new SetupError(
      `DISCORD_TOKEN is not set: copy the token from ${source} into a file called .env in ${process.cwd()}, as DISCORD_TOKEN=<token>.`,
    );
  }
  const mistake = NOT_TOKENS.find(([shape]) => shape.test(token))?.[1];
  if (!mistake) return token;
  throw new SetupError(
    `DISCORD_TOKEN ${mistake}: it must be only the token that Reset Token shows on ${source}.`,
  );
}
