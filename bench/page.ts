import { once } from 'node:events';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { range } from '../src/games/grid.js';
import { LANGUAGES } from '../src/text/languages.js';
import { HEARTBEAT } from '../src/web/protocol.js';
import { Window } from '../tests/support/browser.js';
import { launchChromium, PHONE } from '../tests/support/chromium.js';
import { LoopbackDiscord } from '../tests/support/loopback/discord.js';
import { linkFor, PageClient, redeem } from '../tests/support/pages.js';
import { freePort } from '../tests/support/stores.js';
import { ask, startProcess, temporaryFolder } from './harness.js';
import { spread } from './statistics.js';

// Parts: `size` and `touch` use Chromium, and `crowd` opens sockets with no browser.
const { values, positionals } = parseArgs({
  options: {
    pages: { type: 'string', default: '1000' },
    /** The seconds between a game's picks. */
    every: { type: 'string', default: '10' },
  },
  allowPositionals: true,
});
const parts = positionals.length > 0 ? positionals : ['size', 'touch', 'crowd'];
const [GAMES_A_SERVER, PICKS] = [40, 6];
const KB = 1000;

const [discord, folder, port] = [
  await LoopbackDiscord.start(),
  temporaryFolder(),
  await freePort(),
];
const games = Number(values.pages) / 2;
const guilds = range(Math.ceil(games / GAMES_A_SERVER) + 1).map(() => discord.guild([]));
const channels = range(games).map((index) => guilds[1 + (index % (guilds.length - 1))]!.channel());
const spare = range(LANGUAGES.length + 1).map(() => guilds[0]!.channel());
const admins = guilds.map((guild) => guild.channel().admin());
const [url, heapFile] = [`http://127.0.0.1:${port}`, join(folder, 'heap.json')];
const bot = await startProcess(
  discord,
  `sqlite://${join(folder, 'store.sqlite')}`,
  undefined,
  [
    ...(process.env.BOT_FLAGS?.split(' ') ?? []),
    '--expose-gc',
    '--import',
    `${new URL('heap-probe.js', import.meta.url).href}?to=${heapFile}`,
  ],
  { PUBLIC_URL: url, PORT: String(port), HTTP_HOST: '127.0.0.1' },
);
for (const admin of admins) await ask(admin, '/settings', { style: 'picture' });

/** The links of a new game's two players. */
async function newGame(channel: (typeof channels)[number], options = {}) {
  const [sith, jedi] = [channel.person(`ann${channel.id}`), channel.person(`bob${channel.id}`)];
  const board = await ask(channel.admin(), '/start stars', { sith, jedi, ...options });
  return Promise.all([linkFor(sith, board), linkFor(jedi, board)]);
}

/** All that a browser fetches to show a board, each answer gzipped alone. */
async function measureSize() {
  const browser = await launchChromium();
  for (const language of LANGUAGES) {
    const [[link], page] = [await newGame(spare.pop()!), await browser.newPage(PHONE)];
    const sizes: Promise<{ isFont: boolean; bytes: number }>[] = [];
    page.on('response', (response) => {
      const isFont = response.url().endsWith('.woff2');
      sizes.push(response.body().then((body) => ({ isFont, bytes: gzipSync(body).length })));
    });
    await page.goto(Object.assign(new URL(link), { search: `lang=${language}` }).href);
    await page.locator('.prompt').waitFor();
    await page.waitForLoadState('networkidle');
    const all = await Promise.all(sizes);
    const [fonts, rest] = [true, false].map((kind) =>
      all.reduce((sum, { isFont, bytes }) => sum + (isFont === kind ? bytes / KB : 0), 0),
    );
    console.log(`${language}: ${rest!.toFixed(1)} KB, and ${fonts!.toFixed(1)} KB of fonts`);
    await page.close();
  }
  await browser.close();
}

/** For each touch, whether the board had changed when the next frame began, and how soon that was. */
const WATCH_TOUCHES = `
  window.touches = [];
  for (const name of ['pointerdown', 'pointerup']) addEventListener(name, () => {
    const look = () => document.querySelector('.table').innerHTML;
    const [before, began] = [look(), performance.now()];
    requestAnimationFrame(() =>
      touches.push({ name, changed: look() !== before, ms: performance.now() - began }));
  }, true);`;

async function measureTouch() {
  const browser = await launchChromium();
  const [channel, page] = [spare.pop()!, await browser.newPage(PHONE)];
  const both = channel.admin();
  await page.goto(await linkFor(both, await ask(both, '/start stars', { sith: both, jedi: both })));
  const window = new Window(page, true);
  await window.isOverOrUp();
  await page.evaluate(WATCH_TOUCHES);

  const seen: Record<string, { changed: boolean; ms: number }[]> = {};
  const tap = async (what: string, name: string, y: number, x: number) => {
    await page.evaluate('touches.length = 0');
    await window.tap(y, x);
    await sleep(400);
    const touches =
      await page.evaluate<{ name: string; changed: boolean; ms: number }[]>('touches');
    (seen[what] ??= []).push(touches.find((one) => one.name === name)!);
  };
  while (!(await window.isOverOrUp())) {
    if (await window.cell(0, -1).count()) {
      await tap('A row is chosen', 'pointerup', 0, -1);
      await tap('Two rows are swapped', 'pointerup', 7, -1);
    }
    const { y, x } = await window.longest();
    await tap('A run is lit', 'pointerdown', y, x);
    // Where there are two ways, the next star chooses between them.
    const [isReady, left] = [await page.locator('.way.ready').count(), await window.rows()];
    await tap('A pick is played', 'pointerup', y, isReady ? x : x + 1);
    if (String(await window.rows()) === String(left)) throw new Error('A tap played nothing');
  }
  console.log('From a touch to the next frame');
  for (const [what, touches] of Object.entries(seen)) {
    const shown = touches.filter(({ changed }) => changed).length;
    console.log(`  ${what}: in it ${shown} times; ${spread(touches.map(({ ms }) => ms))}`);
    if (shown < touches.length) process.exitCode = 1;
  }
  await browser.close();
}

async function memory(): Promise<NodeJS.MemoryUsage> {
  await sleep(3000);
  rmSync(heapFile, { force: true });
  bot.signal('SIGUSR2');
  while (!existsSync(heapFile)) await sleep(200);
  return JSON.parse(readFileSync(heapFile, 'utf8'));
}

/** Every game makes its picks at an even pace, and each pick also goes to its channel as a picture. */
async function measureCrowd() {
  const tokens: string[] = [];
  for (const channel of channels)
    for (const link of await newGame(channel))
      tokens.push(((await (await redeem(link)).json()) as any).token);
  const before = await memory();
  const pages: PageClient[] = [];
  for (const token of tokens) {
    const page = new PageClient(url, token);
    await once(page.socket, 'open');
    await page.ask({ kind: 'here', isInView: true });
    pages.push(page);
  }
  const after = await memory();
  const each = (field: keyof NodeJS.MemoryUsage) =>
    ((after[field] - before[field]) / pages.length / KB).toFixed(1);
  console.log(`Each page: ${each('heapUsed')} KB of heap, and ${each('rss')} KB resident`);

  const [waits, every, began] = [[] as number[], 1000 * Number(values.every), bot.microseconds()];
  const beats = pages.map((page, index) =>
    sleep((index * HEARTBEAT) / pages.length).then(() =>
      setInterval(() => void page.ask({ kind: 'here', isInView: true }), HEARTBEAT),
    ),
  );
  const start = performance.now();
  await Promise.all(
    range(games).map(async (game) => {
      for (const pick of range(PICKS)) {
        await sleep(start + every * (pick + game / games) - performance.now());
        const side = Math.floor(pick / 3) % 2;
        const [mover, other] = [pages[2 * game + side]!, pages[2 * game + 1 - side]!];
        const sent = performance.now();
        void mover.move(pick, 0);
        while (other.view.moves.length <= pick)
          await once(other.socket, 'message', { signal: AbortSignal.timeout(30_000) });
        waits.push(performance.now() - sent);
      }
    }),
  );
  const load = (bot.microseconds() - began) / 10 / (performance.now() - start);
  console.log(
    `${pages.length} pages, ${(1000 * games) / every} picks a second, ${load.toFixed(0)}% of a core`,
  );
  console.log(`  To the other page: ${spread(waits)}`);
  for (const beat of await Promise.all(beats)) clearInterval(beat);
  for (const { socket } of pages) socket.terminate();
}

if (parts.includes('size')) await measureSize();
if (parts.includes('touch')) await measureTouch();
if (parts.includes('crowd')) await measureCrowd();
await bot.kill('SIGTERM');
await discord.close();
