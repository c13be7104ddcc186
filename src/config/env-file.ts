import { readFileSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parse } from 'dotenv';
import { SetupError } from './setup-error.js';

/** What editors and browsers make of the name `.env`, and the files that get edited in its place. */
const MISNAMINGS = [
  '.env.txt',
  '.env.rtf',
  '.env.env',
  'env.txt',
  'env',
  '.env.local',
  '.env.example',
];

export const TOKEN_SHAPE = /[\w-]{20,}\.[\w-]{6}\.[\w-]{20,}/;

function readText(path: string): string {
  try {
    return legacyHookDecode(readFileSync(path));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') return '';
    if (code === 'EISDIR') {
      throw new SetupError(
        `${path} is a folder, as Docker makes when it mounts a missing file: put a file in its place.`,
      );
    }
    throw new SetupError(`The file ${path} could not be read (${code}): check its permissions.`);
  }
}

/** A line that is neither blank nor a comment. */
export interface EnvLine {
  readonly number: number;
  readonly text: string;
  /** Undefined if the line sets nothing. */
  readonly name: string | undefined;
  readonly value: string;
}

/** None if there is no such file. Each is read alone, so that a stray quote spoils no other. */
export function readEnvLines(path: string): EnvLine[] {
  return readText(path)
    .split(/\r\n?|\n/)
    .flatMap((text, index) => {
      const [name, value = ''] = Object.entries(parse(text))[0] ?? [];
      // Garbled, a variable would seem to be missing or wrong. A garbled comment does no harm.
      if (/^[^#]*[\0\ufffd]/.test(text) || value.includes('\ufffd')) {
        throw new SetupError(
          `The file ${path} is in an encoding that cannot be read: save it as UTF-8.`,
        );
      }
      return /^\s*(#|$)/.test(text) ? [] : [{ number: index + 1, text, name, value }];
    });
}

/** Of a name's lines, the last that has a value counts. */
export function readEnvFile(path: string): Record<string, string> {
  const variables: Record<string, string> = {};
  for (const { name, value } of readEnvLines(path))
    if (name && (value.trim() || !variables[name])) variables[name] = value;
  return variables;
}

/** For when no token was found: throws if one may be in a misnamed file, or on a line that sets nothing. */
export function checkNothingOverlooked(path: string): void {
  const misnamed = MISNAMINGS.find((name) => {
    const other = join(dirname(path), name);
    const isFile = statSync(other, { throwIfNoEntry: false })?.isFile();
    return isFile && /^[^#\n]*DISCORD_TOKEN *= *\S/m.test(readText(other));
  });
  if (misnamed) {
    throw new SetupError(
      `The settings are in a file called ${misnamed}: save it as plain text named ${basename(path)} (Windows hides the ending until you choose View, File name extensions).`,
    );
  }
  // The line is not repeated, since it may hold the token.
  const stray = readEnvLines(path).find(({ text, name }) => {
    const uncommented = text.replace(/#.*/, '');
    return (
      name !== 'DISCORD_TOKEN' &&
      (/DISCORD_TOKEN/i.test(uncommented) || TOKEN_SHAPE.test(uncommented))
    );
  });
  if (stray) {
    throw new SetupError(
      `Line ${stray.number} of ${path} does not set the token: it must begin with DISCORD_TOKEN= in capitals, and have the token straight after.`,
    );
  }
}
