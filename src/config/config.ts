import { z } from 'zod';
import { readEnvFile } from './env-file.js';
import { SetupError } from './setup-error.js';

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;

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
    .regex(/^sqlite:\/\/./, 'must be sqlite:// followed by the path of a file')
    .default('sqlite://data/star-pickers.sqlite'),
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
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(({ path, message }) => `${path.join()} ${message}`);
  throw new SetupError(`${faults.join('; ')}.`);
}
