import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../../src/games/grid.js';
import { seededRandom } from '../../../src/games/random.js';
import { openStorage } from '../../../src/store/open.js';
import type { LoopbackDiscord } from '../loopback/discord.js';
import type { TestStore } from '../stores.js';
import { Audit } from './audit.js';
import { faultsOf } from './faults.js';
import { Player } from './player.js';

interface Setting {
  discord: LoopbackDiscord;
  store: TestStore;
  boot: () => Promise<{ kill: (signal: NodeJS.Signals) => Promise<unknown> }>;
  channels: number;
  /** Play goes on until this many moves have been shown and every fault has come at least once. */
  moves: number;
  seed: number;
  onFault?: (name: string, moves: number) => void;
}

const BETWEEN_FAULTS_MS = 1500;
const LOOK_EVERY_MS = 250;
const MESSAGES_KEPT = 20;
/** A bot that shows no move through this many faults has stopped for good. */
const MAX_FAULTS_WITHOUT_A_MOVE = 20;

/** Random play under random faults. The run is sound if `failures` is all zeros. */
export async function runChaos({ discord, store, boot, channels, moves, seed, onFault }: Setting) {
  discord.enforceLimits();
  discord.gateway.heartbeatInterval = 3000;
  const random = seededRandom(seed);
  const guild = discord.guild();
  const players = range(channels).map(
    (index) => new Player(guild.channel(), seededRandom(seed * 1000 + index), index % 3 === 0),
  );
  const tenth = (digit: number) => players.filter((_, index) => index % 10 === digit);
  const [inThreads, inPrivateThreads, inForum] = [[...tenth(0), ...tenth(1)], tenth(2), tenth(3)];
  for (const one of inThreads) one.moveTo(one.channel.thread());
  for (const one of inPrivateThreads) one.moveTo(one.channel.thread({ isPrivate: true }));
  const withoutBot = discord.guild([], undefined, { hasBot: false });
  for (const one of tenth(4).slice(0, 4)) one.moveTo(withoutBot.channel());

  let bot = await boot();
  const killAndBoot = async () => (bot = await bot.kill('SIGKILL').then(boot));
  const world = {
    guild,
    store,
    players,
    inThreads,
    inPrivateThreads,
    inForum,
    random,
    killAndBoot,
  };
  const { faults, mended } = faultsOf(world);
  const storage = await openStorage(store.directUrl ?? store.url, 'bot');
  const audit = new Audit(storage);
  const used = new Set(players.map(({ channel }) => channel));
  const readChannels = (keep: number) => {
    for (const { channel } of players) used.add(channel);
    for (const channel of used) audit.read(channel, keep);
    discord.forgetOlderThan(60_000);
  };

  let [isPlaying, isWatching] = [true, true];
  const playing = players.map(async (player) => {
    while (isPlaying) {
      const result = await player.act();
      const longest =
        result === 'unanswered' ? 5000 : player.dozes && result === 'accepted' ? 200_000 : 400;
      const end = Date.now() + Math.random() * longest;
      while (isPlaying && Date.now() < end) await sleep(Math.min(500, end - Date.now()));
    }
  });
  const watching = (async () => {
    while (isWatching) await sleep(LOOK_EVERY_MS).then(() => audit.lookForLapses());
  })();

  const deck: string[] = [];
  let [dealt, fruitless] = [0, 0];
  while (dealt < Object.keys(faults).length || audit.moves < moves) {
    if (deck.length === 0) deck.push(...Object.keys(faults));
    await sleep(BETWEEN_FAULTS_MS);
    const before = audit.moves;
    readChannels(MESSAGES_KEPT);
    fruitless = audit.moves > before ? 0 : fruitless + 1;
    if (discord.hasBannedBot || fruitless >= MAX_FAULTS_WITHOUT_A_MOVE) break;
    const [name] = deck.splice(Math.floor(random() * deck.length), 1);
    onFault?.(name!, audit.moves);
    await faults[name!]!();
    dealt++;
  }
  await mended();
  isPlaying = false;
  await Promise.all(playing);

  const movesOn = async (player: Player) => {
    for (const end = Date.now() + 60_000; Date.now() < end; await sleep(500))
      if ((await player.act()) === 'accepted') return true;
    return false;
  };
  const stuck = (await Promise.all(players.map(movesOn))).filter((moved) => !moved).length;
  await bot.kill('SIGTERM');
  isWatching = false;
  await watching;
  readChannels(0);
  const { lost, appliedTwice, unseen, ...totals } = await audit.report();
  await storage.close();
  return {
    ...totals,
    faults: dealt,
    invalidRequests: discord.invalidRequests,
    failures: { lost, appliedTwice, unseen, stuck, banned: Number(discord.hasBannedBot) },
  };
}
