import { readFileSync } from 'node:fs';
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
  // dotenv would read such a file as empty, and the token would seem to be missing.
  if (bytes.includes(0)) {
    throw new SetupError(`The file ${path} is saved as UTF-16: save it again as UTF-8.`);
  }
  return parse(new TextDecoder().decode(bytes));
}
