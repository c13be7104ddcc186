import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../src/games/grid.js';
import { chooseFrom, type Random, seededRandom } from '../src/games/random.js';
import { randomRows } from '../src/games/stars/rules/random-board.js';
import { dayOf } from '../src/tasks/clock.js';
import { LoopbackDiscord } from '../tests/support/loopback/discord.js';
import { outcomeWithin, type Person } from '../tests/support/loopback/person.js';
import { isOver, longestNumber } from '../tests/support/play.js';
import { ask, startProcess, temporaryFolder, timed } from './harness.js';
import { spread } from './statistics.js';

// The parts of the puzzle benchmark that time a real process.

const [SOLVERS, DUELS, CROWD] = [20, 10, 1000];
/** By then a bot has made the day's puzzle unasked. */
const READY_MS = 30_000;
const [PATIENCE_MS, CROWD_MS] = [30_000, 15_000];

async function open(script: string | undefined, flags?: string[]) {
  const discord = await LoopbackDiscord.start();
  const guilds = range(20).map(() => discord.guild([]));
  const channels = guilds.map((guild) => guild.channel());
  const spare = range(20).map(() => guilds[0]!.channel());
  const store = `sqlite://${join(temporaryFolder(), 'store.sqlite')}`;
  const bot = await startProcess(discord, store, script, flags);
  let people = 0;
  return {
    bot,
    person: () => channels[people % channels.length]!.person(`solver${people++}`),
    host: () => spare.pop()!.admin(),
    async close() {
      await bot.kill('SIGTERM');
      await discord.close();
    },
  };
}
type Server = Awaited<ReturnType<typeof open>>;

async function waitFor<Value>(find: () => Value | undefined | false) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(5)) {
    const found = find();
    if (found) return found;
  }
  throw new Error('The bot stopped answering');
}

async function press(person: Person, label: string, message) {
  return (await outcomeWithin(person.click(label, [], message), PATIENCE_MS, person.channel))!;
}

/** From the command to the board with the computer's first round on it. */
async function computersRound(host: Person, level: string) {
  await ask(host, '/start stars', { computer: 'sith', jedi: host, level });
  await waitFor(() => host.channel.latest.control('1'));
}

/** With `expert` thinking all the time: two games take turns, so that neither's pause rests its thread. */
async function besideExpert(server: Server, work: () => Promise<void>) {
  let isDone = false;
  const games = [server.host(), server.host()].map(async (host) => {
    // oxlint-disable-next-line no-unmodified-loop-condition -- It is set below.
    while (!isDone) {
      await computersRound(host, 'expert');
      await ask(host, '/reset');
    }
  });
  await work();
  isDone = true;
  await Promise.all(games);
}

/** Presses buttons and keeps their times, by what each did. */
function stopwatch(random: Random) {
  const times: Record<string, number[]> = {};
  const time = async (send: () => Promise<any>, nameOf: (answer) => string) => {
    const began = performance.now();
    const answer = await send();
    (times[nameOf(answer)] ??= []).push(performance.now() - began);
    return answer;
  };
  const pressed = (person: Person, label: string, message) =>
    time(
      () => press(person, label, message),
      () => label.replace(/ \(\d+\)/, ''),
    );
  /** Half the picks are the longest and the rest are any, with no pause for thought. */
  const playTry = async (person: Person, board, kind: string) => {
    while (board.control('Other picks')) {
      const [shown, any] = [board, chooseFrom(Object.keys(board.numbered), random)];
      const isLast = shown.text.includes('pick 3 of 3');
      board = await time(
        () => press(person, random() < 0.5 ? longestNumber(shown) : any, shown),
        () => (isLast ? `${kind}: a pick and the defence` : `${kind}: another pick`),
      );
    }
    return board;
  };
  const print = (title: string) => {
    console.log(title);
    for (const [name, ms] of Object.entries(times)) console.log(`  ${name}: ${spread(ms)}`);
  };
  return { time, pressed, playTry, print };
}

/** A duel whose picks are the longest but for a few, and its review. */
async function reviewedDuel(host: Person, random: Random) {
  const board = randomRows(random).join('/');
  let shown = await ask(host, '/start stars', { mode: 'duel', board, sith: host, jedi: host });
  while (!isOver(shown)) {
    const any = chooseFrom(Object.keys(shown.numbered), random);
    shown = await press(host, random() < 0.7 ? longestNumber(shown) : any, shown);
    if (shown.control('Pick anyway')) shown = await press(host, 'Pick anyway', shown);
  }
  const { messages } = host.send(host.command('/review'));
  return { host, review: await waitFor(() => messages.find((one) => one.control('Share'))) };
}

export async function timeExercises(script?: string) {
  const server = await open(script);
  await ask(server.host(), '/settings', { style: 'picture' });
  const [random, reviews] = [seededRandom(1), [] as Awaited<ReturnType<typeof reviewedDuel>>[]];
  for (const _ of range(DUELS)) reviews.push(await reviewedDuel(server.host(), random));

  const round = async (title: string) => {
    const { time, pressed, playTry, print } = stopwatch(random);
    for (const person of range(SOLVERS).map(server.person)) {
      let board = await time(
        () => ask(person, '/puzzle'),
        () => '/puzzle',
      );
      for (let others = 0; others < 2;) {
        const result = await playTry(person, board, 'Puzzle');
        const label = result.control('Another') ? 'Another' : 'Try again';
        board = await pressed(person, label, result);
        others += Number(label === 'Another');
      }
    }
    for (const { host, review } of reviews)
      for (const label of review.labels.filter((one) => one.startsWith('Try it'))) {
        let result = await playTry(host, await pressed(host, label, review), 'Try it');
        for (let tries = 1; tries < 3 && result.control('Try again'); tries++)
          result = await playTry(host, await pressed(host, 'Try again', result), 'Try it');
      }
    print(title);
  };
  await round('With no games');
  await besideExpert(server, () => round('While expert thinks'));
  await server.close();
}

/** A thousand people open the puzzle, just before `hard` is to move in a game, and `expert` in the next. */
export async function timeCrowd(script?: string) {
  for (const [title, size, within, isReady] of [
    ['Nobody', 0, 0, true],
    ['A crowd within ten seconds', CROWD, 10_000, true],
    ['The same with no puzzle ready', CROWD, 10_000, false],
    ['A crowd in one instant', CROWD, 0, true],
  ] as const) {
    const file = join(temporaryFolder(), 'jobs.json');
    const probe = `${new URL('job-probe.js', import.meta.url).href}?to=${file}`;
    const server = await open(script, ['--import', probe]);
    await ask(server.host(), '/settings', { style: 'picture' });
    await computersRound(server.host(), 'expert');
    if (isReady) await ask(server.person(), '/puzzle');

    const [crowd, loopBefore] = [range(size).map(server.person), server.bot.loopMilliseconds()];
    const rounds = (async () => [
      await timed(() => computersRound(server.host(), 'hard')),
      await timed(() => computersRound(server.host(), 'expert')),
    ])();
    await sleep(300);
    const waits: number[] = [];
    await Promise.all(
      crowd.map(async (person, index) => {
        await sleep((within * index) / size);
        const began = performance.now();
        const answer = await outcomeWithin(person.send(person.command('/puzzle')), CROWD_MS);
        if (answer?.picture) waits.push(performance.now() - began);
      }),
    );
    const [hard, expert] = (await rounds).map(Math.round);
    const loop = (server.bot.loopMilliseconds() - loopBefore) / size;
    const peak = Math.round(server.bot.megabytes('VmHWM'));
    await server.close();
    console.log(
      `${title}: hard moved after ${hard} ms and expert after ${expert}; peak ${peak} MB`,
    );
    if (size === 0) continue;
    const { searches, drawings } = JSON.parse(readFileSync(file, 'utf8'));
    const count = searches[dayOf(Date.now())] ?? 0;
    console.log(`  Answered with the picture: ${spread(waits)}`);
    console.log(
      `  ${count} search, ${drawings} drawings, ${loop.toFixed(1)} ms of the event loop each`,
    );
    if (count !== 1 || waits.length < size) process.exitCode = 1;
  }
}

/** What working ahead costs a bot that nobody uses, and what its first solver waits for. */
export async function timeFirstSolver(script?: string) {
  const server = await open(script);
  const before = server.bot.megabytes('VmRSS');
  await sleep(READY_MS);
  const memory = [before, server.bot.megabytes('VmRSS')].map(Math.round);
  console.log(`Unused, at its start and after ${READY_MS / 1000} s: ${memory.join(' and ')} MB`);
  const [{ time, playTry, print }, person] = [stopwatch(seededRandom(1)), server.person()];
  const board = await time(
    () => ask(person, '/puzzle'),
    () => '/puzzle',
  );
  await playTry(person, board, 'Puzzle');
  print('Its first solver');
  await server.close();
}
