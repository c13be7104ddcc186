import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build, type Plugin } from 'esbuild';

const DIST = fileURLToPath(new URL('../../dist/', import.meta.url));
/** Under node_modules, so that the packages left out of the bundle are found. */
const CACHE = fileURLToPath(new URL('../../node_modules/.cache/', import.meta.url));
/** Slow to load, and plain JavaScript. Any other package may need its own files beside it. */
const BUNDLED = /^(discord\.js|@discordjs|discord-api-types|zod|keyv|@keyv\/redis)(\/|$)/;

const asBuilt: Plugin = {
  name: 'as-built',
  setup(bundler) {
    bundler.onResolve({ filter: /^[^.]/ }, ({ path, importer }) =>
      importer.startsWith(DIST) && !BUNDLED.test(path) ? { path, external: true } : undefined,
    );
    // The program finds its workers and package.json from where it was built.
    bundler.onLoad({ filter: /\.js$/ }, ({ path }) => {
      if (!path.startsWith(DIST)) return undefined;
      const url = JSON.stringify(pathToFileURL(path).href);
      return { contents: readFileSync(path, 'utf8').replaceAll('import.meta.url', () => url) };
    });
  },
};

/** Tests launch the program hundreds of times, and a bundle starts in half the time. */
export async function setup() {
  if (process.env.NO_BUNDLE) return undefined;
  mkdirSync(CACHE, { recursive: true });
  const outdir = mkdtempSync(join(CACHE, 'star-pickers-'));
  await build({
    entryPoints: [join(DIST, 'src/main.js')],
    outdir,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    splitting: true,
    keepNames: true,
    format: 'esm',
    platform: 'node',
    // For the bundled CommonJS packages.
    banner: { js: `const require = (await import('node:module')).createRequire(import.meta.url);` },
    plugins: [asBuilt],
  });
  process.env.BUNDLED_MAIN = join(outdir, 'main.mjs');
  return () => rmSync(outdir, { recursive: true, force: true });
}
