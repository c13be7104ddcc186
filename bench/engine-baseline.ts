import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { analyse } from '../src/games/stars/engine/analyse.js';
import type { playAtLevel } from '../src/games/stars/engine/levels.js';

export interface Engine {
  readonly analyse: typeof analyse;
  readonly playAtLevel: typeof playAtLevel;
}

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const SOURCES = ['src', 'commands', 'package.json', 'tsconfig.json'];

/**
 * Compiles the engine of a git revision, or else of the working tree, in a folder of its own.
 * So any two are built and loaded alike, and share nothing that they have learnt.
 */
export async function buildEngine(revision?: string): Promise<Engine> {
  const folder = mkdtempSync(join(tmpdir(), 'star-pickers-engine-'));
  const run = (program: string, args: string[], input?: Buffer) =>
    execFileSync(program, args, { cwd: ROOT, input, maxBuffer: Infinity });
  try {
    const archive = revision
      ? run('git', ['archive', revision, ...SOURCES])
      : run('tar', ['-cf', '-', ...SOURCES]);
    run('tar', ['-xf', '-', '-C', folder], archive);
    symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
    run(process.execPath, ['node_modules/typescript/bin/tsc', '--noCheck', '--project', folder]);
    const load = (name: string) =>
      import(pathToFileURL(join(folder, 'dist/src/engine', name)).href) as Promise<Engine>;
    return { ...(await load('analyse.js')), ...(await load('levels.js')) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
