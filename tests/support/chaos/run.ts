import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../../../src/games/random.js';
import { openStorage } from '../../../src/store/open.js';
import type { LoopbackDiscord } from '../loopback/discord.js';
import type { TestStore } from '../stores.js';
import { countDoubles } from './audit/doubles.js';
import { describe, type Finding, tally } from './audit/findings.js';
import { findingsAtRest } from './audit/rest.js';
import { auditStored } from './audit/stored-side.js';
import { Transcript } from './audit/transcript.js';
import { lapsesIn, movesByPeople, Watcher } from './audit/watcher.js';
import { faultsOf } from './faults.js';
import { CLOCK_SECONDS } from './people/sitting.js';
import { type BotProcess, Processes } from './processes.js';
import { scopeOf, Stored, type StoredTable } from './stored.js';
import { World } from './world.js';

interface Setting {
  discord: LoopbackDiscord;
  store: TestStore;
  boot: () => Promise<BotProcess>;
  /** How many games go on at once, besides an arena's. */
  channels: number;
  /** Play goes on until people have made this many moves and every fault has come at least once. */
  moves: number;
  seed: number;
  betweenFaultsMs: number;
  /** How long the bot gets to come to rest. */
  restMs?: number;
  /** Only the faults with matching names. */
  only?: RegExp;
  onFault?: (name: string, moves: number) => void;
}

const LOOK_EVERY_MS = 250;
/** A bot that finishes no game for this long has stopped for good. */
const FRUITLESS_MS = 90_000;
/** Play stops in the midst of these, so that the bot comes to rest with something owed. */
const LAST_FAULTS = ['502s after the effect', 'replies out of order', 'kill'];

function totalsOf(tables: StoredTable[]) {
  const sum = (count: (table: StoredTable) => number) =>
    tables.reduce((total, table) => total + count(table), 0);
  return {
    games: tables.length,
    moves: sum(movesByPeople),
    computerMoves: sum(({ log }) => log.filter(({ auto }) => auto === 'computer').length),
    lapses: sum((table) => lapsesIn(table).length),
    forfeits: sum(({ ending }) => Number(ending?.how === 'forfeited')),
    gamesWithTakeBacks: sum(({ position, log }) => Number(position > log.length)),
  };
}

/** Random play under random faults. The run is sound if `findings` is empty. */
export async function runChaos({ discord, store, only = /./, ...setting }: Setting) {
  discord.enforceLimits();
  discord.gateway.heartbeatInterval = 3000;
  const random = seededRandom(setting.seed);
  const world = new World(discord, setting.channels, setting.seed);
  const bot = new Processes(setting.boot);
  await bot.start();
  await world.chooseStyles();
  const { faults, mendAll } = faultsOf(world, store, bot, random);
  const names = Object.keys(faults).filter((name) => only.test(name));
  const storage = await openStorage(store.directUrl ?? store.url, 'bot');
  const stored = new Stored(storage);
  const [transcript, watcher] = [new Transcript(world.made), new Watcher(stored)];

  let isWatching = true;
  const watching = (async () => {
    for (; isWatching; await sleep(LOOK_EVERY_MS))
      await watcher.look(new Set([...world.made].map(scopeOf)));
  })();
  const playing = world.play();

  let dealt = 0;
  async function deal(name: string) {
    await sleep(setting.betweenFaultsMs);
    transcript.shorten();
    discord.forgetOlderThan(30_000);
    setting.onFault?.(name, watcher.moves);
    await faults[name]!();
    dealt++;
  }
  const deck: string[] = [];
  let progress = { moves: 0, at: Date.now() };
  while (dealt < names.length || watcher.moves < setting.moves) {
    if (watcher.moves > progress.moves) progress = { moves: watcher.moves, at: Date.now() };
    if (discord.hasBannedBot || Date.now() > progress.at + FRUITLESS_MS) break;
    if (deck.length === 0) deck.push(...names);
    await deal(deck.splice(Math.floor(random() * deck.length), 1)[0]!);
  }
  const last = LAST_FAULTS.filter((name) => names.includes(name));
  for (const name of last.slice(0, -1)) await deal(name);
  await sleep(setting.betweenFaultsMs);
  world.mood.phase = 'rest';
  await faults[last.at(-1)!]?.();
  mendAll();

  await Promise.all([playing, sleep(CLOCK_SECONDS * 1000)]);
  const findings: Finding[] = await findingsAtRest(
    stored,
    transcript,
    world.hands(-3),
    setting.restMs,
  );
  // Quoted now, since what follows changes the channels.
  const described = describe(findings);
  world.mood.phase = 'end';
  const moved = await Promise.all(world.parties.map((party) => party.canMove()));
  await bot.stop('SIGTERM');
  isWatching = false;
  await watching;
  const snapshot = await stored.everything();
  await storage.close();

  const later = auditStored(snapshot, transcript, world.ledger, watcher.lapsedAt);
  for (const { channel } of world.parties.filter((_, index) => !moved[index])) {
    const tableId = snapshot.current.get(channel.id);
    later.push({ check: 'stuck', channel, tableId, detail: 'no move could be made' });
  }
  if (discord.hasBannedBot) later.push({ check: 'banned', detail: 'too many invalid requests' });
  return {
    ...totalsOf([...snapshot.tables.values()]),
    threads: transcript.botsThreads.length,
    faults: dealt + last.slice(-1).length,
    invalidRequests: discord.invalidRequests,
    deeds: world.ledger.deeds,
    doubledPosts: countDoubles(transcript, world.ledger),
    failures: tally([...findings, ...later]),
    findings: [...described, ...describe(later)],
  };
}
