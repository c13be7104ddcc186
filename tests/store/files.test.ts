import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  copyFileSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { DatabaseSync } from '@photostructure/sqlite';
import { describe, expect, it } from 'vitest';
import { range } from '../../src/games/grid.js';
import { openStorage } from '../../src/store/open.js';
import { collect } from '../../src/store/storage.js';
import { fixture } from '../support/fixtures.js';
import { launch, run, scratchFolder } from '../support/program.js';

const isWindows = process.platform === 'win32';
const MEMBER = 'Zoë 星 🌟';
const EXPORT = String.raw`{"export":"star-pickers","format":1}
{"ranking":"r","member":"Zo\u00eb \u661f \ud83c\udf1f","score":1}
{"end":1}
`;
const modeOf = (path) => (statSync(path).mode & 0o777).toString(8);
const utf16 = (text): any => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le');

/** A bot's folder with a small store in it, and a home folder. */
async function openFolder() {
  const [cwd, home] = [realpathSync(scratchFolder()), realpathSync(scratchFolder())];
  const storage = await openStorage(`sqlite://${cwd}/data/star-pickers.sqlite`, 'bot');
  await storage.ranking('r').set(MEMBER, 1);
  await storage.close();
  const options = { cwd, env: { HOME: home, USERPROFILE: home } };
  return { cwd, home, options, type: (...args) => run(args, '', options) };
}

describe.skipIf(isWindows).each(['backup', 'export'])('%s', (command) => {
  it('makes missing folders, under a ~ that no shell expanded, for their owner alone', async () => {
    const { home, type } = await openFolder();
    expect((await type(command, '~/a/b/\r')).code).toBe(0);
    const file = join(home, 'a/b', readdirSync(join(home, 'a/b')).join());
    expect(file).toMatch(/star-pickers-[\dT-]+Z\.jsonl$/);
    expect([readFileSync(file, 'utf8'), modeOf(file), modeOf(join(home, 'a'))]).toEqual([
      EXPORT,
      '600',
      '700',
    ]);
  });

  it('fills an empty file, and writes behind a link that leads nowhere yet', async () => {
    const { cwd, type } = await openFolder();
    writeFileSync(join(cwd, 'empty'), '');
    symlinkSync('far/last', join(cwd, 'link'));
    await Promise.all([type(command, 'empty'), type(command, 'link')]);
    for (const name of ['empty', 'far/last'])
      expect([readFileSync(join(cwd, name), 'utf8'), modeOf(join(cwd, name))]).toEqual([
        EXPORT,
        '600',
      ]);
    expect(lstatSync(join(cwd, 'link')).isSymbolicLink()).toBe(true);
  });

  it('writes to standard output and to a named pipe', async () => {
    const { cwd, type } = await openFolder();
    execFileSync('mkfifo', [join(cwd, 'pipe')]);
    const [direct, , piped] = await Promise.all([
      type(command, command === 'backup' ? '/dev/stdout' : '-'),
      type(command, 'pipe'),
      readFile(join(cwd, 'pipe'), 'utf8'),
    ]);
    expect([direct.code, direct.stdout, piped]).toEqual([0, EXPORT, EXPORT]);
  });
});

describe('backup', () => {
  it('fails if its reader has gone', async () => {
    const { child, exited } = launch(['backup', '-'], (await openFolder()).options);
    child.stdout.destroy();
    expect(await exited).toMatchObject({ code: 1, stderr: expect.stringMatching(/^.*EPIPE.*\n$/) });
  });

  it("in a scheduler's folder says so, and makes nothing", async () => {
    const cwd = scratchFolder();
    const { code, stderr } = await run(['backup', 'backups/'], '', { cwd });
    expect([code, stderr, readdirSync(cwd)]).toEqual([1, expect.stringContaining('a cd'), []]);
  });

  it.each([
    ['', 'is empty'],
    ['$BACKUPS/last', 'not set'],
    ['data/star-pickers.sqlite/last', 'not a directory'],
  ])('to %j names the cause', async (path, cause) => {
    const { code, stderr } = await (await openFolder()).type('backup', path);
    expect([code, stderr]).toEqual([1, expect.stringMatching(`^.*${cause}.*\n$`)]);
  });
});

describe('import', () => {
  const readable = EXPORT.replace(/"Zo.*?"/, `"${MEMBER}"`);

  it.each(
    Object.entries({
      "Windows PowerShell's UTF-16": utf16(readable),
      'JSON that another program wrote again': readable
        .replace(/^.*/, '{"format": 1, "export": "star-pickers"}')
        .replace('"end":', '"end": '),
      'UTF-16 BE': utf16(readable).swap16(),
      'a BOM and CR line ends': `\ufeff${readable.replaceAll('\n', '\r')}`,
      "npm's banner and 2>&1": `\n> star-pickers@0.2.0 start\n> node dist/src/main.js export\n\n${readable}Exported 1 lines.\n`,
    }),
  )('reads %s, and names the store', async (_, content) => {
    const cwd = realpathSync(scratchFolder());
    const file = join(cwd, 'data', 'star-pickers.sqlite');
    expect((await run(['import', '-'], content, { cwd })).stdout).toContain(file);
    const storage = await openStorage(`sqlite://${file}`, 'bot');
    expect(await collect(storage.ranking('r').all())).toEqual([{ member: MEMBER, score: 1 }]);
    await storage.close();
  });

  it.each([
    ['ANSI', Buffer.from(readable, 'latin1'), 'save it as UTF-8'],
    ['gzip', gzipSync(readable), 'unpack'],
    ['a faulty line', EXPORT.replace('"score":1', '"score":null'), 'Line 2'],
    ['a fault early in a long file', `{}\n${EXPORT.repeat(5000)}`, 'Line 1'],
    ['nothing', '', 'is empty'],
  ])('refuses %s', async (_, content: any, cause) => {
    expect(await run(['import'], content)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(`^.*${cause}.*\n$`),
    });
  });

  it.each([
    ['.', 'is a folder'],
    ['missing', 'no such file'],
  ])('of %s makes no store', async (path, cause) => {
    const cwd = scratchFolder();
    const { code, stderr } = await run(['import', path], '', { cwd });
    expect([code, stderr, readdirSync(cwd)]).toEqual([
      1,
      expect.stringMatching(`^.*${cause}.*\n$`),
      [],
    ]);
  });
});

describe("PowerShell's UTF-16 on standard input", () => {
  it('plays the console game, from a quoted path in the home folder', async () => {
    const { home, options } = await openFolder();
    writeFileSync(join(home, 'my board.txt'), 'X X\nY Y\n');
    const { stdout } = await run(
      ['console', 'stars'],
      utf16('"~/my board.txt"\n1\n0 0\n1 0 h\n'),
      options,
    );
    expect(stdout).toMatch(/0 X X[^]*Sith wins!\n$/);
  });

  it('is answered by the engine', async () => {
    const { stdout } = await run(['engine'], utf16('{"rows":["AA",".."],"seat":0,"ms":50}\n'));
    expect(JSON.parse(stdout)).toMatchObject({ y: 0, x: 0 });
  });

  it('is replayed', async () => {
    const game = utf16(fixture('releases/e9b5cda/games/ring.txt'));
    expect(await run(['replay', '/dev/stdin'], game)).toMatchObject({ code: 0, stderr: '' });
  });
});

describe.skipIf(isWindows)("the store's files", () => {
  const modesOnceOpen = async (folder) => {
    const storage = await openStorage(`sqlite://${folder}/s`, 'bot');
    const modes = ['s', 's-wal', 's-shm'].map((name) => modeOf(join(folder, name)));
    await storage.close();
    return modes;
  };

  it('are made for their owner alone', async () => {
    const folder = join(scratchFolder(), 'new');
    expect([...(await modesOnceOpen(folder)), modeOf(folder)]).toEqual([
      '600',
      '600',
      '600',
      '700',
    ]);
  });

  it.each([
    [0o644, '600'],
    [0o640, '640'],
    [0o664, '660'],
  ])('are closed to everyone but a chosen group (%#)', async (before, after) => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 's'), '');
    chmodSync(join(folder, 's'), before);
    expect(await modesOnceOpen(folder)).toEqual([after, after, after]);
  });

  it('stay in a folder called $HOME, if an earlier release put them there', async () => {
    const { cwd, home } = await openFolder();
    mkdirSync(join(cwd, '$HOME'));
    copyFileSync(join(cwd, 'data/star-pickers.sqlite'), join(cwd, '$HOME/s'));
    const env = { HOME: home, STORE_URL: 'sqlite://$HOME/s' };
    expect((await run(['export'], '', { cwd, env })).stdout).toBe(EXPORT);
  });
});

describe('a clean stop', () => {
  /** Rows of all sizes that grow and move between pages, of which a fifth are then deleted. */
  async function churn(pragma) {
    const file = join(scratchFolder(), 's');
    const setUp = new DatabaseSync(file);
    setUp.exec(`PRAGMA ${pragma}; CREATE TABLE other (a)`);
    setUp.close();
    const storage = await openStorage(`sqlite://${file}`, 'bot');
    const keys = range(3000).map((at) => `${(at * 7919) % 6007}:${at % 5 ? 'kept' : 'GONE'}`);
    const write = (key, size) =>
      Promise.all([
        storage.overwrite({ key, record: size && { key, pad: '\u00e9'.repeat(size) } }),
        storage.ranking('r').set(key, size),
      ]);
    for (const most of [40, 300])
      await Promise.all(keys.map((key, at) => write(key, at % 101 ? 1 + (at % most) : 40_000)));
    await Promise.all(
      keys.filter((key) => key.endsWith('GONE')).map((key) => write(key, undefined)),
    );
    return { file, storage };
  }

  it.each([
    'page_size = 512',
    'page_size = 4096',
    'page_size = 65536',
    'auto_vacuum = INCREMENTAL',
  ])('wipes what was deleted and nothing else, with %s', async (pragma) => {
    const { file, storage } = await churn(pragma);
    const before = JSON.stringify(await collect(storage.entries('')));
    await storage.close();
    expect(readFileSync(file).includes('GONE')).toBe(false);
    const again = await openStorage(`sqlite://${file}`, 'bot');
    expect(JSON.stringify(await collect(again.entries(''))) === before).toBe(true);
    await again.close();
    const database = new DatabaseSync(file);
    expect(database.prepare('PRAGMA integrity_check').all()).toEqual([{ integrity_check: 'ok' }]);
    database.close();
  });

  it("keeps another process's writes out of the file while it wipes, and loses none", async () => {
    const { file, storage } = await churn('page_size = 4096');
    const other = new DatabaseSync(file);
    const closing = storage.close();
    other.exec("INSERT INTO other VALUES ('meanwhile')");
    expect(other.prepare('PRAGMA wal_checkpoint').all()).toMatchObject([{ checkpointed: 0 }]);
    await closing;
    expect(other.prepare('SELECT a FROM other').all()).toEqual([{ a: 'meanwhile' }]);
    other.close();
  });
});
