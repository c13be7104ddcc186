import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { range } from '../src/games/grid.js';
import { seededRandom } from '../src/games/random.js';
import { unwrap } from '../src/games/result.js';
import { NEW_RING_STATE, playRoll } from '../src/games/ring/rules/game.js';
import { drawTrack } from '../src/games/ring/view/draw.js';
import { randomRows } from '../src/games/stars/rules/random-board.js';
import type { StarsTable } from '../src/games/stars/table.js';
import { drawBoard, type Scene } from '../src/games/stars/view/draw.js';
import { pictured } from '../src/games/stars/view/pictured.js';
import { isLive } from '../src/tables/state.js';
import { LoopbackDiscord } from '../tests/support/loopback/discord.js';
import type { LoopbackMessage } from '../tests/support/loopback/messages.js';
import { outcomeOf, type Person } from '../tests/support/loopback/person.js';
import { greedyDuel } from '../tests/support/pictures.js';
import { isOver, longestNumber } from '../tests/support/play.js';
import { ask, startProcess, temporaryFolder } from './harness.js';
import { median } from './statistics.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '500' },
    rounds: { type: 'string', default: '40' },
    style: { type: 'string', default: 'picture' },
  },
});
const GAMES_A_SERVER = 50;
const PATIENCE_MS = 20_000;

const sceneOf = (table: StarsTable) =>
  pictured(table, { unseen: [], takesMove: isLive(table), canPost: true }).grid.picture!
    .scene as Scene;
const spread = (numbers: number[], digits: number) =>
  `${median(numbers).toFixed(digits)} (${Math.max(...numbers).toFixed(digits)})`;

/** Every position of some games, after one game to warm up. The time is each game's mean. */
function costOf<One>(paint: (scene: One) => Uint8Array, [first, ...games]: One[][]) {
  first!.forEach(paint);
  const sizes: number[] = [];
  const times = games.map((scenes) => {
    const before = process.cpuUsage();
    for (const scene of scenes) sizes.push(paint(scene).length / 1000);
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000 / scenes.length;
  });
  return { pictures: sizes.length, 'CPU ms': spread(times, 2), KB: spread(sizes, 1) };
}

function draw() {
  const random = seededRandom(1);
  const duels = (count: number, changes = () => ({})) =>
    range(count + 1).map(() => greedyDuel(random, changes()).map(sceneOf));
  // Each quarter of the board gets letters of its own.
  const alphabet = () =>
    randomRows(random, 16, 16).map((row, y) =>
      row.replace(/./g, (letter, x) =>
        String.fromCharCode(65 + ((letter.charCodeAt(0) + 5 * (4 * (y >> 2) + (x >> 2))) % 26)),
      ),
    );
  const race = () => {
    const scenes: Parameters<typeof drawTrack>[0][] = [];
    for (let state = NEW_RING_STATE; !state.outcome;) {
      const roll = { by: state.toMove, die: 1 + Math.floor(6 * random()) };
      state = unwrap(playRoll(state, roll.die));
      scenes.push({ rows: state.board.rows, pawns: Object.values(state.players), roll });
    }
    return scenes;
  };
  console.log('One picture: median (most)');
  console.table({
    '8×8, numbered': costOf(drawBoard, duels(50)),
    '16×16, 26 letters': costOf(
      drawBoard,
      duels(3, () => ({ rows: alphabet() })),
    ),
    'Ring Race': costOf(drawTrack, range(21).map(race)),
  });
}

/** Each call starts a duel or taps its first pick, and says how the bot answered. */
function player(person: Person) {
  let board: LoopbackMessage | undefined;
  return () => {
    const menu = board && !isOver(board) && board.control('Choose a pick');
    // A number that ends the game may ask first, so that pick is typed.
    const number = board && !isOver(board) && !menu && longestNumber(board);
    const exchange = menu
      ? person.click('Choose a pick', [menu.options[0].value], board!)
      : number
        ? board!.control(number).emoji
          ? person.send(person.command(`/pick ${board!.numbered[number]!.replaceAll(',', ' ')}`))
          : person.click(number, [], board!)
        : person.send(
            person.command('/start stars', {
              mode: 'duel',
              board: 'random',
              sith: person,
              jedi: person,
            }),
          );
    let answerMs: number | undefined;
    return new Promise<{ answerMs: number; boardMs: number; hasPicture: boolean }>(
      (resolve, reject) => {
        const timer = setTimeout(() => reject(new Error('A move got no board')), PATIENCE_MS);
        exchange.onChange = () => {
          const boardMs = Date.now() - exchange.sentAt;
          answerMs ??= boardMs;
          const shown = outcomeOf(exchange);
          if (!shown || shown.isPrivate) return;
          clearTimeout(timer);
          exchange.onChange = undefined;
          board = shown;
          resolve({ answerMs, boardMs, hasPicture: shown.picture !== undefined });
        };
      },
    );
  };
}

/** In each round every game moves in the same instant. */
async function crowd() {
  const [games, rounds] = [Number(values.games), Number(values.rounds)];
  const discord = await LoopbackDiscord.start();
  const guilds = range(Math.ceil(games / GAMES_A_SERVER)).map(() => discord.guild());
  const people = range(games).map((index) => guilds[index % guilds.length]!.channel().admin());
  const bot = await startProcess(discord, `sqlite://${join(temporaryFolder(), 'store.sqlite')}`);
  for (const admin of people.slice(0, guilds.length))
    await ask(admin, '/settings', { style: values.style });

  const players = people.map(player);
  const answers: Awaited<ReturnType<(typeof players)[number]>>[] = [];
  const memory: string[] = [];
  const [before, own] = [bot.microseconds(), process.cpuUsage()];
  for (const round of range(rounds)) {
    answers.push(...(await Promise.all(players.map((move) => move()))));
    if ((round + 1) % Math.ceil(rounds / 10) === 0) memory.push(bot.megabytes('VmRSS').toFixed(0));
    discord.forgetOlderThan(PATIENCE_MS);
    await sleep(200);
  }
  const { user, system } = process.cpuUsage(own);
  console.log(`${games} games, ${rounds} rounds: median (most)`);
  console.table({
    'ms to the first answer': spread(
      answers.map(({ answerMs }) => answerMs),
      0,
    ),
    'ms to the board': spread(
      answers.map(({ boardMs }) => boardMs),
      0,
    ),
    'deferred first': answers.filter(({ answerMs, boardMs }) => answerMs < boardMs).length,
    'with a picture': `${answers.filter(({ hasPicture }) => hasPicture).length} of ${answers.length}`,
    "bot's CPU ms a move": ((bot.microseconds() - before) / 1000 / answers.length).toFixed(2),
    "loopback's CPU ms a move": ((user + system) / 1000 / answers.length).toFixed(2),
    'MB after each tenth': memory.join(' '),
  });
  await bot.kill('SIGTERM');
  await discord.close();
  if (discord.rest.violations.length > 0) throw new Error(discord.rest.violations.join('\n'));
}

function readme() {
  const scenes = greedyDuel(seededRandom(7)).map(sceneOf);
  const scene = scenes.find(({ taken, swap }) => taken.length > 16 && swap)!;
  writeFileSync(new URL('../docs/board.png', import.meta.url), drawBoard(scene));
}

const PARTS = { draw, crowd, readme };
for (const part of positionals.length > 0 ? positionals : ['draw', 'crowd']) {
  if (!(part in PARTS)) throw new Error(`${part} is not one of ${Object.keys(PARTS).join(', ')}`);
  await PARTS[part]();
}
