import { existsSync, statfsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const SLOW = ['tests/store/chaos.test.ts', 'tests/store/arena-run.test.ts'];
const BROWSER = ['tests/browser/*.test.ts'];
const FILES: Record<string, string[]> = { slow: SLOW, browser: BROWSER };
const IN_MEMORY = '/dev/shm';

/** A container often has only 64 MB there, too little for PostgreSQL. */
function hasRoom(folder: string): boolean {
  if (!existsSync(folder)) return false;
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize > 2 ** 30;
}

/** The store tests wait out real deadlines, which is best done while the others work. */
class StoresFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number =>
      /\/store\/(sqlite|redis|postgres)\.test\.ts$/.test(moduleId) ? 0 : 1;
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig(({ mode }) => ({
  test: {
    ...(mode in FILES
      ? { include: FILES[mode] }
      : { include: ['tests/**/*.test.ts'], exclude: [...SLOW, ...BROWSER] }),
    globalSetup: ['tests/support/report-stores.ts', 'tests/support/bundle-program.ts'],
    setupFiles: ['tests/support/seed-properties.ts', 'tests/support/share-odds.ts'],
    // Files share a process, so that discord.js is loaded once in each.
    isolate: false,
    restoreMocks: true,
    // More than there are cores, since tests spend much of their time waiting.
    maxWorkers: mode === 'browser' ? 2 : Math.min(8, availableParallelism() + 2),
    sequence: { sequencer: StoresFirst },
    // Stores sync every write, and no test cuts the power.
    env: hasRoom(IN_MEMORY) ? { TMPDIR: IN_MEMORY } : {},
    // Generous, because tests start real processes and a busy machine is no failure.
    testTimeout: mode === 'browser' ? 180_000 : 60_000,
    hookTimeout: 60_000,
  },
}));
