import { ENV_FILE, VARIABLE_NAMES } from './config.js';
import { type EnvLine, readEnvFile, readEnvLines } from './env-file.js';
import { nearMissAdvice, nearMissesOf } from './near-misses.js';

/** Anything longer may be a secret on the wrong side of the =. */
const LONGEST_NAME = 30;

/** A sentence for each thing that someone has set, and that has no effect. None repeats a value. */
export function unreadSettings(path = ENV_FILE, environment = process.env): string[] {
  const lines = readEnvLines(path);
  const given = { ...readEnvFile(path), ...environment };
  const isSet = (name: string): boolean =>
    Boolean(environment[name]?.trim()) || lines.some((line) => line.name === name && line.value);
  const missed = VARIABLE_NAMES.filter((name) => !isSet(name))
    .map((name) => ({ name, misses: nearMissesOf(name, given) }))
    .filter(({ misses }) => misses.length > 0);
  const named = missed.flatMap(({ misses }) => misses);

  const whyUnread = ({ name, value }: EnvLine): string | undefined => {
    if (!name || name.length > LONGEST_NAME) return 'is not of the form NAME=value';
    if (!value || named.includes(name)) return undefined;
    if (!VARIABLE_NAMES.includes(name)) {
      // Compose passes the whole file on, and there Node or a driver may read it.
      return name in environment ? undefined : `sets ${name}, which the bot does not read there`;
    }
    const last = lines.findLast((line) => line.name === name && line.value)!;
    return last.value === value
      ? undefined
      : `has no effect, since line ${last.number} sets ${name} again`;
  };
  return [
    ...missed.map(({ name, misses }) => nearMissAdvice(name, misses)),
    ...lines.flatMap((line) => {
      const why = whyUnread(line);
      return why ? [`Line ${line.number} of ${path} ${why}.`] : [];
    }),
  ];
}
