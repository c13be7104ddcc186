import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, it } from 'vitest';

const root = new URL('../', import.meta.url);

const imports = ['src', 'commands']
  .flatMap((top) =>
    readdirSync(new URL(top, root), { recursive: true, encoding: 'utf8' }).map(
      (path) => `${top}/${path.replaceAll('\\', '/')}`,
    ),
  )
  .filter((file) => file.endsWith('.ts'))
  .flatMap((file) =>
    [...readFileSync(new URL(file, root), 'utf8').matchAll(/(?:from |import\()'([^']+)'/g)].map(
      ([, name]) => ({
        file,
        target: name!.startsWith('.') ? posix.join(posix.dirname(file), name!) : name!,
      }),
    ),
  );

function strays(applies: (entry) => boolean, allowed: (entry) => boolean) {
  const relevant = imports.filter(applies);
  expect(relevant).not.toEqual([]);
  return relevant.filter((entry) => !allowed(entry));
}

it.each([
  ['games', /^(src\/games\/|node:crypto$|@exodus\/bytes\/)/],
  ['sessions', /^(src\/(games|ports|sessions)\/|node:crypto$|zod$)/],
  ['engine', /^(src\/(games|engine)\/|zod$)/],
  ['records', /^(src\/(games|ports|sessions|records)\/|zod$|glicko2-lite$)/],
  ['views', /^src\/(games|ports|sessions|records|engine|workers|chat|views)\//],
])('src/%s imports only inwards', (layer, inward) => {
  expect(
    strays(
      ({ file }) => file.startsWith(`src/${layer}/`),
      ({ target }) => inward.test(target),
    ),
  ).toEqual([]);
});

it.each([
  [/^(discord\.js$|src\/discord\/)/, /^src\/(discord|cli)\//],
  [/^(keyv$|@keyv\/|@photostructure\/|pg$|src\/store\/)/, /^src\/(store|cli)\//],
])('%s is imported only by %s', (library, home) => {
  expect(
    strays(
      ({ target }) => library.test(target),
      ({ file }) => home.test(file),
    ),
  ).toEqual([]);
});
