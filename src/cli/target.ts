import { randomUUID } from 'node:crypto';
import { createWriteStream, lstatSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { mkdir, open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { resolvePath } from '../config/paths.js';
import { SetupError } from '../config/setup-error.js';

/** Where a backup or an export goes. */
export interface Target {
  readonly name: string;
  /** Writing would replace something that is in the file of that name. */
  readonly isTaken: boolean;
  write(text: AsyncIterable<string>): Promise<void>;
}

const STANDARD_OUTPUT: Target = {
  name: 'standard output',
  isTaken: false,
  write: (text) => pipeline(text, process.stdout, { end: false }),
};

/** A folder gets a new file, named by the time. A pipe or a device is written as it is. */
export function targetOf(written: string): Target {
  if (['-', '/dev/stdout', '/dev/fd/1'].includes(written.trim())) return STANDARD_OUTPUT;
  if (written.trim() === '')
    throw new SetupError('The path is empty: check any variable that was to give it.');
  const path = resolvePath(written);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isFIFO() || stats?.isCharacterDevice())
    return { name: path, isTaken: false, write: (text) => pipeline(text, createWriteStream(path)) };
  if (stats ? stats.isDirectory() : /[/\\]["']?\s*$/.test(written)) {
    const time = new Date().toISOString().replace(/:|\.\d+/g, '');
    return targetOf(join(behindLinks(path), `star-pickers-${time}.jsonl`));
  }
  const file = behindLinks(path);
  const isTaken = stats !== undefined && (stats.size > 0 || !stats.isFile());
  return { name: file, isTaken, write: (text) => writeWhole(file, text) };
}

/** Or a link would be replaced, and the file behind it left to grow old. That may not exist yet. */
function behindLinks(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return behindLinks(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

/** The file changes in one step, and only once all the text is on the disk. */
async function writeWhole(file: string, text: AsyncIterable<string>): Promise<void> {
  await mkdir(dirname(file), { recursive: true, mode: 0o700 });
  const partial = `${file}.${randomUUID().slice(0, 8)}.partial`;
  const handle = await open(partial, 'wx', 0o600);
  try {
    await writeFile(handle, text)
      .then(() => handle.sync())
      .finally(() => handle.close());
    await rename(partial, file);
  } finally {
    await rm(partial, { force: true });
  }
}
