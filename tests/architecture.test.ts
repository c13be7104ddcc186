import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, it } from 'vitest';
import { createApp } from '../src/app/app.js';
import { MODES } from '../src/games/stars/rules/modes.js';

const root = new URL('../', import.meta.url);

const sources = ['src', 'commands']
  .flatMap((top) =>
    readdirSync(new URL(top, root), { recursive: true, encoding: 'utf8' }).map(
      (path) => `${top}/${path.replaceAll('\\', '/')}`,
    ),
  )
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => {
    const text = readFileSync(new URL(file, root), 'utf8');
    return { file, text, code: text.replace(/\/\*[^]*?\*\/|^\s*\/\/.*/gm, '') };
  });

const imports = sources.flatMap(({ file, text }) =>
  [...text.matchAll(/(?:from |import\()'([^']+)'/g)].map(([, name]) => ({
    file,
    target: name!.startsWith('.') ? posix.join(posix.dirname(file), name!) : name!,
  })),
);

const folderOf = (path) =>
  /^(?:src\/)?((?:games\/\w+\/(?:rules|engine|review|exercises)(?=\/)|(?:games|features)\/\w+(?=\/))|[\w-]+)/.exec(
    path,
  )![1]!;

/** From the bottom up. A folder may import only from itself and from the rows before its own. */
const LAYERS = [
  ['games', 'text', 'config'],
  ['tasks'],
  ['games/stars/rules', 'games/ring/rules', 'chat', 'store'],
  ['games/stars/engine', 'pictures', 'records'],
  ['delivery'],
  ['tables'],
  ['handlers'],
  [
    'games/stars',
    'games/ring',
    'features/challenges',
    'features/help',
    'features/history',
    'features/links',
    'features/sharing',
  ],
  ['features/ratings', 'features/settings', 'games/stars/review'],
  ['features/arena', 'games/stars/exercises'],
  ['features/moderation'],
  ['features/privacy'],
  ['commands'],
  ['app'],
  ['ops'],
  ['discord', 'terminal', 'web'],
  ['cli'],
  ['main'],
];
const layerOf = (path) => LAYERS.findIndex((row) => row.includes(folderOf(path)));

/** The files that `applies` picks and in whose code `pattern` is found. */
function finding(pattern: RegExp, applies: (file: string) => boolean) {
  const relevant = sources.filter(({ file }) => applies(file));
  expect(relevant).not.toEqual([]);
  return relevant.flatMap(
    ({ file, code }) => pattern.exec(code)?.map((hit) => `${file}: ${hit}`)[0] ?? [],
  );
}

it('gives every folder a layer', () => {
  expect(new Set(sources.map(({ file }) => folderOf(file)))).toEqual(new Set(LAYERS.flat()));
});

it('has no import that runs up or across', () => {
  const own = imports.filter(({ target }) => /^(src|commands)\//.test(target));
  expect(own.length).toBeGreaterThan(sources.length);
  expect(
    own.filter(
      ({ file, target }) => folderOf(file) !== folderOf(target) && layerOf(target) >= layerOf(file),
    ),
  ).toEqual([]);
});

it.each([
  [/^(discord\.js$|@discordjs\/|src\/discord\/)/, /^src\/(discord|cli)\//],
  [/^(keyv$|@keyv\/|@photostructure\/|pg$|src\/store\/(?!storage))/, /^src\/(store|cli)\//],
  [/^intl-messageformat$/, /^src\/text\//],
  [/^src\/(games|features)\/.*\/index/, /^(src\/app\/app\.ts$|commands\/)/],
])('%s is imported only by %s', (library, home) => {
  const users = imports.filter(({ target }) => library.test(target));
  expect(users).not.toEqual([]);
  expect(users.filter(({ file }) => !home.test(file))).toEqual([]);
});

it('loads the board in a browser only when it is asked for', () => {
  const loads = /^import (?!type)[^;]*\/web\/[^;]*/m;
  const loaders = finding(loads, (file) => !file.startsWith('src/web/'));
  expect(loaders).toEqual([expect.stringMatching(/^src\/cli\/web\.ts: /)]);
});

it('keeps the rules and the engine free of input and output', () => {
  expect(
    finding(/from '(?!\.|node:crypto'|zod'|@exodus\/bytes\/).*/, (file) =>
      /^src\/games\/(\w+\.ts|\w+\/(rules|engine)\/)/.test(file),
    ),
  ).toEqual([]);
});

it('names no game in the core', () => {
  const isCore = (file) =>
    /^src\/(chat|tables|handlers|delivery|records|tasks|store|discord)\//.test(file);
  expect(finding(/\b(stars?|ring|sith|jedi|engine)\b(?!-pickers)/i, isCore)).toEqual([]);
});

it('knows a guild only in the adapters, and in reading format 1', () => {
  expect(finding(/guild/i, (file) => !/^src\/(discord|config)\//.test(file))).toEqual([
    'src/tables/stored/earlier-formats.ts: guild',
  ]);
});

it('tests no mode by name', () => {
  const byName = new RegExp(`mode [!=]== '|case '(${MODES.join('|')})'`);
  expect(finding(byName, () => true)).toEqual([]);
});

it('keeps sentences in the catalogue', () => {
  const facesPlayers = (file) =>
    /^(src\/(chat|tables|handlers|games|features|terminal|web\/(page|views))|commands)\//.test(
      file,
    ) && !/\/(rules|engine)\//.test(file);
  // What is thrown for a programmer, or logged for an operator, is not for players.
  const sentence = /(?<!(?:Error\(|log\.\w+\(.*|HEADER = )\s*)['`][A-Z][a-z]*(?: [\w,]+){2,}/;
  expect(finding(sentence, facesPlayers)).toEqual([]);
});

it('draws only in workers', () => {
  const isDrawing = (path) => /^src\/(pictures\/|chat\/plot|.*\/draw[.-])|canvas/.test(path);
  const loads = /^import (?!type)[^;]*'([^']*(?:\/pictures\/|\/plot\.|\/draw[.-]|canvas)[^']*)'/m;
  expect(finding(loads, isDrawing)).not.toEqual([]);
  // The page has the pictures' colours, and nothing else of theirs.
  expect(finding(loads, (file) => !isDrawing(file))).toEqual([
    expect.stringMatching(/^src\/web\/page\/stars\/board\.tsx: .*\/colours\.js'$/),
  ]);
});

it('has a file in commands/ for each slash command, named as it is typed', () => {
  const typed = new Set(
    createApp().commands.map(({ name }) => `commands/${name.split(' ')[0]}.ts`),
  );
  const files = sources.map(({ file }) => file).filter((file) => /^commands\/(?!index)/.test(file));
  expect(new Set(files)).toEqual(typed);
  expect(finding(/defineCommand\(/, (file) => !file.startsWith('commands/'))).toEqual([]);
});

it('lets no feature post, retry or keep time by itself', () => {
  const isFeature = (file) => /^(src\/(features|games|handlers|tables)|commands)\//.test(file);
  // An admin who chooses the daily channel is told at once whether a post gets through.
  expect(finding(/poster\.(post|edit|followUp)\(|\bTimers\b|clock\.at\(/, isFeature)).toEqual([
    'src/games/stars/exercises/daily.ts: poster.post(',
  ]);
});
