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
import { BOT_USER, EPHEMERAL, snowflake, TOKEN } from './loopback/ids.js';
import { LoopbackMessage } from './loopback/messages.js';
import { Person } from './loopback/person.js';
import { ManualClock } from './manual-clock.js';
import { botEnv } from './program.js';
import { STORES } from './stores.js';

const MAIN = fileURLToPath(new URL('../../dist/src/main.js', import.meta.url));

type Name =
  | 'admin'
  | 'host'
  | 'ann'
  | 'bob'
  | 'cat'
  | 'dan'
  | 'eve'
  | 'fay'
  | 'gus'
  | 'hal'
  | 'ivy'
  | 'joe'
  | 'kim'
  | 'lea';

/** Every store as the release left it, and its export taken into a new one. */
export const WAYS_IN = [
  ...STORES.map((store) => ({ ...store, isImported: false })),
  { ...STORES[0]!, name: 'SQLite, through import', isImported: true },
];

/** Each record and each member of a ranking, as text. */
export async function rawRows(url: string) {
  const backend = await openBackend(url);
  const rows: string[] = [];
  for await (const { key, value } of backend.scan('bot:')) rows.push(`${key} ${value}`);
  for await (const ranking of backend.rankings('bot:'))
    for await (const { member } of backend.members(ranking)) rows.push(`${ranking} ${member}`);
  await backend.adapter.disconnect?.();
  return rows;
}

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

  /** Its servers, threads and DMs under their old ids, by name. */
  private channelsOn(discord: LoopbackDiscord) {
    const { servers, threads = {}, outside = {} } = this.json('club.json');
    const channels: Record<string, Channel> = {};
    const restore = (name: string, channel: Channel, facts) => {
      discord.rest.channels.delete(channel.id);
      channels[name] = Object.assign(channel, facts);
      discord.rest.channels.set(channel.id, channel.history);
    };
    for (const server of servers) {
      const guild = discord.guild([], server.id);
      for (const [name, id] of Object.entries<string>(server.roles))
        guild.roles[name] = { id, name, permissions: '0' };
      for (const [name, id] of Object.entries(server.channels))
        restore(name, guild.channel(), { id });
    }
    for (const [name, { parent, ...facts }] of Object.entries<any>(threads))
      restore(name, channels[parent]!.thread(), { ...facts, ownerId: BOT_USER.id });
    for (const [name, { id, kind }] of Object.entries<any>(outside)) {
      discord.rest.hasUserInstall = true;
      restore(name, discord.outside(kind), { id });
    }
    return channels;
  }

  /** Today's bot on that store, in the same servers, `after` milliseconds later. */
  async boot(url: string, { after, unreachable }: { after: number; unreachable: string }) {
    const { savedAt, people } = this.json('club.json');
    const messages = this.lines('messages.jsonl');
    const discord = await LoopbackDiscord.start();
    const channels = this.channelsOn(discord);
    const asPosted = ({ channel, recipient, id = snowflake(), interaction, ...body }) => {
      const flags = recipient ? EPHEMERAL : 0;
      const message = new LoopbackMessage(
        channels[channel]!.id,
        { ...body, flags },
        people[recipient]?.id,
      );
      return Object.assign(message, { id, interaction });
    };
    // Those whose ids were kept stand in their channels again.
    const standing = new Map<string, LoopbackMessage>();
    for (const message of messages.filter(({ id }) => id)) {
      standing.set(message.id, asPosted(message));
      channels[message.channel]!.add(standing.get(message.id)!);
    }
    const named = (name: string) => messages.find((one) => one.name === name);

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
          person.hasApp = !channel.guild.hasApp;
          if (username === 'admin') person.permissions = channel.admin().permissions;
          return [username, person];
        });
        return { channel, ...(Object.fromEntries(present) as Record<Name, Person>) };
      },
      /** One of the release's messages, with its controls even if the bot has since taken them off. */
      old: (name: string) => {
        const [posted, current] = [asPosted(named(name)), standing.get(named(name).id)];
        const isIntact =
          current && !current.deleted && current.labels.join() === posted.labels.join();
        return isIntact ? current : posted;
      },
      /** The same message, as it now stands in its channel. */
      current: (name: string) => standing.get(named(name).id)!,
      /** What has been posted in public since the release stopped, by channel. */
      news: () =>
        Object.fromEntries(
          Object.entries(channels).map(([name, channel]) => [
            name,
            channel.messages.filter(({ id }) => !standing.has(id)),
          ]),
        ),
      allowPosts: () => {
        mend();
        blocked.botPermissions = botPermissions;
      },
      wait: async (span) => {
        await clock.advance(span, () => discord.settle());
        await discord.settle();
      },
      restart: async ({ away = 0 } = {}) => {
        await stop();
        clock.jump(away);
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

/** A review without what it has gained since: its reasons, and boards that are drawn with the better swap made. */
export const verdictsIn = (review: string) =>
  review
    .replace(
      /```[^`]*```\n|^(The move that|Even with|That line|The better move|-# The board is).*\n/gm,
      '',
    )
    .replace(/^\*\*(?:\d+\. R|Pick \d+: r)(?=ound)/gm, '**R');
