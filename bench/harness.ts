import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { LoopbackDiscord } from '../tests/support/loopback/discord.js';
import { TOKEN } from '../tests/support/loopback/ids.js';
import { outcomeOf, type Person } from '../tests/support/loopback/person.js';
import { STORES } from '../tests/support/stores.js';

export const MAIN = fileURLToPath(new URL('../dist/src/main.js', import.meta.url));
const PATIENCE_MS = 20_000;
// Each folder and each bot is tidied away by a listener of its own.
process.setMaxListeners(0);

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'star-pickers-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** So that no bot finds the developer's own .env. */
const EMPTY_FOLDER = temporaryFolder();

export function storesNamed(names: string[]) {
  return STORES.filter(
    ({ name, isInstalled }) => isInstalled && (names.length === 0 || names.includes(name)),
  );
}

/** Starts a bot against the loopback Discord, and resolves once it says that it is connected. */
export async function startProcess(
  discord: LoopbackDiscord,
  storeUrl: string,
  script = MAIN,
  flags = process.env.BOT_FLAGS?.split(' ') ?? [],
  settings = {},
) {
  const env = { DISCORD_TOKEN: TOKEN, DISCORD_API_URL: discord.apiUrl, STORE_URL: storeUrl };
  const child = spawn(process.execPath, [...flags, script, 'start'], {
    cwd: EMPTY_FOLDER,
    env: { ...env, ...settings },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'close');
  const tidy = () => child.kill('SIGKILL');
  process.on('exit', tidy);
  void exited.then(() => process.off('exit', tidy));
  await new Promise<void>((resolve, reject) => {
    child.stdout.on('data', (text) => String(text).includes('Connected') && resolve());
    void exited.then(() => reject(new Error('The bot exited')));
  });
  return {
    /** Resident memory now (VmRSS) or at its peak (VmHWM), from Linux's /proc. */
    megabytes: (field: 'VmRSS' | 'VmHWM') =>
      Number(
        new RegExp(`${field}:\\s+(\\d+)`).exec(
          readFileSync(`/proc/${child.pid}/status`, 'utf8'),
        )![1],
      ) / 1024,
    /** Processor time so far, over all threads. Linux counts it in hundredths of a second. */
    microseconds: () => {
      const [user, system] = readFileSync(`/proc/${child.pid}/stat`, 'utf8').split(' ').slice(13);
      return (Number(user) + Number(system)) * 10_000;
    },
    /** That of the event loop's thread alone. */
    loopMilliseconds: () => parseInt(readFileSync(`/proc/${child.pid}/schedstat`, 'utf8')) / 1e6,
    /** Whether that thread is running, or waiting for a core or the disk. */
    isBusy: () => /\) [RD]/.test(readFileSync(`/proc/${child.pid}/stat`, 'utf8')),
    signal: (signal: NodeJS.Signals) => child.kill(signal),
    kill: (signal: NodeJS.Signals) => (child.kill(signal), exited),
  };
}

/** As `Person.type`, but woken by the answer itself rather than by polling. */
export function ask(person: Person, line: string, options = {}) {
  const exchange = person.send(person.command(line, options));
  return new Promise<NonNullable<ReturnType<typeof outcomeOf>>>((resolve, reject) => {
    const giveUp = () => reject(new Error(`${line} got no answer: is the machine too busy?`));
    const timer = setTimeout(giveUp, PATIENCE_MS);
    exchange.onChange = () => {
      const outcome = outcomeOf(exchange);
      if (!outcome) return;
      clearTimeout(timer);
      resolve(outcome);
    };
  });
}

export async function timed(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
