import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { range } from '../src/games/grid.js';
import { LoopbackDiscord } from '../tests/support/loopback/discord.js';
import type { Person } from '../tests/support/loopback/person.js';
import { firstStar, isOver, longestNumber } from '../tests/support/play.js';
import { ask, startProcess, temporaryFolder } from './harness.js';

const { values } = parseArgs({
  options: {
    /** Another release's checkout, installed and built. */
    beside: { type: 'string' },
    duels: { type: 'string', default: '180' },
    /** How many of the duels are under way at a time. */
    'at-once': { type: 'string', default: '10' },
    runs: { type: 'string', default: '1' },
  },
});
const DUELS_A_SERVER = 45;
const PATIENCE_MS = 120_000;
const TRY_AGAIN_MS = 10_000;

const boardOf = ({ channel }: Person) => channel.messages.findLast(({ rows }) => rows)!;

async function waitFor(what: string, isDone: () => unknown) {
  for (const start = Date.now(); !isDone(); await sleep(20))
    if (Date.now() - start > PATIENCE_MS) throw new Error(`Gave up waiting for ${what}`);
}

async function playExpert(person: Person) {
  await ask(person, '/start stars', { sith: person, level: 'expert' });
  for (;;) {
    await waitFor("the computer's move", () => !boardOf(person).text.includes('The computer is'));
    if (isOver(boardOf(person))) return;
    const { y, x } = firstStar(boardOf(person));
    await ask(person, `/pick ${y} ${x}`);
  }
}

async function review(person: Person) {
  const { messages } = person.send(person.command('/review'));
  await waitFor("the review's chart", () =>
    messages.some(({ files }) => files.some(({ name }) => name.startsWith('review'))),
  );
}

async function openPuzzle(person: Person) {
  const { rows, text } = await ask(person, '/puzzle');
  if (!rows) throw new Error(`The puzzle showed no board: ${text}`);
}

/** Taps a pick as soon as each board is seen, and another if a busy machine lets the tap expire. */
async function playDuel(person: Person, boards: { drawn: number; all: number }) {
  const seen = () => String(boardOf(person)?.rows);
  const duel = { mode: 'duel', board: 'random', sith: person, jedi: person };
  for (let board; !board || !isOver(board); board = boardOf(person)) {
    const before = seen();
    let [tries, triedAt] = [0, -Infinity];
    let tap: ReturnType<Person['click']> | undefined;
    await waitFor('the next board', () => {
      if (seen() !== before) return true;
      const question = tap?.messages.find((one) => one.control('Pick anyway'));
      if (question) tap = person.click('Pick anyway', [], question);
      if (Date.now() - triedAt < TRY_AGAIN_MS) return false;
      triedAt = Date.now();
      // e9b5cda has a menu, where this release has numbers.
      const options = board?.control('Choose a pick')?.options;
      if (options)
        tap = person.click('Choose a pick', [options[tries++ % options.length].value], board);
      else if (board) tap = person.click(longestNumber(board), [], board);
      else person.send(person.command('/start stars', duel));
      return false;
    });
    boards.all++;
    if (boardOf(person).picture) boards.drawn++;
  }
}

/** The peak so far, after each part. */
async function measure(script?: string) {
  const discord = await LoopbackDiscord.start();
  const duels = Number(values.duels);
  const guilds = range(Math.ceil(duels / DUELS_A_SERVER)).map(() => discord.guild());
  const people = range(duels).map((index) => guilds[index % guilds.length]!.channel().admin());
  const first = guilds[0]!.channel().admin();
  const store = `sqlite://${join(temporaryFolder(), 'store.sqlite')}`;
  const bot = await startProcess(discord, store, script);
  const boards = { drawn: 0, all: 0 };
  const parts = {
    Started: async () => {
      for (const admin of people.slice(0, guilds.length))
        await ask(admin, '/settings', { style: 'picture' });
    },
    'An expert game': () => playExpert(first),
    'Its review': () => review(first),
    'The puzzle': () => openPuzzle(first),
    [`${duels} picture duels`]: async () => {
      const waiting = people.values();
      await Promise.all(
        range(Number(values['at-once'])).map(async () => {
          for (const person of waiting) await playDuel(person, boards);
        }),
      );
    },
  };
  const peaks: Record<string, number> = {};
  for (const [name, part] of Object.entries(parts)) {
    await part();
    peaks[name] = Math.round(bot.megabytes('VmHWM'));
  }
  peaks['Processor s'] = Math.round(bot.microseconds() / 1e5) / 10;
  await bot.kill('SIGTERM');
  await discord.close();
  return { ...peaks, 'Boards drawn': `${boards.drawn} of ${boards.all}` };
}

const rows: Record<string, object> = {};
for (const run of range(Number(values.runs))) {
  rows[`This one, run ${run + 1}`] = await measure();
  if (values.beside)
    rows[`Beside it, run ${run + 1}`] = await measure(resolve(values.beside, 'dist/src/main.js'));
}
console.log('Peak resident memory so far, in MB of 1,024 KB');
console.table(rows);
