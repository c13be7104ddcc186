import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { createApp } from '../src/app.js';
import { definitionsOf } from '../src/discord/definitions.js';
import { commandsOf } from '../src/runtime/router.js';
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
    rounds: { type: 'string', default: '9' },
    minutes: { type: 'string', default: '10' },
    store: { type: 'string', multiple: true, default: [] },
  },
});
const BARE_BOT = fileURLToPath(new URL('bare-bot.js', import.meta.url));
const [BUSY_CHANNELS, WARM_UP_MS, SPRINT_MS, SOAK_MOVES_A_SECOND] = [50, 3000, 2000, 100];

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
  discord.rest.commands.set('global', [...definitionsOf(commandsOf(createApp()))]);
  const guilds = range(Math.ceil(channels / 50)).map(() => discord.guild());
  const tables = range(channels).map((index) =>
    table(guilds[index % guilds.length]!.channel().admin()),
  );
  const bot = await startProcess(discord, url, script);
  return { discord, tables, bot, close: () => bot.kill('SIGTERM').then(() => discord.close()) };
}

/** Plays flat out in every channel for a while. Times are in microseconds a pick. */
async function sprint({ tables, bot }: Awaited<ReturnType<typeof open>>, ms: number) {
  let [picks, isOver] = [0, false];
  const reading = () => {
    const { user, system } = process.cpuUsage();
    return { at: performance.now(), bot: bot.microseconds(), loopback: user + system };
  };
  const from = reading();
  const playing = tables.map(async (next) => {
    while (!isOver) if (await next()) picks++;
  });
  await sleep(ms);
  isOver = true;
  await Promise.all(playing);
  const to = reading();
  const perPick = (field) => (to[field] - from[field]) / picks;
  return { rate: 1000 / perPick('at'), bot: perPick('bot'), loopback: perPick('loopback') };
}

/** The two bots take turns, since a shared machine's speed drifts by more than the gap in question. */
async function besideBareBot(name: string, url: string) {
  const [bare, real] = [await open('', BUSY_CHANNELS, BARE_BOT), await open(url, BUSY_CHANNELS)];
  for (const one of [bare, real]) await sprint(one, WARM_UP_MS);
  const rounds: Record<'bare' | 'real', Awaited<ReturnType<typeof sprint>>>[] = [];
  for (const _ of range(Number(values.rounds)))
    rounds.push({ bare: await sprint(bare, SPRINT_MS), real: await sprint(real, SPRINT_MS) });
  const [barePeak, peak] = [bare.bot.megabytes('VmHWM'), real.bot.megabytes('VmHWM')];
  for (const one of [bare, real]) await one.close();

  const both = (field) =>
    ['real', 'bare']
      .map((which) => median(rounds.map((round) => round[which][field])).toFixed(0))
      .join(' / ');
  const ratios = rounds.map((round) => round.real.rate / round.bare.rate);
  const [low, high] = [Math.min(...ratios), Math.max(...ratios)].map((one) => one.toFixed(2));
  return {
    store: name,
    'picks a second': both('rate'),
    ratio: `${median(ratios).toFixed(2)} (${low} to ${high})`,
    'peak MB': `${peak.toFixed(0)} / ${barePeak.toFixed(0)} (${(peak / barePeak).toFixed(2)})`,
    'µs in bot': both('bot'),
    'µs in loopback': both('loopback'),
  };
}

async function speed() {
  const rows: object[] = [];
  for (const { name, start } of storesNamed(values.store)) {
    const store = await start();
    rows.push(await besideBareBot(name, store.directUrl ?? store.url));
    await store.close();
  }
  console.log('Each pair is this bot / the bare bot, as medians over the rounds.');
  console.table(rows);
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
      const pause = sleep(100);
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
