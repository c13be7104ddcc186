import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { createClient } from '@keyv/redis';
import { Piscina } from 'piscina';
import { range } from '../../src/games/grid.js';
import { playForComputer } from '../../src/handlers/tables/alarms.js';
import { openStorage } from '../../src/store/open.js';
import { SECOND } from '../../src/tasks/clock.js';
import { openClub, openDiscord } from '../support/club.js';
import { saying } from '../support/loopback/discord.js';
import { isOver } from '../support/play.js';
import { botEnv, launchBot, run, scratchFolder } from '../support/program.js';
import { freePort, STORES } from '../support/stores.js';
import { until } from '../support/until.js';

const guildOnShard = (shard) => String((1_000_000n + BigInt(shard)) << 22n);

describe('shards', () => {
  it("share a store, run only their own servers' games, and survive a change of count", async () => {
    const discord = await openDiscord();
    const hosts = [0, 1].map((shard) => discord.guild([], guildOnShard(shard)).channel().admin());
    const folder = scratchFolder();
    const shard = (id) => launchBot(discord, folder, { SHARD_COUNT: '2', SHARD_IDS: String(id) });
    const resumptions = () =>
      hosts.map(({ channel }) =>
        discord.count({
          test: (line, body) => line.includes(channel.id) && saying(/Next:/).test(line, body),
        }),
      );

    const bots = await Promise.all([shard(0), shard(1)]);
    for (const host of hosts) await host.type('/start stars', { clock: 600 });
    for (const host of hosts) await host.type('/pick 1 5');
    await Promise.all(bots.map((bot) => bot.kill('SIGKILL')));

    const second = await shard(1);
    await until("the second shard's clock", () => resumptions()[1]);
    await second.kill('SIGTERM');
    expect(resumptions()).toEqual([0, 1]);

    await launchBot(discord, folder);
    await until('both clocks', () => resumptions().join() === '1,2');
    for (const host of hosts)
      expect((await host.type('/pick 0 1')).text).toContain('Stars left: 55');
  });

  it("never take another shard's server for a removed one", async () => {
    const { discord, restart, database } = await openClub();
    discord.guild([], guildOnShard(0));
    discord.guild([], guildOnShard(1));
    await restart();
    await restart({ settings: { SHARD_COUNT: '2', SHARD_IDS: '0' } });
    const scores = database
      .prepare("SELECT score FROM keyv_rankings WHERE ranking = 'bot:servers'")
      .all();
    expect(scores.map(({ score }) => score)).toEqual([0, 0, 0]);
  });

  it.each([
    [{ SHARD_IDS: '0' }, 'SHARD_IDS needs SHARD_COUNT'],
    [{ SHARD_COUNT: '2', SHARD_IDS: '0,2' }, 'SHARD_IDS must all be below'],
    [{ SHARD_COUNT: 'two' }, 'SHARD_COUNT must be'],
    [{ HTTP_PORT: '70000' }, 'HTTP_PORT must be'],
  ])('refuse %j', async (env, reason) => {
    expect(await run(['start'], '', { env })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(reason),
    });
  });
});

for (const { name, isInstalled, start } of STORES) {
  it.skipIf(!isInstalled)(
    `two processes that overlap on ${name} apply each move once`,
    async () => {
      const [discord, store] = [await openDiscord(), await start()];
      onTestFinished(() => store.close());
      const guild = discord.guild();
      const boot = () => launchBot(discord, scratchFolder(), { STORE_URL: store.url });
      const [old] = [await boot(), await boot()];
      const hosts = range(6).map(() => guild.channel().admin());
      const rollsIn = ({ channel }) =>
        channel.history
          .flatMap(({ firstText }) => firstText.match(/(?<!Last move.*)rolled \d/g) ?? [])
          .sort()
          .join();
      await Promise.all(
        hosts.map(async (host) => {
          await host.type('/start ring', { a: host, computer: 'b', seed: 1 });
          for (const turn of range(3)) {
            await host.type('/roll');
            if (turn === 1) old.child.kill('SIGTERM');
            await until(
              "the computer's roll",
              () => rollsIn(host).split(',').length === 2 * turn + 2,
            );
          }
        }),
      );
      expect(hosts.map(rollsIn)).toEqual(
        hosts.map(() => [1, 2, 2, 4, 5, 6].map((die) => `rolled ${die}`).join()),
      );
    },
  );
}

describe('a move that the old process saves as it stops', () => {
  async function lastMoveOfOld(club) {
    const old = club.services();
    const table = await old.tables.in({ scopeId: club.guild.id, channelId: club.channel.id });
    const { stopOld, newClock } = await club.overlap();
    await playForComputer(table, old, 1);
    await stopOld();
    expect(club.discord.count(club.channel.posts)).toBe(0);
    return async (wait) => {
      await newClock.advance(wait);
      await club.discord.settle();
    };
  }

  it('is posted once by the new process', async () => {
    const club = await openClub();
    await club.admin.type('/start ring', { a: club.admin, computer: 'b', seed: 1 });
    await club.admin.type('/roll');
    const wait = await lastMoveOfOld(club);
    await wait(20 * SECOND);
    expect(club.channel.latest.text).toContain('🤖 B **rolled 2**');
    await wait(60 * SECOND);
    expect(club.discord.count(club.channel.posts)).toBe(1);
  });

  it('is posted by the new process when it ends the game', async () => {
    const club = await openClub();
    await club.admin.type('/start stars', { board: 'AA/AA', computer: 'sith' });
    const wait = await lastMoveOfOld(club);
    await wait(20 * SECOND);
    expect(isOver(club.channel.latest)).toBe(true);
    await wait(60 * SECOND);
    expect(club.discord.count(club.channel.posts)).toBe(1);
  });
});

it('two processes that overlap on a slow store show each move once', async () => {
  const [discord, store] = [await openDiscord(), await STORES[0]!.start()];
  onTestFinished(() => store.close());
  const guild = discord.guild();
  for (const _ of range(2)) await launchBot(discord, scratchFolder(), { STORE_URL: store.url });
  const hosts = range(12).map(() => guild.channel().admin());
  for (const host of hosts) await host.type('/start stars');
  const thaw = await store.faults.frozen();
  for (const host of hosts) host.send(host.command('/pick 1 5'));
  await until('the deferrals', () => discord.count(/callback/) >= 2 * hosts.length);
  await thaw();
  const shown = () =>
    hosts.map(({ channel }) => channel.messages.filter(({ text }) => text.includes('DDD')).length);
  await until('every move', () => !shown().includes(0));
  expect(shown()).toEqual(hosts.map(() => 1));
});

it('names a record that it sets aside in the log, and plays on when the log cannot be written', async () => {
  const [discord, store] = [await openDiscord(), await STORES[0]!.start()];
  onTestFinished(() => store.close());
  const admin = discord.guild().channel().admin();
  const storage = await openStorage(store.url, 'bot');
  onTestFinished(() => storage.close());
  const key = `settings:${admin.channel.guild.id}`;
  const bot = await launchBot(discord, scratchFolder(), { STORE_URL: store.url, SHARD_COUNT: '' });
  const changeSettings = async () => {
    await storage.overwrite({ key, record: { format: 1, clock: 'soon' } });
    expect((await admin.type('/settings', { style: 'colour' })).text).toContain('colour');
  };
  await changeSettings();
  await until('the log', () => bot.output.stdout.includes(`is kept as aside:${key}:`));
  bot.child.stdout.destroy();
  for (const _ of range(2)) await changeSettings();
  expect((await bot.kill('SIGTERM')).code).toBe(0);
});

it("a crashed worker costs the computer's move only a delay", async () => {
  const { admin, channel, wait, takeErrors } = await openClub();
  const jobs = vi.spyOn(Piscina.prototype, 'run');
  onTestFinished(() => jobs.mockRestore());
  // So that a thread is up and takes the search at once.
  await admin.type('/start stars', { computer: 'sith', level: 'easy' });
  await wait(SECOND);
  await admin.type('/reset');
  await admin.type('/start stars', { computer: 'sith', level: 'expert' });
  jobs.mockClear();
  const thinking = wait(SECOND);
  const pool = await until('the search', () => jobs.mock.contexts[0] as Piscina);
  await Promise.all(pool.threads.map((thread) => thread.terminate()));
  await thinking;
  expect(takeErrors()).not.toEqual([]);
  await wait(15 * SECOND);
  expect(channel.latest.text).toContain('Next: Jedi Youngling');
});

it('serves health and metrics on HTTP_PORT, and logs JSON lines', async () => {
  const [discord, store, port] = [await openDiscord(), await STORES[0]!.start(), await freePort()];
  onTestFinished(() => store.close());
  const admin = discord.guild().channel().admin();
  const bot = await launchBot(discord, scratchFolder(), {
    STORE_URL: store.url,
    HTTP_PORT: String(port),
    HTTP_HOST: '127.0.0.1',
  });
  const get = (path) => fetch(`http://127.0.0.1:${port}${path}`);
  const health = () => get('/healthz').then(async (answer) => [answer.status, await answer.json()]);

  await admin.type('/start stars');
  await admin.type('/roll');
  expect(await health()).toEqual([
    200,
    { gateway: true, store: true, waitingPosts: 0, oldestPostSeconds: 0 },
  ]);
  const metrics = await (await get('/metrics')).text();
  expect(metrics).toContain('star_pickers_request_seconds_count{name="start",outcome="done"} 1');
  expect(metrics).toContain('star_pickers_request_seconds_count{name="roll",outcome="refused"} 1');
  expect((await get('/')).status).toBe(404);

  const mend = await store.faults.down();
  expect(await health()).toEqual([
    503,
    {
      gateway: true,
      store: false,
      storeFault: expect.any(String),
      waitingPosts: 0,
      oldestPostSeconds: 0,
    },
  ]);
  await mend();
  await until('the bot to reconnect', discord.gateway.outage().noticed);
  expect(await health()).toEqual([
    503,
    { gateway: false, store: true, waitingPosts: 0, oldestPostSeconds: 0 },
  ]);
  expect(JSON.parse(bot.output.stdout.split('\n')[0]!)).toMatchObject({
    level: 'info',
    time: expect.any(String),
  });
});

describe('doctor', () => {
  it('passes a sound set-up without connecting or registering', async () => {
    const discord = await openDiscord();
    const { code, stdout } = await run(['doctor'], '', { env: botEnv(discord) });
    expect([code, stdout.match(/^ok/gm)!.length]).toEqual([0, 4]);
    expect([discord.count(/^PUT/), discord.gateway.identifies]).toEqual([0, []]);
  });

  it('names each fault with its remedy, and no secret', async () => {
    const discord = await openDiscord();
    const STORE_URL = `postgres://bot:hunter2@127.0.0.1:${await freePort()}/games`;
    const broken = await run(['doctor'], '', {
      env: { ...botEnv(discord), DISCORD_TOKEN: 'hunter3', STORE_URL },
    });
    expect(broken.code).toBe(1);
    expect(broken.stdout).toMatch(
      /FAULT +Discord.*Reset Token.*\nFAULT +Store.*check that PostgreSQL is running/,
    );
    expect(broken.stdout + broken.stderr).not.toContain('hunter');
    const outside = await run(['doctor'], '', {
      env: { ...botEnv(discord), DISCORD_GUILD_ID: '42' },
    });
    expect(outside.stdout).toMatch(/note +Discord: The bot is not in the server.*authorize/);
  });
});

it.skipIf(!STORES[1]!.isInstalled)(
  'warns of a Redis that could lose moves, in doctor and at start',
  async () => {
    const [discord, store] = [await openDiscord(), await STORES[1]!.start()];
    onTestFinished(() => store.close());
    const env = { ...botEnv(discord), STORE_URL: store.url };
    expect((await run(['doctor'], '', { env })).stdout).not.toContain('appendfsync');
    const client = await createClient({ url: store.url }).connect();
    await client.configSet('appendfsync', 'everysec').finally(() => client.destroy());
    expect((await run(['doctor'], '', { env })).stdout).toContain('appendfsync always');
    expect((await launchBot(discord, scratchFolder(), env)).output.stdout).toContain(
      'appendfsync always',
    );
  },
);

it("plays on when a platform's PORT is taken", async () => {
  const discord = await openDiscord();
  const env = { PORT: new URL(discord.origin).port, HTTP_HOST: '127.0.0.1' };
  expect((await launchBot(discord, scratchFolder(), env)).output.stdout).toContain(
    'PORT could not be opened',
  );
});
