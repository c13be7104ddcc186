import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const root = new URL('../../', import.meta.url);

it('builds with only what NODE_ENV=production installs', () => {
  const { packages } = JSON.parse(readFileSync(new URL('package-lock.json', root), 'utf8'));
  const compiler = 'node_modules/typescript/bin/tsc';
  const files = execFileSync(process.execPath, [compiler, '--listFilesOnly'], { cwd: root });
  const needed = new Set(
    `${compiler}\n${String(files)}`
      .match(/(node_modules\/(@[^/]+\/)?[^/]+\/)+/g)!
      .map((path) => path.slice(0, -1)),
  );
  expect(needed).toContain('node_modules/@types/node');
  expect([...needed].filter((path) => packages[path].dev)).toEqual([]);
});
