import { setTimeout as sleep } from 'node:timers/promises';
import { PermissionFlagsBits } from 'discord-api-types/v10';
import { chooseFrom, type Random } from '../../../src/games/random.js';
import type { Channel } from '../loopback/guild.js';
import type { TestStore } from '../stores.js';
import { CLOCK_SECONDS } from './people/sitting.js';
import type { Processes } from './processes.js';
import type { World } from './world.js';

/** Long enough for any clock to run out meanwhile. */
const LONG_MS = (CLOCK_SECONDS + 2) * 1000;
const CALLBACKS = /\/callback$/;
const FOLLOW_UPS = /^POST \/webhooks\//;
const POSTS = /^POST \/channels\//;
const MESSAGE_POSTS = /^POST \/channels\/\d+\/messages$/;
const EDITS = /^PATCH /;
const NEW_THREADS = /^POST .*\/threads$/;
const { SendMessages, SendMessagesInThreads, ViewChannel } = PermissionFlagsBits;

/** Faults that stop all play are waited for. The others go on beside whatever comes next. */
export function faultsOf(world: World, store: TestStore, bot: Processes, random: Random) {
  const { discord, guilds, parties } = world;
  const lasting = new Map<string, { mend: () => void; timer: NodeJS.Timeout }>();
  const some = <One>(all: One[]) => all.filter(() => random() < 0.3);
  const mostlyShort = (short: number, long: number) => (random() < 0.25 ? long : short);
  const threads = () => [
    ...world.livingIn('thread').map(({ home }) => home),
    ...parties.flatMap(({ home, channel }) => (channel === home ? [] : [channel])),
  ];

  async function during(mend: () => unknown, ms: number) {
    await sleep(ms);
    await mend();
  }
  function end(name: string) {
    clearTimeout(lasting.get(name)?.timer);
    lasting.get(name)?.mend();
    lasting.delete(name);
  }
  const beside = (name: string, begin: () => (() => unknown)[], ms = LONG_MS) => ({
    [name]: () => {
      end(name);
      const mends = begin();
      const mend = () => mends.forEach((one) => one());
      lasting.set(name, { mend, timer: setTimeout(() => end(name), ms) });
    },
  });
  const takePermissions = (channel: Channel) => {
    const { botPermissions } = channel;
    channel.botPermissions &= ~chooseFrom(
      [ViewChannel, SendMessages | SendMessagesInThreads],
      random,
    );
    return () => {
      channel.botPermissions = botPermissions;
      // A request may have told the bot so, with no post refused.
      discord.refusing.add(channel.id);
    };
  };

  const faults: Record<string, () => unknown> = {
    kill: () => bot.stop('SIGKILL').then(() => bot.start()),
    'deploy, older stopped': () => bot.overlap('older', 'SIGTERM'),
    'deploy, older killed': () => bot.overlap('older', 'SIGKILL'),
    'deploy, newer killed': () => bot.overlap('newer', 'SIGKILL'),
    'store down': async () => during(await store.faults.down(), 500),
    'store frozen': async () => during(await store.faults.frozen(), mostlyShort(1000, 6000)),
    'store full': async () => during(await store.faults.full(), 500),
    'repeated events': () => {
      for (const { last } of parties.map(({ hands }) => hands))
        last?.channel.guild.dispatch('INTERACTION_CREATE', last.payload);
    },
    'late events': () => {
      for (const { hands } of some(parties)) hands.nextAgeMs = 20_000;
    },
    'gateway dropped': () => discord.gateway.drop(4000),
    'gateway silent': () => during(discord.gateway.silence(), mostlyShort(2000, LONG_MS)),
    ban: () => {
      const ms = mostlyShort(2000, LONG_MS);
      return during(discord.ban({ retryAfter: chooseFrom([null, ms / 1000], random) }), ms);
    },
    'forum deleted': () => {
      world.forum.delete();
      world.forum = world.forum.guild.forum();
      for (const party of world.livingIn('forumPost')) party.moveOut();
    },
    'threads archived': () => {
      for (const thread of threads()) thread.archive();
    },
    'let into private threads': () => {
      for (const { home } of some(world.livingIn('privateThread'))) home.mentionBot();
    },
    ...beside('Discord errors', () => [
      discord.fail(/callback|messages/, { status: 500, times: 20 }),
      discord.fail(CALLBACKS, { status: 404, code: 10062, times: 10 }),
      discord.fail(/callback|messages/, { status: 429, times: 5 }),
      discord.fail(POSTS, { status: 429, times: 5, retryAfter: LONG_MS / 1000 }),
    ]),
    ...beside('502s after the effect', () =>
      [CALLBACKS, FOLLOW_UPS, MESSAGE_POSTS, EDITS, NEW_THREADS].map((route) =>
        discord.fail(route, { status: 502, times: route === CALLBACKS ? 40 : 10, lands: true }),
      ),
    ),
    ...beside('nonces forgotten', () => {
      const timer = setInterval(() => discord.forgetNonces(), 100);
      const mend = discord.fail(MESSAGE_POSTS, { status: 502, times: 10, lands: true });
      return [mend, () => clearInterval(timer)];
    }),
    ...beside('replies out of order', () =>
      [CALLBACKS, FOLLOW_UPS, MESSAGE_POSTS, EDITS].flatMap((route) =>
        [1500, 400].map((ms) => discord.slow(route, ms, { times: 15 })),
      ),
    ),
    ...beside(
      'latency',
      () => {
        discord.latency = [100, 400];
        return [() => (discord.latency = undefined)];
      },
      LONG_MS / 2,
    ),
    ...beside('threads made late', () => [discord.slow(NEW_THREADS, 7000, { times: 5 })]),
    ...beside('posts unanswered', () => [discord.hold(POSTS)]),
    ...beside('timed out', () =>
      [...new Set([chooseFrom(guilds, random), ...some(guilds)])].map((one) => one.timeOutBot()),
    ),
    ...beside('permissions taken', () =>
      some(parties)
        .filter(({ channel }) => channel.guild.hasApp)
        .map(({ channel }) => takePermissions(channel)),
    ),
    ...beside('threads locked', () => some(threads()).map((thread) => thread.lock())),
  };
  return { faults, mendAll: () => [...lasting.keys()].forEach(end) };
}
