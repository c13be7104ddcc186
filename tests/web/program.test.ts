import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parseConfig } from '../../src/config/config.js';
import { LANGUAGES } from '../../src/text/languages.js';
import { pageWords } from '../../src/web/page-words.js';
import { openDiscord } from '../support/club.js';
import { launchWeb, linkFor, PageClient, redeem } from '../support/pages.js';
import { botEnv, launch, launchBot, run, scratchFolder } from '../support/program.js';
import { freePort } from '../support/stores.js';
import { until } from '../support/until.js';

describe('star-pickers web', () => {
  it('needs its key, and keeps games and sessions through a kill', async () => {
    const web = await launchWeb();
    expect(web.link).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/#[\da-f]{32}$/);
    expect(await (await redeem(web.link.slice(0, -1))).json()).toEqual({ why: 'web.refused.key' });
    const page = await PageClient.open(web.link);
    await page.ask({ kind: 'begin', what: 'twoPlayers' });
    await page.move(0, 0);
    const { subject } = page.view;
    await page.ask({ kind: 'go' });
    await page.ask({ kind: 'begin', what: 'computer', level: 'hard' });
    expect(page.view.sides[1].name).toBe('Computer (hard)');
    await web.kill('SIGKILL');

    const again = await launchWeb(web);
    expect((await redeem(web.link)).status).toBe(401);
    expect(
      (await PageClient.connect(page.url, page.token, { query: `subject=${subject}` })).view.moves,
    ).toHaveLength(1);
    const home = await PageClient.connect(page.url, page.token, { query: 'subject=table/none' });
    expect(home.view.games.map(({ standing }) => standing)).toEqual([
      'Player 0 · Computer (hard) 0',
      expect.stringMatching(/^Sith \d · Jedi 0$/),
    ]);
    expect(await again.kill('SIGINT')).toMatchObject({ code: 0, stderr: '' });
  });

  it('names a port that is taken, or is none', async () => {
    const { port } = await launchWeb();
    for (const [given, reason] of [
      [port, 'could not be opened'],
      ['80a', 'whole number'],
    ] as const) {
      const { code, stderr } = await run(['web', '--port', String(given)]);
      expect([code, stderr]).toEqual([1, expect.stringMatching(`^--port .*${reason}`)]);
    }
  });

  it('is not served to piped input', async () => {
    const { stdout, code } = await run([], '/help\n');
    expect([code, stdout]).toEqual([0, expect.not.stringContaining('127.0.0.1')]);
  });

  // `script` gives a program a terminal.
  it.runIf(process.platform === 'linux' && !spawnSync('script', ['--version']).error)(
    'is served beside the terminal, whose screen its games stay off',
    async () => {
      const program = launch([], { inTerminal: true });
      const link = await until(
        'the link',
        () => /http:\/\/127\S+(?=\r?\n)/.exec(program.output.stdout)?.[0],
      );
      const page = await PageClient.open(link);
      await page.ask({ kind: 'begin', what: 'computer' });
      await page.move(0, 0);
      await page.until('the computer', ({ moves }) => moves.length > 1);
      program.child.stdin.write('quit\n');
      expect((await program.exited).stdout).not.toMatch('took');
    },
  );
});

describe('PUBLIC_URL', () => {
  it.each([
    ['https://Stars.Example.com/', 'https://stars.example.com'],
    ['"https://stars.example.com:443" ', 'https://stars.example.com'],
    ['http://localhost:3000', 'http://localhost:3000'],
  ])('reads %s', (PUBLIC_URL, origin) => {
    expect(parseConfig({ PUBLIC_URL }).PUBLIC_URL).toBe(origin);
  });

  it.each([
    [{ PUBLIC_URL: 'stars.example.com' }, 'an address such as'],
    [{ PUBLIC_URL: 'http://stars.example.com' }, 'https://'],
    [{ PUBLIC_URL: 'http://localhost.example.com' }, 'https://'],
    [{ PUBLIC_URL: 'https://example.com/stars' }, 'no path'],
    [{ PUBLIC_URL: 'https://example.com', HTTP_PORT: '3000' }, 'must differ from PORT'],
  ])('refuses %j', (env, reason) => {
    expect(() => parseConfig(env)).toThrow(reason);
  });

  it('has the bot serve the page and /healthz on PORT, /metrics elsewhere, and no secret to its log', async () => {
    const [discord, PORT, HTTP_PORT] = [await openDiscord(), await freePort(), await freePort()];
    const url = `http://127.0.0.1:${PORT}`;
    const env = { PUBLIC_URL: url, PORT, HTTP_PORT, HTTP_HOST: '127.0.0.1', LOG_LEVEL: 'trace' };
    const admin = discord.guild().channel().admin();
    const doctor = async () =>
      (await run(['doctor'], '', { env: { ...botEnv(discord), ...env } })).stdout;
    expect(await doctor()).toMatch(`note   PUBLIC_URL: ${url} does not show the board`);
    const bot = await launchBot(discord, scratchFolder(), env);
    const statuses = [
      `${url}/`,
      `${url}/healthz`,
      `${url}/metrics`,
      `http://127.0.0.1:${HTTP_PORT}/metrics`,
    ].map(async (one) => (await fetch(one)).status);
    expect(await Promise.all(statuses)).toEqual([200, 200, 404, 200]);
    expect(await doctor()).toMatch(`ok     PUBLIC_URL: ${url} shows the board.`);

    const link = await linkFor(admin, await admin.type('/learn'));
    const page = await PageClient.open(link);
    await page.move(1, 1);
    expect(page.view.isOver).toBe(true);
    const { code, stdout, stderr } = await bot.kill('SIGTERM');
    expect(code).toBe(0);
    for (const secret of [link, page.token])
      expect(stdout + stderr).not.toContain(secret.slice(-32));
  });
});

it('gives the page every message that it says, in every language', () => {
  const folder = new URL('../../src/web/page/', import.meta.url);
  const code = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => readFileSync(new URL(file, folder), 'utf8'));
  const keys = [
    ...code.join().matchAll(/'((?:web|stars|duel|ring|button|learn|describe)\.[\w.]+)'/g),
  ].map(([, key]) => key);
  expect(keys.length).toBeGreaterThan(40);
  for (const language of LANGUAGES)
    expect(Object.keys(pageWords(language).messages)).toEqual(expect.arrayContaining(keys));
});
