import { createRequire } from 'node:module';

/** A worker's compiled file, found through package.json so that it also resolves from `src/`. */
export function workerFile(name: string): string {
  return createRequire(import.meta.url).resolve(`#workers/${name}`);
}
