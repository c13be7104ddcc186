import { setTimeout as sleep } from 'node:timers/promises';
import { PermissionFlagsBits } from 'discord-api-types/v10';
import { chooseFrom, type Random } from '../../../src/games/random.js';
import type { Channel, Guild } from '../loopback/guild.js';
import type { TestStore } from '../stores.js';
import { CLOCK_SECONDS, type Player } from './player.js';

/** Long enough for any clock to run out meanwhile. */
const LONG_MS = (CLOCK_SECONDS + 2) * 1000;
const POSTS = /^POST \/channels\//;
const { SendMessages, SendMessagesInThreads, ViewChannel } = PermissionFlagsBits;

interface World {
  guild: Guild;
  store: TestStore;
  players: Player[];
  /** Some players in each kind of thread. */
  inThreads: Player[];
  inPrivateThreads: Player[];
  inForum: Player[];
  random: Random;
  killAndBoot(): Promise<unknown>;
}

/** Faults that stop all play are waited for. The others go on beside whatever comes next. */
export function faultsOf(world: World) {
  const { guild, store, players, random } = world;
  const { discord } = guild;
  const lasting = new Map<string, Promise<unknown>>();
  const some = <One>(all: One[]) => all.filter(() => random() < 0.3);

  async function during(mend: () => unknown, ms: number) {
    await sleep(ms);
    await mend();
  }
  const beside = (name: string, begin: () => (() => unknown)[]) => ({
    [name]: async () => {
      await lasting.get(name);
      const mends = begin();
      lasting.set(name, Promise.all(mends.map((mend) => during(mend, LONG_MS))));
    },
  });
  const takePermissions = (channel: Channel) => {
    const { botPermissions } = channel;
    channel.botPermissions &= ~chooseFrom(
      [ViewChannel, SendMessages | SendMessagesInThreads],
      random,
    );
    return () => (channel.botPermissions = botPermissions);
  };
  let forum = guild.forum();
  for (const player of world.inForum) player.moveTo(forum.thread());

  const faults: Record<string, () => unknown> = {
    kill: () => world.killAndBoot(),
    'store down': async () => during(await store.faults.down(), 500),
    'store frozen': async () =>
      during(await store.faults.frozen(), chooseFrom([1000, 6000], random)),
    'store full': async () => during(await store.faults.full(), 500),
    'repeated events': () => {
      for (const { lastEvent } of players)
        if (lastEvent) guild.dispatch('INTERACTION_CREATE', lastEvent);
    },
    'late events': () => {
      for (const player of some(players)) player.nextAgeMs = 20_000;
    },
    'Discord errors': () => {
      discord.fail(/callback|messages/, { status: 500, times: 20 });
      discord.fail(/callback|messages/, { status: 502, times: 10, lands: true });
      discord.fail(/callback/, { status: 404, code: 10062, times: 10 });
      discord.fail(/callback|messages/, { status: 429, times: 5 });
      discord.fail(POSTS, { status: 429, times: 5, retryAfter: LONG_MS / 1000 });
    },
    'gateway dropped': () => discord.gateway.drop(4000),
    'gateway silent': () => during(discord.gateway.silence(), chooseFrom([2000, LONG_MS], random)),
    ban: () => {
      const ms = chooseFrom([2000, LONG_MS], random);
      return during(discord.ban({ retryAfter: chooseFrom([null, ms / 1000], random) }), ms);
    },
    'forum deleted': () => {
      forum.delete();
      forum = guild.forum();
      for (const player of world.inForum) player.moveTo(forum.thread());
    },
    'threads archived': () => {
      for (const { channel } of world.inThreads) channel.archive();
    },
    'let into private threads': () => {
      for (const { channel } of some(world.inPrivateThreads)) channel.mentionBot();
    },
    ...beside('latency', () => {
      discord.latency = [100, 400];
      return [() => (discord.latency = undefined)];
    }),
    ...beside('posts unanswered', () => [discord.hold(POSTS)]),
    ...beside('timed out', () => [guild.timeOutBot()]),
    ...beside('permissions taken', () =>
      some(players).map(({ channel }) => takePermissions(channel)),
    ),
    ...beside('threads locked', () => some(world.inThreads).map(({ channel }) => channel.lock())),
  };
  return { faults, mended: () => Promise.all(lasting.values()) };
}
