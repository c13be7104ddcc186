import { parseArgs } from 'node:util';
import { movesOf, type Problem, problemOf } from '../src/games/stars/engine/problem.js';
import { range } from '../src/games/grid.js';
import { type Level, LEVELS } from '../src/games/levels.js';
import { seededRandom } from '../src/games/random.js';
import {
  afterMoves,
  CLASSIC_SETUP,
  newStarsState,
  type StarsState,
  winnerOf,
} from '../src/games/stars/rules/game.js';
import { randomRows } from '../src/games/stars/rules/random-board.js';
import { buildEngine, type Engine } from './engine-baseline.js';
import { greedy, type Strategy, uniformRows } from './greedy.js';
import { meanText, median, shareText } from './statistics.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    baseline: { type: 'string', default: 'ce2fcfd' },
    /** Multiplies each section's number of boards. */
    scale: { type: 'string', default: '1' },
    'first-seed': { type: 'string', default: '0' },
    stars: { type: 'string', default: '32' },
    /** In place of each section's own budget for a pick, in units of work or milliseconds. */
    ms: { type: 'string' },
  },
});
const msOr = (usual: number) => Number(values.ms ?? usual);
const seedsFor = (boards: number) =>
  range(Math.ceil(boards * Number(values.scale))).map(
    (index) => Number(values['first-seed']) + index,
  );

type Player = (seed: number) => Strategy;
type Opening = (seed: number) => StarsState;

const uniform: Opening = (seed) =>
  newStarsState({ ...CLASSIC_SETUP, rows: uniformRows(seededRandom(seed), 'ABCD') });
const tiled: Opening = (seed) =>
  newStarsState({ ...CLASSIC_SETUP, rows: randomRows(seededRandom(seed)) });
const duel: Opening = (seed) => newStarsState({ ...tiled(seed).setup, mode: 'duel' });

const plainGreedy: Player = (seed) => greedy(seededRandom(seed + 1e6));
const playerOf =
  (engine: Engine, level: Level, ms: number = msOr(50)): Player =>
  (seed) =>
  (game) => {
    // As in the bot, where a round is one job.
    if (game.slot === 0) engine.forgetSearches?.();
    return movesOf(
      engine.playAtLevel(problemOf(game), level, ms, seed * 100 + game.board.starCount),
    );
  };

function play(opening: Opening, seed: number, sith: Player, jedi: Player, starsLeft = 0) {
  const strategies = { sith: sith(seed), jedi: jedi(seed) };
  let game = opening(seed);
  while (!game.over && game.board.starCount > starsLeft)
    game = afterMoves(game, strategies[game.team](game));
  return game;
}

/** Each board is played from both sides, since one classic game only shows who went first. */
function classicPairs(name: string, opening: Opening, boards: number, one: Player, other: Player) {
  const margins = seedsFor(boards).map((seed) => {
    const asSith = play(opening, seed, one, other).scores;
    const asJedi = play(opening, seed, other, one).scores;
    return (asSith.sith - asSith.jedi + asJedi.jedi - asJedi.sith) / 2;
  });
  const count = (sign: number) => margins.filter((margin) => Math.sign(margin) === sign).length;
  console.log(
    `${name}: ${meanText(margins)} stars a game; of ${margins.length} pairs ${shareText(count(1), margins.length)} won, ${count(0)} drawn, ${count(-1)} lost`,
  );
}

const firstTeamsWins = (seeds: number[], sith: Player, jedi: Player) =>
  seeds.filter((seed) => winnerOf(play(duel, seed, sith, jedi)) === 'sith').length;

function duelPairs(name: string, boards: number, one: Player, other: Player) {
  const seeds = seedsFor(boards);
  const first = firstTeamsWins(seeds, one, other);
  const second = seeds.length - firstTeamsWins(seeds, other, one);
  console.log(
    `Duels, ${name}: ${shareText(first + second, 2 * seeds.length)} of ${2 * seeds.length} won; going first ${shareText(first, seeds.length)}, second ${shareText(second, seeds.length)}`,
  );
}

/** Endings with exactly that many stars, from games between the baseline's `hard` players. */
function endings(stars: number, baseline: Engine) {
  const hard = playerOf(baseline, 'hard', Infinity);
  const seeds = seedsFor(200);
  const problems: Problem[] = [];
  for (let seed = seeds[0]!; problems.length < seeds.length; seed++) {
    const game = play(uniform, seed, hard, hard, stars);
    if (game.board.starCount === stars) problems.push(problemOf(game));
  }
  for (const [name, one] of Object.entries({ 'this tree': engine, [values.baseline]: baseline })) {
    const tries = problems.map((problem) => {
      const start = performance.now();
      one.forgetSearches?.();
      return { exact: one.analyse(problem, msOr(1000)).exact, ms: performance.now() - start };
    });
    const proven = shareText(tries.filter(({ exact }) => exact).length, tries.length);
    console.log(
      `Endings of ${stars} stars, ${name}: ${proven} of ${tries.length} proven with ${msOr(1000)} a pick; median ${median(tries.map(({ ms }) => ms)).toFixed(0)} ms`,
    );
  }
}

const STEPS = LEVELS.slice(1).map((level, index) => [level, LEVELS[index]!] as const);
/** `expert` takes its time, so it gets fewer boards. */
const boardsFor = (level: Level, ofExpert: number) => (level === 'expert' ? ofExpert : 500);

const SECTIONS: Record<string, () => void | Promise<void>> = {
  async baseline() {
    const [now, then] = [engine, await buildEngine(values.baseline)].map((one) =>
      playerOf(one, 'expert', msOr(30)),
    ) as [Player, Player];
    const name = `Classic, against ${values.baseline} at ${msOr(30)} a pick`;
    classicPairs(`${name}, on four random letters`, uniform, 50, now, then);
    classicPairs(`${name}, on board:random`, tiled, 40, now, then);
    duelPairs(`against ${values.baseline} at ${msOr(30)} a pick`, 40, now, then);
  },
  async endings() {
    const baseline = await buildEngine(values.baseline);
    for (const stars of values.stars.split(',')) endings(Number(stars), baseline);
  },
  levels() {
    for (const [level, below] of STEPS) {
      const [one, other] = [playerOf(engine, level), playerOf(engine, below)];
      classicPairs(`Classic, ${level} against ${below}`, uniform, boardsFor(level, 25), one, other);
    }
  },
  'duel-greedy'() {
    const name = `expert at ${msOr(50)} a pick against greedy`;
    duelPairs(name, 150, playerOf(engine, 'expert'), plainGreedy);
  },
  'duel-levels'() {
    for (const [level, below] of STEPS) {
      const [one, other] = [playerOf(engine, level), playerOf(engine, below)];
      duelPairs(`${level} against ${below}`, boardsFor(level, 50), one, other);
    }
  },
  async 'duel-balance'() {
    // Two engines, so that neither side goes on from the other's search.
    const twin = await buildEngine();
    for (const level of LEVELS) {
      const seeds = seedsFor(level === 'expert' ? 120 : 1000);
      const wins = firstTeamsWins(seeds, playerOf(engine, level), playerOf(twin, level));
      console.log(
        `Duels, ${level} on both sides: the first team won ${shareText(wins, seeds.length)} of ${seeds.length}`,
      );
    }
  },
};

const names = positionals.length > 0 ? positionals : Object.keys(SECTIONS);
if (!names.every((name) => name in SECTIONS)) {
  console.error(`The sections are: ${Object.keys(SECTIONS).join(', ')}`);
  process.exit(1);
}
// An engine that thinks by the clock gets processor time, so that other programs take none of it.
performance.now = () => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
};
const engine = await buildEngine();
console.log(`Seeded 8×8 boards from seed ${values['first-seed']}, with 95% intervals`);
for (const name of names) await SECTIONS[name]!();
