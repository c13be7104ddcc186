import { statfsSync } from 'node:fs';
import { dirname } from 'node:path';

const LEAST_FREE_BYTES = 2 ** 20;

/** SQLite itself calls a full disk an I/O error at times, and says nothing until it needs room. */
export function requireRoom(path: string): void {
  const { blocks, bavail, bsize } = statfsSync(dirname(path));
  // Some virtual file systems report no size at all.
  if (blocks > 0 && bavail * bsize < LEAST_FREE_BYTES)
    throw Object.assign(new Error('less than 1 MB is free'), { code: 'ENOSPC' });
}
