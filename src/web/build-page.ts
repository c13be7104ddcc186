import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

// Run by `npm run build`, from the project's folder.

const outdir = 'dist/page';
const { outputFiles } = await build({
  entryPoints: [
    'src/web/page/main.tsx',
    'src/web/page/style.css',
    'src/web/page/index.html',
    'src/web/page/icon.svg',
  ],
  loader: { '.html': 'copy', '.svg': 'copy', '.woff2': 'file' },
  outdir,
  bundle: true,
  minify: true,
  format: 'esm',
  target: ['es2022', 'safari16'],
  write: false,
});
rmSync(outdir, { recursive: true, force: true });
mkdirSync(outdir, { recursive: true });
for (const { path, contents } of outputFiles) {
  writeFileSync(path, contents);
  if (/\.(js|css)$/.test(path)) writeFileSync(`${path}.gz`, gzipSync(contents, { level: 9 }));
}
