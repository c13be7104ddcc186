import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { pino } from 'pino';
import { expect, onTestFinished, vi } from 'vitest';
import { parseConfig } from '../../src/config/config.js';
import { Bot } from '../../src/discord/bot.js';
import type { App } from '../../src/handlers/feature.js';
import { KeyvStorage } from '../../src/store/keyv-storage.js';
import { openSqlite } from '../../src/store/backends/sqlite.js';
import { servePublicly } from '../../src/web/public.js';
import { LoopbackDiscord } from './loopback/discord.js';
import { TOKEN } from './loopback/ids.js';
import { ManualClock } from './manual-clock.js';
import { botEnv, scratchFolder } from './program.js';

/** A loopback Discord that fails the test if the bot breaks any of its rules. */
export async function openDiscord() {
  const discord = await LoopbackDiscord.start();
  onTestFinished(async () => {
    await discord.close();
    expect(discord.rest.violations).toEqual([]);
  });
  return discord;
}

/**
 * A server with a channel, an admin and the bot: real discord.js and a real SQLite file, but in
 * this process, so that a test can move its clock.
 */
export async function openClub({
  roles = [] as string[],
  env = {},
  hasUserInstall = false,
  app = undefined as App | undefined,
} = {}) {
  const discord = await openDiscord();
  discord.rest.hasUserInstall = hasUserInstall;
  const guild = discord.guild(roles);
  const channel = guild.channel();
  const clock = new ManualClock();
  const file = join(scratchFolder(), 'store.sqlite');
  const errors: any[] = [];
  const warnings: string[] = [];
  const write = (line) => {
    const entry = JSON.parse(line);
    if (entry.level >= pino.levels.values.error!) errors.push(entry);
    else warnings.push(entry.msg);
  };

  async function boot(settings, clock) {
    const backend = openSqlite(file);
    const storage = new KeyvStorage(backend, 'bot');
    const link = discord.link();
    const config = parseConfig({ ...botEnv(discord), DISCORD_API_URL: link.apiUrl }, settings);
    let isDead = false;
    const log = pino({ level: 'warn' }, { write: (line) => isDead || write(line) });
    const bot = new Bot(config, { storage, clock, log }, app);
    const earlier = new Set(discord.gateway.sessions);
    await bot.start(TOKEN);
    await bot.idle();
    const sessions = discord.gateway.sessions.filter((one) => !earlier.has(one));
    discord.settle = () => bot.idle();
    const { PUBLIC_URL: url, PORT: port } = config;
    const names = bot.names();
    const pages =
      url && port
        ? await servePublicly(bot.runtime, {
            url,
            port,
            host: '127.0.0.1',
            names: (...whose) => names.of(...whose),
          })
        : undefined;
    const stop = async () => {
      pages?.close();
      await bot.stop();
      await storage.close();
    };
    /** Cut off first, so that its stop writes, sends and logs nothing. */
    const kill = () => {
      isDead = true;
      const refuse = () => Promise.reject(new Error('killed'));
      Object.assign(backend, { replace: refuse, rank: refuse });
      Object.assign(backend.adapter, { set: refuse, delete: refuse });
      link.cut();
      discord.gateway.sessions = discord.gateway.sessions.filter((one) => !sessions.includes(one));
      return stop();
    };
    return { backend, stop, kill, bot };
  }

  let running = await boot(env, clock);
  const database = new DatabaseSync(file);
  onTestFinished(async () => {
    database.close();
    await running.stop();
    expect(errors).toEqual([]);
  });

  return {
    discord,
    guild,
    channel,
    clock,
    admin: channel.admin(),
    /** A second connection to the bot's store. */
    database,
    backend: () => running.backend,
    file,
    warnings,
    services: () => running.bot.runtime.services,
    vitals: () => running.bot.vitals(),
    /** Takes the errors logged so far. Any that are left at the end fail the test. */
    takeErrors: () => errors.splice(0),
    /** The channel's table, as stored. */
    stored: (where = channel, scopeId = where.guild.id) => {
      const read = (key) =>
        database.prepare('SELECT value FROM keyv WHERE key = ?').get(`bot:${key}`)?.value;
      const pointer = read(`game:${scopeId}:${where.id}`);
      const id = /^{"value":{"format":3,"id":"(\w+)"}/.exec(pointer)?.[1];
      return id ? read(`table:${scopeId}:${id}`) : pointer;
    },
    /** The records that the bot has yet to finish with. */
    open: () =>
      database
        .prepare("SELECT member FROM keyv_rankings WHERE ranking LIKE 'bot:open:%'")
        .all()
        .map(({ member }) => member),
    wait: async (span) => {
      // What one timer sets off in the background may set the next.
      await clock.advance(span, () => discord.settle());
      await discord.settle();
    },
    restart: async ({ after = 1000, settings = env } = {}) => {
      await running.stop();
      await clock.advance(after);
      running = await boot(settings, clock);
    },
    /** As `kill -9` and a new start. `meanwhile` runs while there is no bot. */
    crash: async ({ after = 1000, meanwhile = (): unknown => undefined } = {}) => {
      await running.kill();
      await meanwhile();
      await clock.advance(after);
      running = await boot(env, clock);
    },
    /** Starts a newer process beside the one that runs, on the same store and clock. */
    twin: async () => {
      const older = running;
      const newer = (running = await boot(env, clock));
      const both = new Set([older, newer]);
      discord.settle = async () => {
        for (const { bot } of both) await bot.idle();
      };
      const stop = async (leaving, staying) => {
        running = staying;
        await leaving.stop();
        both.delete(leaving);
      };
      onTestFinished(async () => {
        if (both.size === 2) await older.stop();
      });
      return { stopOlder: () => stop(older, newer), stopNewer: () => stop(newer, older) };
    },
    /** Starts the next process, on a clock of its own, and leaves the old one for the test to stop. */
    overlap: async () => {
      const [old, newClock] = [running, new ManualClock()];
      await newClock.advance(clock.now() - newClock.now());
      running = await boot(env, newClock);
      return { stopOld: old.stop, newClock };
    },
  };
}

export type Club = Awaited<ReturnType<typeof openClub>>;

/** Asserts that an action gets a private reason, and that neither the game nor the channel changes. */
export async function expectRefusal(
  club: Club,
  action: () => Promise<any>,
  reason: RegExp | string,
) {
  const snapshot = () => [club.stored(), club.channel.messages.map(({ text }) => text)];
  const before = snapshot();
  const answer = await action();
  expect(answer.text).toMatch(reason);
  expect(answer.isPrivate).toBe(true);
  expect(snapshot()).toEqual(before);
  return answer;
}

/** As if the process died: after `allowed` more writes, nothing reaches the store. Only keys with `counted` in them count. */
export function cutStoreAfter(club: Club, allowed: number, counted = '') {
  const backend: any = club.backend();
  const state = { writes: 0, mend: () => spies.forEach((spy) => spy.mockRestore()) };
  const spies = ['replace', 'rank'].map((name) => {
    const write = backend[name].bind(backend);
    return vi.spyOn(backend, name).mockImplementation((...args) => {
      if (String(args[0]).includes(counted)) state.writes++;
      return state.writes > allowed ? Promise.reject(new Error('cut')) : write(...args);
    });
  });
  return state;
}
