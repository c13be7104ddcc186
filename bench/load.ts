import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { DEFINITIONS } from '../commands/index.js';
import { range } from '../src/games/grid.js';
import { LoopbackDiscord } from '../tests/support/loopback/discord.js';
import type { Person } from '../tests/support/loopback/person.js';
import { STORES } from '../tests/support/stores.js';
import { sampleStars } from '../tests/support/fixtures.js';
import { ask, startProcess, storesNamed, timed } from './harness.js';
import { median } from './statistics.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seconds: { type: 'string', default: '15' },
    minutes: { type: 'string', default: '10' },
    store: { type: 'string', multiple: true, default: [] },
  },
});
const BARE_BOT = fileURLToPath(new URL('bare-bot.js', import.meta.url));
const [BUSY_CHANNELS, WARM_UP_MS, SOAK_MOVES_A_SECOND] = [50, 3000, 100];

/** The sample game, over and over: starting, ending and archiving are part of the load. */
const SCRIPT: string[] = [
  '/start stars',
  ...sampleStars.picks.flatMap(({ move: { swap, y, x, dir } }) => [
    ...(swap ? [`/swap ${swap.join(' ')}`] : []),
    `/pick ${y} ${x} ${dir}`,
  ]),
];

function table(person: Person) {
  let step = 0;
  /** Says whether it was a pick. */
  return async () => {
    const line = SCRIPT[step++ % SCRIPT.length]!;
    const answer = await ask(
      person,
      line,
      line.startsWith('/start') ? { sith: person, jedi: person } : {},
    );
    if (answer.isPrivate) throw new Error(`${line} was refused: ${answer.text}`);
    return line.startsWith('/pick');
  };
}

async function open(url: string, channels: number, script?: string) {
  const discord = await LoopbackDiscord.start();
  discord.rest.commands.set('global', [...DEFINITIONS]);
  const guilds = range(Math.ceil(channels / 50)).map(() => discord.guild());
  const tables = range(channels).map((index) =>
    table(guilds[index % guilds.length]!.channel().admin()),
  );
  const bot = await startProcess(discord, url, script);
  return { discord, tables, bot, close: () => bot.kill('SIGTERM').then(() => discord.close()) };
}

async function throughput(url: string, script?: string) {
  const { tables, bot, close } = await open(url, BUSY_CHANNELS, script);
  const from = performance.now() + WARM_UP_MS;
  const to = from + Number(values.seconds) * 1000;
  let picks = 0;
  await Promise.all(
    tables.map(async (next) => {
      while (performance.now() < to) if ((await next()) && performance.now() > from) picks++;
    }),
  );
  const result = { rate: picks / Number(values.seconds), peak: bot.megabytes('VmHWM') };
  await close();
  return result;
}

async function speed() {
  const bare = await throughput('', BARE_BOT);
  const rows = [{ name: 'bare discord.js', ...bare }];
  for (const { name, start } of storesNamed(values.store)) {
    const store = await start();
    rows.push({ name, ...(await throughput(store.directUrl ?? store.url)) });
    await store.close();
  }
  console.table(
    rows.map(({ name, rate, peak }) => ({
      bot: name,
      'picks a second': `${rate.toFixed(0)} (${(rate / bare.rate).toFixed(2)}×)`,
      'peak MB': `${peak.toFixed(0)} (${(peak / bare.peak).toFixed(2)}×)`,
    })),
  );
}

async function withLiveGames(count: number) {
  const store = await STORES[0]!.start();
  const server = await open(store.url, count);
  for (const batch of range(count / 100))
    await Promise.all(server.tables.slice(batch * 100, batch * 100 + 100).map((next) => next()));
  return { ...server, close: () => server.close().then(() => store.close()) };
}

async function scale() {
  const servers = [await withLiveGames(1000), await withLiveGames(10_000)];
  const times = servers.map((): number[] => []);
  for (const turn of range(1000)) {
    for (const [index, { tables }] of servers.entries())
      times[index]!.push(await timed(tables[(turn * tables.length) / 1000]!));
  }
  console.log(
    `Median ms a move with 1,000 and 10,000 live games: ${times.map((all) => median(all).toFixed(2)).join(' and ')}`,
  );
  await servers[0]!.close();

  const { tables, bot, close } = servers[1]!;
  const memory: string[] = [];
  let turn = 0;
  for (const _ of range(Number(values.minutes))) {
    for (const end = performance.now() + 60_000; performance.now() < end;) {
      const pause = new Promise((resolve) => setTimeout(resolve, 100));
      await Promise.all([
        pause,
        ...range(SOAK_MOVES_A_SECOND / 10).map(() => tables[turn++ % tables.length]!()),
      ]);
    }
    memory.push(bot.megabytes('VmRSS').toFixed(0));
  }
  console.log(
    `MB after each minute with 10,000 live games, ${turn} moves in all: ${memory.join(' ')}`,
  );
  await close();
}

const PARTS = { speed, scale };
for (const part of positionals.length > 0 ? positionals : Object.keys(PARTS)) await PARTS[part]();
