import { readFileSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parse } from 'dotenv';
import { SetupError } from './setup-error.js';

/** What editors and browsers make of the name `.env`. */
const MISNAMINGS = ['.env.txt', '.env.rtf', '.env.env', 'env.txt', 'env'];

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

/** The variables in a `.env` file; none if there is no such file. */
export function readEnvFile(path: string): Record<string, string> {
  const text = readText(path);
  const variables = parse(text);
  // Garbled, a variable would seem to be missing or wrong. A garbled comment does no harm.
  if (/^[^#\n]*[\0\ufffd]/m.test(text) || Object.values(variables).join('').includes('\ufffd')) {
    throw new SetupError(
      `The file ${path} is in an encoding that cannot be read: save it as UTF-8.`,
    );
  }
  return variables;
}

/** For when no token was found: throws if one may be in a misnamed file, or on a line that sets nothing. */
export function checkNothingOverlooked(path: string): void {
  const misnamed = MISNAMINGS.find((name) => {
    const other = join(dirname(path), name);
    const isFile = statSync(other, { throwIfNoEntry: false })?.isFile();
    return isFile && readText(other).includes('DISCORD_TOKEN');
  });
  if (misnamed) {
    throw new SetupError(
      `The settings are in a file called ${misnamed}: save it as plain text named ${basename(path)} (Windows hides the ending until you choose View, File name extensions).`,
    );
  }
  // The line is not repeated, since it may hold the token.
  const stray = readText(path)
    .split(/\r\n?|\n/)
    .findIndex(
      (line) =>
        /^[^#]*(DISCORD_TOKEN|[\w-]{20,}\.[\w-]{6}\.[\w-]{20,})/i.test(line) &&
        !('DISCORD_TOKEN' in parse(line)),
    );
  if (stray >= 0) {
    throw new SetupError(
      `Line ${stray + 1} of ${path} does not set the token: it must begin with DISCORD_TOKEN= in capitals, and have the token straight after.`,
    );
  }
}
