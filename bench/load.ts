import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { createApp } from '../src/app/app.js';
import { definitionsOf } from '../src/discord/connect/definitions.js';
import { range } from '../src/games/grid.js';
import { sampleStars } from '../tests/support/fixtures.js';
import { LoopbackDiscord } from '../tests/support/loopback/discord.js';
import type { Person } from '../tests/support/loopback/person.js';
import type { STORES } from '../tests/support/stores.js';
import { ask, startProcess, storesNamed, timed } from './harness.js';
import { median } from './statistics.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    channels: { type: 'string', default: '500' },
    /** How many commands are under way at a time. One in every channel, if this is left out. */
    'at-once': { type: 'string' },
    rounds: { type: 'string', default: '9' },
    minutes: { type: 'string', default: '10' },
    store: { type: 'string', multiple: true, default: ['SQLite'] },
    /** Another build's main.js, to measure against in place of the bare bot. */
    beside: { type: 'string', default: fileURLToPath(new URL('bare-bot.js', import.meta.url)) },
  },
});
const CHANNELS = Number(values.channels);
const AT_ONCE = Math.min(CHANNELS, Number(values['at-once'] ?? CHANNELS));
const [CHANNELS_A_SERVER, SPRINT_MS] = [50, 2000];
const [FEW_CHANNELS, MANY_CHANNELS] = [50, 5000];
const [SOAK_CHANNELS, SOAK_MOVES_A_SECOND] = [10_000, 100];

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

type Store = (typeof STORES)[number];
type Server = Awaited<ReturnType<typeof open>>;
type Cost = Awaited<ReturnType<typeof costOf>>;

async function open({ start }: Store, channels: number, script?: string) {
  const [store, discord] = [await start(), await LoopbackDiscord.start()];
  discord.rest.commands.set('global', [...definitionsOf(createApp().commands)]);
  const guilds = range(Math.ceil(channels / CHANNELS_A_SERVER)).map(() => discord.guild());
  const tables = range(channels).map((index) =>
    table(guilds[index % guilds.length]!.channel().admin()),
  );
  const bot = await startProcess(discord, store.directUrl ?? store.url, script);
  const close = async () => {
    await bot.kill('SIGTERM');
    await discord.close();
    await store.close();
  };
  return { discord, tables, bot, close };
}

/** `play` gives the number of picks that it made. Processor times are in microseconds a pick. */
async function costOf({ bot, discord }: Server, play: () => Promise<number>) {
  const reading = () => {
    const { user, system } = process.cpuUsage();
    return { at: performance.now(), bot: bot.microseconds(), loopback: user + system };
  };
  const [from, picks, to] = [reading(), await play(), reading()];
  discord.requests.length = 0;
  const perPick = (field) => (to[field] - from[field]) / picks;
  return { rate: 1000 / perPick('at'), bot: perPick('bot'), loopback: perPick('loopback') };
}

/** As soon as a command is answered, the channel that has waited longest sends its next. */
async function sprint({ tables }: Server) {
  const end = performance.now() + SPRINT_MS;
  let picks = 0;
  await Promise.all(
    range(AT_ONCE).map(async () => {
      while (performance.now() < end) {
        const next = tables.shift()!;
        if (await next()) picks++;
        tables.push(next);
      }
    }),
  );
  return picks;
}

/** One command from each of `turns`, with `FEW_CHANNELS` of them under way at a time. */
async function inTurn(turns: Server['tables']) {
  let picks = 0;
  for (let from = 0; from < turns.length; from += FEW_CHANNELS) {
    const batch = turns.slice(from, from + FEW_CHANNELS);
    picks += (await Promise.all(batch.map((next) => next()))).filter(Boolean).length;
  }
  return picks;
}

/** Warms the bot up, and leaves the channels evenly spread over the game's moves. */
async function spreadOut({ tables }: Server) {
  for (const step of range(SCRIPT.length))
    await inTurn(tables.filter((_, index) => index % SCRIPT.length > step));
}

/** The two bots take turns, since a shared machine's speed drifts by more than the gap in question. */
async function besideBareBot(store: Store) {
  const servers = [await open(store, CHANNELS), await open(store, CHANNELS, values.beside)];
  for (const server of servers) await spreadOut(server).then(() => sprint(server));
  const rounds: Cost[][] = [];
  for (const _ of range(Number(values.rounds))) {
    const round: Cost[] = [];
    for (const server of servers) round.push(await costOf(server, () => sprint(server)));
    rounds.push(round);
  }
  const peaks = servers.map(({ bot }) => bot.megabytes('VmHWM'));
  for (const server of servers) await server.close();

  const row = (pairs: number[][]) => {
    const ratios = pairs.map(([ours, theirs]) => ours! / theirs!);
    const [ours, theirs] = [0, 1].map((index) => median(pairs.map((pair) => pair[index]!)));
    return {
      'this bot': Math.round(ours!),
      [basename(values.beside)]: Math.round(theirs!),
      ratio: median(ratios).toFixed(2),
      range: `${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}`,
    };
  };
  const of = (field: keyof Cost) => row(rounds.map((round) => round.map((cost) => cost[field])));
  console.log(
    `${store.name}, ${CHANNELS} channels, ${AT_ONCE} at once, medians of ${rounds.length} rounds:`,
  );
  console.table({
    'picks a second': of('rate'),
    "bot's CPU µs a pick": of('bot'),
    "loopback's CPU µs a pick": of('loopback'),
    'peak MB': row([peaks]),
  });
}

/** Both play whole games, with as many commands under way, so only the number of live games differs. */
async function fewAndMany(store: Store) {
  const [few, many] = [await open(store, FEW_CHANNELS), await open(store, MANY_CHANNELS)];
  const wholeGame = SCRIPT.flatMap(() => few.tables);
  for (const server of [few, many])
    for (const _ of range(5))
      await inTurn(SCRIPT.flatMap(() => server.tables.slice(0, FEW_CHANNELS)));
  const totals = [few, many].map(() => ({ picks: 0, seconds: 0, microseconds: 0 }));
  for (const _ of SCRIPT) {
    for (const [index, server] of [few, many].entries()) {
      const [total, before] = [totals[index]!, server.bot.microseconds()];
      const turns = server === few ? wholeGame : many.tables;
      total.seconds += (await timed(async () => (total.picks += await inTurn(turns)))) / 1000;
      total.microseconds += server.bot.microseconds() - before;
      server.discord.requests.length = 0;
    }
  }
  console.log(`${store.name}, over whole games:`);
  console.table(
    [few, many].map(({ tables, bot }, index) => {
      const { picks, seconds, microseconds } = totals[index]!;
      return {
        'live channels': tables.length,
        'picks a second': Math.round(picks / seconds),
        "bot's CPU µs a pick": Math.round(microseconds / picks),
        'peak MB': Math.round(bot.megabytes('VmHWM')),
      };
    }),
  );
  for (const server of [few, many]) await server.close();
}

async function soak(store: Store) {
  const { tables, bot, close } = await open(store, SOAK_CHANNELS);
  await inTurn(tables);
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
    `MB after each minute on ${store.name} with ${SOAK_CHANNELS} live games, ${turn} moves in all: ${memory.join(' ')}`,
  );
  await close();
}

const PARTS = { speed: besideBareBot, scale: fewAndMany, soak };
for (const part of positionals.length > 0 ? positionals : ['speed']) {
  if (!(part in PARTS)) throw new Error(`${part} is not one of ${Object.keys(PARTS).join(', ')}`);
  const stores = storesNamed(values.store);
  if (stores.length === 0) throw new Error(`No installed store is called ${values.store.join()}`);
  for (const store of stores) await PARTS[part](store);
}
