import { type DestinationStream, type Logger, pino } from 'pino';
import type { Config } from './config.js';
import type { Finding } from './finding.js';

export type Log = Logger;

/** JSON lines for a log collector; plain sentences for a person watching a terminal. */
export function createLog(config: Config, output: NodeJS.WriteStream): Log {
  // A log that cannot be written, as on a full disk, is no reason to stop playing.
  output.removeAllListeners('error').on('error', () => {});
  const token = config.DISCORD_TOKEN;
  return pino(
    {
      level: config.LOG_LEVEL,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: describeError },
      hooks: { streamWrite: (line) => (token ? line.replaceAll(token, '[token]') : line) },
    },
    output.isTTY ? plainLines(output) : output,
  );
}

export function logFindings(log: Log, findings: readonly Finding[]): void {
  for (const { level, text } of findings) log[level](text);
}

/** Discord's errors also carry the request's address, which holds an interaction's token. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name, message, stack, code } = error as NodeJS.ErrnoException;
  return { name, message, code, stack };
}

function plainLines(output: NodeJS.WriteStream): DestinationStream {
  return {
    write(line) {
      const entry = JSON.parse(line) as { level: string; msg: string; err?: { message: string } };
      const level = entry.level === 'info' ? '' : `${entry.level}: `;
      output.write(`${level}${entry.msg}${entry.err ? ` (${entry.err.message})` : ''}\n`);
    },
  };
}
