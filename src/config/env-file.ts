import { readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parse } from 'dotenv';
import { SetupError } from './setup-error.js';

/** The variables in a `.env` file; none if there is no such file. */
export function readEnvFile(path: string): Record<string, string> {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') return {};
    throw new SetupError(`The file ${path} could not be read (${code}): check its permissions.`);
  }
  const text = legacyHookDecode(bytes);
  const variables = parse(text);
  // Garbled, a variable would seem to be missing or wrong. A garbled comment does no harm.
  if (/^[^#\n]*[\0\ufffd]/m.test(text) || Object.values(variables).join('').includes('\ufffd')) {
    throw new SetupError(
      `The file ${path} is in an encoding that cannot be read: save it as UTF-8.`,
    );
  }
  return variables;
}
