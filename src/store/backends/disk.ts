import { appendFileSync, chmodSync, existsSync, statfsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';

const LEAST_FREE_BYTES = 2 ** 20;

/** SQLite itself calls a full disk an I/O error at times, and says nothing until it needs room. */
export function requireRoom(path: string): void {
  const { blocks, bavail, bsize } = statfsSync(dirname(path));
  // Some virtual file systems report no size at all.
  if (blocks > 0 && bavail * bsize < LEAST_FREE_BYTES)
    throw Object.assign(new Error('less than 1 MB is free'), { code: 'ENOSPC' });
}

/**
 * Makes the file for its owner alone, and SQLite gives the -wal and -shm the same mode. One that
 * everybody can read is closed to them, but one that is shared with only a group stays so.
 */
export function keepPrivate(path: string): void {
  if (!existsSync(path)) appendFileSync(path, '', { mode: 0o600 });
  for (const file of [path, `${path}-wal`, `${path}-shm`]) {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile() || (stats.mode & 0o004) === 0) continue;
    try {
      // A group that may write was chosen by someone, as the usual mode does not let it.
      chmodSync(file, stats.mode & (stats.mode & 0o020 ? 0o660 : 0o600));
    } catch {
      // Another user's file, or a disk without modes. The store works all the same.
    }
  }
}
