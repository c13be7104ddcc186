import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../src/games/grid.js';
import { chooseFrom, seededRandom } from '../../src/games/random.js';
import { collect } from '../../src/ports/storage.js';
import { createApp } from '../../src/app.js';
import { ARCHIVE_RECORD } from '../../src/features/history/archive.js';
import { openRecords, TABLE_RECORD } from '../../src/runtime/core-records.js';
import { replay } from '../../src/tables/replay.js';
import { openStorage } from '../../src/store/open.js';
import type { LoopbackDiscord } from './loopback/discord.js';
import { outcomeOf, Person } from './loopback/person.js';
import { firstStar } from './play.js';
import type { TestStore } from './stores.js';

interface Setting {
  discord: LoopbackDiscord;
  store: TestStore;
  boot: () => Promise<{ kill: (signal: NodeJS.Signals) => Promise<unknown> }>;
  channels: number;
  /** How many of the faults below to go through, in a seeded order. */
  faults: number;
  seed: number;
}

/**
 * Random play under random faults. Every move is sent by a person who exists for that move alone, so
 * the stored logs show exactly how often each was applied.
 */
export async function runChaos({ discord, store, boot, channels, faults, seed }: Setting) {
  const random = seededRandom(seed);
  const guild = discord.guild();
  const everyone = guild.roles.everyone;
  const hosts = range(channels).map(() => guild.channel().admin());
  const shown = new Map<string, string[]>();
  const recentEvents: object[] = [];
  let bot = await boot();
  let isPlaying = true;

  /** Undefined if no answer comes, as when the bot is dead. */
  function attempt(person: Person, line, options = {}) {
    const exchange = person.send(person.command(line, options));
    recentEvents[Math.floor(random() * 200)] = exchange.payload;
    return new Promise<ReturnType<typeof outcomeOf>>((resolve) => {
      const timer = setTimeout(() => resolve(undefined), 3000);
      exchange.onChange = () => {
        if (!outcomeOf(exchange)) return;
        clearTimeout(timer);
        resolve(outcomeOf(exchange));
      };
    });
  }

  /** Looks at the board and does what it calls for. Says whether that was accepted. */
  async function act(host: Person, choose: () => number) {
    const board = await attempt(host, '/board');
    if (!board || (board.isPrivate && !board.text.includes('no game'))) return false;
    if (board.firstText.includes('The computer is')) return false;
    const mover = host.channel.person('once');
    const [person, line, options] = !board.firstText.includes('Next:')
      ? chooseFrom(
          [
            [host, '/start ring', { a: everyone, b: everyone }],
            [host, '/start stars', { sith: everyone, jedi: everyone, board: 'AAB/CAB/CDD' }],
            [
              host,
              '/start stars',
              { sith: everyone, computer: 'jedi', board: 'AABC/DABC/DEEC', clock: 10 },
            ],
          ] as const,
          choose,
        )
      : ([
          mover,
          board.firstText.includes('Pawns')
            ? '/roll'
            : `/pick ${firstStar(board).y} ${firstStar(board).x}`,
          {},
        ] as const);
    return (await attempt(person, line, options))?.isPrivate === false;
  }

  async function during(fault: keyof TestStore['faults'], ms) {
    const mend = await store.faults[fault]();
    await sleep(ms);
    await mend();
  }
  const FAULTS: Record<string, () => Promise<unknown>> = {
    kill: async () => (bot = await bot.kill('SIGKILL').then(boot)),
    'store down': () => during('down', 500),
    'store frozen': () => during('frozen', chooseFrom([1000, 6000], random)),
    'store full': () => during('full', 500),
    'repeated events': async () =>
      recentEvents.forEach((event) => guild.dispatch('INTERACTION_CREATE', event)),
    'Discord errors': async () => {
      discord.fail(/callback|messages/, { status: 500, times: 20 });
      discord.fail(/callback|messages/, { status: 502, times: 10, lands: true });
      discord.fail(/callback/, { status: 404, code: 10062, times: 10 });
      discord.fail(/callback|messages/, { status: 429, times: 5 });
    },
    'gateway dropped': async () => discord.gateway.drop(4000),
  };

  const players = hosts.map(async (host, index) => {
    const choose = seededRandom(seed * 1000 + index);
    while (isPlaying) await sleep(choose() * 600).then(() => act(host, choose));
  });
  const deck: string[] = [];
  for (const _ of range(faults)) {
    if (deck.length === 0) deck.push(...Object.keys(FAULTS));
    await sleep(1200);
    await FAULTS[deck.splice(Math.floor(random() * deck.length), 1)[0]!]!();
  }
  isPlaying = false;
  await Promise.all(players);

  const movesOn = async (host: Person) => {
    for (const _ of range(30)) {
      if (await act(host, random)) return true;
      await sleep(1000);
    }
    return false;
  };
  const stuck = (await Promise.all(hosts.map(movesOn))).filter((moved) => !moved).length;
  await bot.kill('SIGTERM');

  for (const message of hosts.flatMap(({ channel }) => channel.history)) {
    const mover = /^<@(\d+)> \(.*(?:took|rolled)/m.exec(message.firstText)?.[1];
    if (mover) shown.set(mover, message.rows!);
  }
  const { applied, games } = await storedMoves(store);
  return {
    games,
    shown: shown.size,
    lost: [...shown].filter(([mover, rows]) => applied.get(mover)?.[0] !== rows.join()).length,
    appliedTwice: [...applied.values()].filter((boards) => boards.length > 1).length,
    stuck,
  };
}

/** For each person, the board after each move of theirs in any game, live or archived. */
async function storedMoves(store: TestStore) {
  const storage = await openStorage(store.url, 'bot');
  const records = openRecords(storage, createApp());
  const archived = await collect(records.of(ARCHIVE_RECORD).values(''));
  const all = [
    ...archived.map(({ table }) => table),
    ...(await collect(records.of(TABLE_RECORD).values(''))),
  ];
  const tables = new Map(all.map((table) => [table.id, table]));
  await storage.close();
  const applied = new Map<string, string[]>();
  for (const table of tables.values()) {
    for (const { entry, after } of replay<any, any, any>(table).steps) {
      if (entry.by)
        applied.set(entry.by, [...(applied.get(entry.by) ?? []), after.board.rows.join()]);
    }
  }
  return { applied, games: tables.size };
}
