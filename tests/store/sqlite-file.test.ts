import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join, posix, win32 } from 'node:path';
import { fileURLToPath } from 'node:url';
import { DatabaseSync } from '@photostructure/sqlite';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { createApp } from '../../src/app/app.js';
import { openRecords } from '../../src/app/records.js';
import { range } from '../../src/games/grid.js';
import { sweepTries } from '../../src/games/stars/exercises/open.js';
import { Retention } from '../../src/records/retention.js';
import { DAY } from '../../src/tasks/clock.js';
import { collect } from '../../src/store/storage.js';
import { fileOf } from '../../src/store/location.js';
import { openStorage } from '../../src/store/open.js';
import { openDiscord } from '../support/club.js';
import { ratedWin } from '../support/play.js';
import { botEnv, launchBot, run, scratchFolder } from '../support/program.js';
import { freePort, verdictOn } from '../support/stores.js';

const PAGE = 4096;
const filesWith = (text: string, folder: string) =>
  readdirSync(folder).filter((name) => readFileSync(join(folder, name)).includes(text));

async function filledStore(padding = 0) {
  const file = join(scratchFolder(), 'store.sqlite');
  const url = `sqlite://${file}`;
  const storage = await openStorage(url, 'bot');
  const record = { format: 1, note: 'x'.repeat(500) };
  await Promise.all(range(300).map((index) => storage.overwrite({ key: `a:${index}`, record })));
  if (padding) await storage.overwrite({ key: 'b', record: 'x'.repeat(padding) });
  await storage.close();
  return { file, url };
}

function zeroPage(file: string) {
  const bytes = readFileSync(file);
  const start = bytes.indexOf('bot:a:150{') & -PAGE;
  writeFileSync(file, bytes.fill(0, start, start + PAGE));
}

/** Leaves text in the unused middle of a page, as a row that had moved would. */
function leaveRemains(file: string) {
  const database = new DatabaseSync(file);
  const { rootpage } = database
    .prepare("SELECT rootpage FROM sqlite_schema WHERE name = 'keyv_tallies'")
    .all()[0];
  database.close();
  const bytes = readFileSync(file);
  bytes.write('REMAINS', (rootpage - 0.5) * PAGE);
  writeFileSync(file, bytes);
  return () => readFileSync(file).includes('REMAINS');
}

describe('the wipe at a stop', () => {
  it('is left out after mere play, and is made after a /forget that a crash followed', async () => {
    const [discord, { file, url }] = [await openDiscord(), await filledStore()];
    const channel = discord.guild().channel();
    const [admin, bob, remains] = [channel.admin(), channel.person('bob'), leaveRemains(file)];
    const session = async (signal, work) => {
      const bot = await launchBot(discord, scratchFolder(), { STORE_URL: url });
      await work();
      await bot.kill(signal);
    };
    await session('SIGTERM', () => ratedWin(admin, admin, bob));
    expect(remains()).toBe(true);
    await session('SIGKILL', () => bob.type('/forget').then(() => bob.press('Forget me')));
    await session('SIGTERM', () => admin.type('/help'));
    expect(remains()).toBe(false);
  });

  it.each([
    ['a purge', (records) => new Retention(records).sweep(new Set(), () => true, 100 * DAY)],
    [
      "the end of a day's tries",
      (records) => sweepTries({ records, clock: { now: () => 2 * DAY } } as any),
    ],
  ])('is made after %s', async (_name, erase) => {
    const { file, url } = await filledStore();
    const before = await openStorage(url, 'bot');
    await before.overwrite({ key: 'try:1', record: { format: 1, day: 0, moves: [] } });
    await before.ranking('played').set('2', 0);
    await before.close();
    const remains = leaveRemains(file);
    const storage = await openStorage(url, 'bot');
    await erase(openRecords(storage, createApp()));
    await storage.close();
    expect(remains()).toBe(false);
  });
});

it('counts places on a leaderboard, from before the tallies were kept and after any changes', async () => {
  const { file, url } = await filledStore();
  const earlier = new DatabaseSync(file);
  for (const change of ['insert', 'update', 'delete'])
    earlier.exec(`DROP TRIGGER keyv_tallies_${change}`);
  earlier.exec(`DROP TABLE keyv_tallies;
    INSERT INTO keyv_rankings VALUES ('bot:ratings:1', 'y', 2), ('bot:ratings:1', 'z', 2), ('bot:ratings:2', 'z', 3)`);
  earlier.close();
  const storage = await openStorage(url, 'bot');
  onTestFinished(() => storage.close());
  const ranking = storage.ranking('ratings:1');
  const change = fc.tuple(fc.constantFrom('a', 'b', 'c', 'z'), fc.constantFrom(undefined, 1, 2, 3));
  await fc.assert(
    fc.asyncProperty(fc.array(change), async (changes) => {
      await Promise.all(changes.map(([member, score]) => ranking.set(member, score)));
      const rows = await ranking.top(0, 9);
      for (const least of range(4))
        expect(await ranking.countAbove(least)).toBe(
          rows.filter(({ score }) => score > least).length,
        );
    }),
    { numRuns: 30 },
  );
});

describe('after a clean stop', () => {
  it('the one file is the whole store', async () => {
    const discord = await openDiscord();
    const admin = discord.guild().channel().admin();
    const [first, second, env] = [scratchFolder(), scratchFolder(), { STORE_URL: 'sqlite://s' }];
    const bot = await launchBot(discord, first, env);
    await admin.type('/start stars');
    const board = (await admin.type('/board')).text;
    await bot.kill('SIGTERM');
    copyFileSync(join(first, 's'), join(second, 's'));
    await launchBot(discord, second, env);
    expect((await admin.type('/board')).text).toBe(board);
  });

  it('a forgotten person is in no file', async () => {
    const discord = await openDiscord();
    const channel = discord.guild().channel();
    const [admin, bob, cwd] = [channel.admin(), channel.person('bob'), scratchFolder()];
    const bot = await launchBot(discord, cwd);
    await ratedWin(admin, admin, bob);
    expect(filesWith(bob.id, join(cwd, 'data'))).not.toEqual([]);
    await bob.type('/forget');
    await bob.press('Forget me');
    await bot.kill('SIGTERM');
    expect(filesWith(bob.id, join(cwd, 'data'))).toEqual([]);
  });

  it('nothing is left of deleted rows that had moved between pages', async () => {
    const folder = scratchFolder();
    const storage = await openStorage(`sqlite://${join(folder, 's')}`, 'bot');
    const keys = range(6000).map(
      (index) => `${(index * 7919) % 6007}:${index % 5 ? 'kept' : 'GONE'}`,
    );
    const write = (key, record) =>
      Promise.all([
        storage.overwrite({ key, record }),
        storage.ranking('r').set(key, record?.size),
      ]);
    await Promise.all(
      keys.map((key, index) => write(key, { size: index % 97, pad: 'x'.repeat(index % 300) })),
    );
    await Promise.all(
      keys.filter((key) => key.endsWith('GONE')).map((key) => write(key, undefined)),
    );
    await storage.close();
    expect([filesWith('GONE', folder), filesWith('kept', folder)]).toEqual([[], ['s']]);
  });
});

describe('damage', () => {
  it.each([
    ['a zeroed page', zeroPage],
    ['a file cut in half', (file) => truncateSync(file, 20 * PAGE)],
    ['a file cut in its last page', (file) => truncateSync(file, readFileSync(file).length - 900)],
    ['a file cut in its header', (file) => truncateSync(file, 50)],
  ])('%s is named at start and by doctor', async (_name, spoil) => {
    const { file, url } = await filledStore();
    spoil(file);
    expect(await verdictOn(url)).toMatch(/damaged, cut short.*import the last backup/);
    const { code, stdout } = await run(['doctor'], '', { env: { STORE_URL: url } });
    expect([code, stdout]).toEqual([1, expect.stringMatching(/FAULT +Store.*damaged, cut short/)]);
  });

  it('in a large file is found while the bot plays, and is named by the log and /healthz', async () => {
    const { file, url } = await filledStore(2 ** 23);
    // The first start indexes the store. After it, nothing but the check reads the page.
    await (
      await launchBot(await openDiscord(), scratchFolder(), { STORE_URL: url })
    ).kill('SIGTERM');
    zeroPage(file);
    const env = { STORE_URL: url, HTTP_PORT: await freePort(), HTTP_HOST: '127.0.0.1' };
    const { output } = await launchBot(await openDiscord(), scratchFolder(), env);
    await vi.waitFor(
      () => expect(output.stdout).toMatch(/failed its check.*import the last backup/),
      50_000,
    );
    const response = await fetch(`http://127.0.0.1:${env.HTTP_PORT}/healthz`);
    expect([response.status, await response.text()]).toEqual([
      503,
      expect.stringContaining('damaged'),
    ]);
  });

  it('is reported from when a running bot meets it, without the path', async () => {
    const { file, url } = await filledStore();
    const [storage, other] = [await openStorage(url, 'bot'), await openStorage(url, 'terminal')];
    onTestFinished(() => storage.close());
    expect(await storage.fault()).toBeUndefined();
    // Another connection's write makes the first forget the pages it holds.
    await other.overwrite({ key: 'b', record: { format: 1 } });
    await other.close();
    zeroPage(file);
    await expect(collect(storage.entries('a:'))).rejects.toThrow('malformed');
    expect(await storage.fault()).toMatch(/^The store is not working: the file is damaged[^/]+$/);
  });
});

const MOUNT = 'mount -t tmpfs -o size=4m none "$PWD" && cd "$PWD"';
const canMount = spawnSync('unshare', ['-rm', 'mount', '-t', 'tmpfs', 'none', '.']).status === 0;

describe.skipIf(!canMount)('a full disk', () => {
  /** Runs the program in a folder that is a 4 MB disk of its own. */
  function onSmallDisk(before: string, command: string, env) {
    const main = fileURLToPath(new URL('../../dist/src/main.js', import.meta.url));
    const script = `${MOUNT} || exit; ${before}; exec "$0" "$@"`;
    const child = spawn('unshare', ['-rm', 'sh', '-c', script, process.execPath, main, command], {
      cwd: scratchFolder(),
      env: { PATH: process.env.PATH, ...env },
    });
    let output = '';
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (text) => (output += text));
    const exited = once(child, 'close').then(() => output);
    onTestFinished(async () => {
      child.kill('SIGKILL');
      await exited;
    });
    return { exited, folder: `/proc/${child.pid}/cwd` };
  }

  it.each(['start', 'doctor'])('is named by %s', async (command) => {
    const env = botEnv(await openDiscord());
    const { exited } = onSmallDisk('cat /dev/zero > filler', command, env);
    expect(await exited).toContain('the disk is full, so free some space');
  });

  it('is named by /healthz until there is room again', async () => {
    const HTTP_PORT = await freePort();
    const env = { ...botEnv(await openDiscord()), HTTP_PORT, HTTP_HOST: '127.0.0.1' };
    const filler = `${onSmallDisk('true', 'start', env).folder}/filler`;
    const health = async () => {
      const response = await fetch(`http://127.0.0.1:${HTTP_PORT}/healthz`);
      return [response.status, ((await response.json()) as any).storeFault];
    };
    await vi.waitFor(async () => expect(await health()).toEqual([200, undefined]), 30_000);
    expect(() => writeFileSync(filler, Buffer.alloc(2 ** 23))).toThrow('ENOSPC');
    expect(await health()).toEqual([503, expect.stringContaining('the disk is full')]);
    rmSync(filler);
    expect(await health()).toEqual([200, undefined]);
  });
});

describe('the path', () => {
  it.each([
    ['~/bot.sqlite', posix, '/home/ann', '/home/ann/bot.sqlite'],
    ['/srv/~/bot.sqlite', posix, '/home/ann', '/srv/~/bot.sqlite'],
    ['~\\bot.sqlite', win32, 'C:\\Users\\Ann', 'C:\\Users\\Ann\\bot.sqlite'],
    ['D:\\my bots\\bot.sqlite', win32, '', 'D:\\my bots\\bot.sqlite'],
    ['D:/bots/bot.sqlite', win32, '', 'D:\\bots\\bot.sqlite'],
    ['/D:/bots/bot.sqlite', win32, '', 'D:\\bots\\bot.sqlite'],
  ])('%s is understood', (written, paths, home, file) => {
    expect(fileOf(`sqlite://${written}`, paths, () => home)).toBe(file);
  });

  it('stays in a folder called ~ if an earlier release put the store there', async () => {
    const [cwd, HOME] = [scratchFolder(), scratchFolder()];
    mkdirSync(join(cwd, '~'));
    copyFileSync((await filledStore()).file, join(cwd, '~', 's'));
    const { stderr } = await run(['export'], '', { cwd, env: { HOME, STORE_URL: 'sqlite://~/s' } });
    expect(stderr).toContain('Exported 300 lines');
  });
});
