import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { range } from '../src/games/grid.js';
import { seededRandom } from '../src/games/random.js';
import { LoopbackDiscord } from '../tests/support/loopback/discord.js';
import type { LoopbackMessage } from '../tests/support/loopback/messages.js';
import { outcomeWithin, type Person } from '../tests/support/loopback/person.js';
import type { Exchange } from '../tests/support/loopback/rest.js';
import { firstStar } from '../tests/support/play.js';
import { STORES } from '../tests/support/stores.js';
import { ask, startProcess } from './harness.js';

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '2000' },
    seconds: { type: 'string', default: '90' },
  },
});
const [GAMES, PHASE_MS] = [Number(values.games), Number(values.seconds) * 1000];
const [CLOCK_SECONDS, LONGEST_THOUGHT_MS, PICKS_A_ROUND] = [60, 50_000, 3];
const PICKS = 'Choose a pick';
const [ANSWER_PATIENCE_MS, COMPUTER_PATIENCE_MS] = [10_000, 60_000];

/** Milliseconds from each tap. Infinity is a wait that was given up. */
const newPhase = (name: string) => ({ name, answer: [] as number[], computer: [] as number[] });
const phases = [newPhase('steady'), newPhase('bot away'), newPhase('after the restart')] as const;
let phase: (typeof phases)[number] | undefined;

const newestBoard = ({ channel }: Person) =>
  channel.history.findLast((one) => !one.isPrivate && one.rows)!;
const isThinking = (board: LoopbackMessage) => board.text.includes('The computer is');
const gameOptions = (person: Person) => ({ sith: person, computer: 'jedi', clock: CLOCK_SECONDS });

async function timeAnswer(exchange: Exchange) {
  const times = phase?.answer;
  const answer = await outcomeWithin(exchange, ANSWER_PATIENCE_MS);
  times?.push(answer ? Date.now() - exchange.sentAt : Infinity);
  return answer;
}

/** When the first board after the computer's round was shown. */
async function computerMovedAt({ channel }: Person, waiting: LoopbackMessage, since: number) {
  for (const end = Date.now() + COMPUTER_PATIENCE_MS; Date.now() < end; await sleep(500)) {
    const board = channel.messages.find(
      (one) => one !== waiting && one.shownAt >= since && /🤖.* took/u.test(one.firstText),
    );
    if (board) return board.shownAt;
  }
  return Infinity;
}

/** One choice from the board's pick menu. */
async function takeTurn(person: Person) {
  const board = newestBoard(person);
  const menu = board.control(PICKS);
  const choice = [menu?.options.at(-1).value];
  // A menu that still shows an unanswered choice cannot send it again, so the player asks anew.
  if (!menu || !board.wouldSend(person.id, menu, choice)) {
    const command = board.text.includes('Game Over')
      ? person.command('/start stars', gameOptions(person))
      : person.command('/board');
    return timeAnswer(person.send(command));
  }
  const [times, tap] = [phase?.computer, person.click(PICKS, choice, board)];
  const answer = await timeAnswer(tap);
  if (answer && isThinking(answer))
    times?.push((await computerMovedAt(person, answer, tap.sentAt)) - tap.sentAt);
}

function summary(times: number[]) {
  const sorted = times.filter(Number.isFinite).sort((a, b) => a - b);
  const at = (share: number) => sorted[Math.ceil(share * sorted.length) - 1];
  const never = times.length - sorted.length;
  return { count: times.length, never, median: at(0.5), '99th': at(0.99), longest: at(1) };
}

const [discord, store] = [await LoopbackDiscord.start(), await STORES[0]!.start()];
const guilds = range(Math.ceil(GAMES / 50)).map(() => discord.guild());
const people = range(GAMES).map((index) => guilds[index % guilds.length]!.channel().admin());
let bot = await startProcess(discord, store.url);

// Games begin at each point of a round, so that the computer's turns are spread from the start.
await Promise.all(
  range(20).map(async (lane) => {
    for (let index = lane; index < GAMES; index += 20) {
      const person = people[index]!;
      let board = await ask(person, '/start stars', gameOptions(person));
      for (const _ of range(index % PICKS_A_ROUND))
        board = await ask(person, `/pick ${firstStar(board).y} ${firstStar(board).x}`);
    }
  }),
);
discord.latency = [100, 400];
discord.enforceLimits();

phase = phases[0];
// One game in ten is abandoned, and left to its clock.
const playing = people.slice(Math.floor(GAMES / 10)).map(async (person, index) => {
  const random = seededRandom(index + 1);
  // The first thought is one already under way.
  for (let share = 1 - Math.sqrt(random()); phase; share = random()) {
    const end = Date.now() + share * LONGEST_THOUGHT_MS;
    while (phase && Date.now() < end) await sleep(Math.min(2000, end - Date.now()));
    if (phase) await takeTurn(person);
  }
});
await sleep(PHASE_MS);
phase = phases[1];
// Taps that are still on their way at the stop belong to the restart.
await sleep(discord.latency[1]);
const stoppedAt = Date.now();
await bot.kill('SIGTERM');
bot = await startProcess(discord, store.url);
const awayMs = Date.now() - stoppedAt;
phase = phases[2];
await sleep(PHASE_MS);
phase = undefined;
await Promise.all(playing);

console.log(
  `${GAMES} games. Milliseconds from a tap, by when it was made; percentiles leave out "never".`,
);
console.table(
  phases.flatMap(({ name, answer, computer }) => [
    { when: name, until: 'its answer', ...summary(answer) },
    { when: name, until: "the computer's move", ...summary(computer) },
  ]),
);
console.log(
  `The restart took ${awayMs} ms. ${discord.count(/^POST \/channels/)} posts, ${discord.invalidRequests} invalid requests.`,
);
await bot.kill('SIGTERM');
await discord.close().then(() => store.close());
