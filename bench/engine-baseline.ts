import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { analyse } from '../src/games/stars/engine/analyse.js';
import type { playAtLevel } from '../src/games/stars/engine/levels.js';
import type { forgetSearches } from '../src/games/stars/engine/tools.js';

export interface Engine {
  readonly analyse: typeof analyse;
  readonly playAtLevel: typeof playAtLevel;
  /** Up to e9b5cda nothing is forgotten, and a budget is in milliseconds and not in work. */
  readonly forgetSearches?: typeof forgetSearches;
}

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const SOURCES = ['src', 'commands', 'package.json', 'tsconfig.json'];
/** Where the engine is, and where it was up to e9b5cda. */
const HOMES = ['dist/src/games/stars/engine', 'dist/src/engine'];
const MODULES = ['analyse.js', 'levels.js', 'tools.js'];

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
    const files = HOMES.flatMap((home) => MODULES.map((name) => join(folder, home, name)));
    const modules = files.filter(existsSync).map((file) => import(pathToFileURL(file).href));
    return Object.assign({}, ...(await Promise.all(modules))) as Engine;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
