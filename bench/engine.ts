import { parseArgs } from 'node:util';
import { analyse } from '../src/engine/analyse.js';
import { playAtLevel } from '../src/engine/levels.js';
import { movesOf, problemOf } from '../src/engine/problem.js';
import { range } from '../src/games/grid.js';
import { seededRandom } from '../src/games/random.js';
import {
  afterMoves,
  CLASSIC_SETUP,
  newStarsState,
  type StarsState,
} from '../src/games/stars/game.js';
import { type Level, LEVELS } from '../src/games/levels.js';
import { greedy, type Strategy, uniformRows } from './greedy.js';
import { meanText, median, shareText } from './statistics.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    boards: { type: 'string', default: '200' },
    ms: { type: 'string', default: '50' },
    'first-seed': { type: 'string', default: '0' },
    stars: { type: 'string', default: '24,28' },
  },
});
const seeds = range(Number(values.boards)).map((index) => Number(values['first-seed']) + index);
const openingOf = (seed: number) =>
  newStarsState({ ...CLASSIC_SETUP, rows: uniformRows(seededRandom(seed), 'ABCD') });

const atLevel =
  (level: Level) =>
  (seed: number): Strategy =>
  (game) =>
    movesOf(
      playAtLevel(problemOf(game), level, Number(values.ms), seed * 100 + game.board.starCount),
    );
const plainGreedy = (seed: number) => greedy(seededRandom(seed + 1e6));

function playUntil(start: StarsState, starsLeft: number, sith: Strategy, jedi: Strategy) {
  let game = start;
  while (game.board.starCount > starsLeft)
    game = afterMoves(game, (game.team === 'sith' ? sith : jedi)(game));
  return game;
}

/** Each board is played from both sides, since one classic game only shows who went first. */
function duel(name: string, one: (seed: number) => Strategy, other: (seed: number) => Strategy) {
  const margins = seeds.map((seed) => {
    const asSith = playUntil(openingOf(seed), 0, one(seed), other(seed)).scores;
    const asJedi = playUntil(openingOf(seed), 0, other(seed), one(seed)).scores;
    return (asSith.sith - asSith.jedi + asJedi.jedi - asJedi.sith) / 2;
  });
  const count = (sign: number) => margins.filter((margin) => Math.sign(margin) === sign).length;
  console.log(
    `${name}: ${shareText(count(1), seeds.length)} of pairs won, ${count(0)} drawn, ${count(-1)} lost; ${meanText(margins)} stars a game`,
  );
}

/** Endings with exactly that many stars, from games between `hard` players. */
function endings(stars: number) {
  const times: number[] = [];
  let proven = 0;
  for (let seed = seeds[0]!; times.length < seeds.length; seed++) {
    const game = playUntil(
      openingOf(seed),
      stars,
      atLevel('hard')(seed),
      atLevel('hard')(seed + 1),
    );
    if (game.board.starCount !== stars) continue;
    const start = performance.now();
    if (analyse(problemOf(game), 1000).exact) proven++;
    times.push(performance.now() - start);
  }

  console.log(
    `${stars} stars: ${shareText(proven, times.length)} proven in 1 s; median ${median(times).toFixed(0)} ms`,
  );
}

const PARTS = {
  greedy: () => duel(`expert at ${values.ms} ms against greedy`, atLevel('expert'), plainGreedy),
  endings: () => values.stars.split(',').map(Number).forEach(endings),
  levels: () =>
    LEVELS.slice(1).forEach((level, index) =>
      duel(`${level} against ${LEVELS[index]}`, atLevel(level), atLevel(LEVELS[index]!)),
    ),
};

console.log(`${seeds.length} random four-letter 8×8 boards, with 95% intervals`);
for (const part of positionals.length > 0 ? positionals : Object.keys(PARTS)) PARTS[part]();
