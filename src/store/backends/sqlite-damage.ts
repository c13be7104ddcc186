import { execFile } from 'node:child_process';
import { createRequire } from 'node:module';
import { promisify } from 'node:util';

const SEEK_DAMAGE = `
  const [, library, path] = process.argv;
  try {
    const database = new (require(library).DatabaseSync)(path, { timeout: 5000 });
    if (database.prepare('PRAGMA quick_check(1)').get().quick_check !== 'ok')
      throw new Error('database disk image is malformed');
    // All that was written meanwhile had to stay in the -wal. The second takes what came during the first.
    database.exec('PRAGMA wal_checkpoint; PRAGMA wal_checkpoint');
  } catch (error) {
    process.stdout.write(error.message);
  }
`;

/**
 * Reads a whole file, and gives what is wrong with it, if anything. In a process of its own, since
 * the check is one long call, which a thread could not be stopped in. Settles once that has ended.
 */
export async function faultIn(path: string, signal: AbortSignal): Promise<Error | undefined> {
  const library = createRequire(import.meta.url).resolve('@photostructure/sqlite');
  const running = promisify(execFile)(process.execPath, ['-e', SEEK_DAMAGE, library, path]);
  signal.addEventListener('abort', () => running.child.kill());
  try {
    const { stdout } = await running;
    return stdout ? new Error(stdout) : undefined;
  } catch (error) {
    // Stopped along with the bot.
    if (/^SIG(INT|TERM|HUP)$/.test((error as { signal?: string }).signal ?? '')) return undefined;
    throw error;
  }
}
