import { deepEqual } from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { tmpdir } from 'node:os';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { pino } from 'pino';
import { parseConfig } from '../../src/config/config.js';
import { Bot } from '../../src/discord/bot.js';
import { openBackend, openStorage } from '../../src/store/open.js';
import { fixture, fixturePath } from './fixtures.js';
import { LoopbackDiscord } from './loopback/discord.js';
import type { Channel } from './loopback/guild.js';
import { EPHEMERAL, TOKEN } from './loopback/ids.js';
import { LoopbackMessage } from './loopback/messages.js';
import { Person } from './loopback/person.js';
import { ManualClock } from './manual-clock.js';
import { botEnv } from './program.js';

const MAIN = fileURLToPath(new URL('../../dist/src/main.js', import.meta.url));

type Name = 'admin' | 'host' | 'ann' | 'bob' | 'cat' | 'dan' | 'eve' | 'fay';

/** What an earlier release left in a store and on Discord. See the README in its folder. */
export class Release {
  constructor(private readonly commit: string) {}

  path(name) {
    return fixturePath(`releases/${this.commit}/${name}`);
  }

  text(name) {
    return fixture(`releases/${this.commit}/${name}`);
  }

  json(name) {
    return JSON.parse(this.text(name));
  }

  lines(name): any[] {
    return this.text(name)
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  }

  /** Below the storage layer, so that nothing is upgraded on the way in. */
  async writeRows(url: string) {
    const backend = await openBackend(url);
    for (const { key, value, ranking, member, score } of this.lines('store.jsonl'))
      await (key ? backend.adapter.set(key, value) : backend.rank(ranking, member, score));
    await backend.adapter.disconnect?.();
  }

  /** Not with `run`, which works only inside a test. */
  async importExport(url: string) {
    const options = { cwd: tmpdir(), env: { STORE_URL: url } };
    await promisify(execFile)(
      process.execPath,
      [MAIN, 'import', this.path('export.jsonl')],
      options,
    );
  }

  /** Today's bot on that store, in the same servers, `after` milliseconds later. */
  async boot(url: string, { after, unreachable }: { after: number; unreachable: string }) {
    const { savedAt, servers, people } = this.json('club.json');
    const messages = this.lines('messages.jsonl');
    const discord = await LoopbackDiscord.start();
    const channels: Record<string, Channel> = {};
    for (const server of servers) {
      const guild = discord.guild([], server.id);
      for (const [name, id] of Object.entries<string>(server.roles))
        guild.roles[name] = { id, name, permissions: '0' };
      for (const [name, id] of Object.entries<string>(server.channels)) {
        channels[name] = Object.assign(guild.channel(), { id });
        discord.rest.channels.set(id, channels[name].history);
      }
    }

    const blocked = channels[unreachable]!;
    const { botPermissions } = blocked;
    const mend = discord.fail(blocked.posts, { status: 403, code: 50013, times: Infinity });
    blocked.botPermissions = 0n;

    const clock = new ManualClock();
    clock.jump(savedAt + after - clock.now());
    const errors: any[] = [];
    const log = pino({ level: 'error' }, { write: (line) => errors.push(JSON.parse(line)) });
    const start = async () => {
      const storage = await openStorage(url, 'bot');
      const bot = new Bot(parseConfig(botEnv(discord)), { storage, clock, log });
      await bot.start(TOKEN);
      await bot.idle();
      discord.settle = () => bot.idle();
      return () => bot.stop().then(() => storage.close());
    };
    let stop = await start();

    return {
      discord,
      clock,
      /** A channel, and everyone as they appear in it. */
      in: (where: string) => {
        const channel = channels[where]!;
        const present = Object.entries<any>(people).map(([username, { id, roles }]) => {
          const person = new Person(channel, { id, username }, roles);
          if (username === 'admin') person.permissions = channel.admin().permissions;
          return [username, person];
        });
        return { channel, ...(Object.fromEntries(present) as Record<Name, Person>) };
      },
      /** One of the release's messages, as it was posted. */
      old: (name: string) => {
        const { channel, recipient, ...body } = messages.find((one) => one.name === name);
        const flags = recipient ? EPHEMERAL : 0;
        return new LoopbackMessage(
          channels[channel]!.id,
          { ...body, flags },
          people[recipient]?.id,
        );
      },
      allowPosts: () => {
        mend();
        blocked.botPermissions = botPermissions;
      },
      wait: async (span) => {
        await clock.advance(span);
        await discord.settle();
      },
      restart: async () => {
        await stop();
        stop = await start();
      },
      /** No error was logged, and no rule of Discord's broken, since the last look. */
      expectNoFaults: () =>
        deepEqual([...errors.splice(0), ...discord.rest.violations.splice(0)], []),
      close: async () => {
        await stop();
        await discord.close();
      },
    };
  }
}

export type OldClub = Awaited<ReturnType<Release['boot']>>;
