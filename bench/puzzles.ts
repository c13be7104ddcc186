import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { range } from '../src/games/grid.js';
import { chooseFrom, seededRandom } from '../src/games/random.js';
import { analyse } from '../src/games/stars/engine/analyse.js';
import { defend } from '../src/games/stars/engine/defence.js';
import { movesOf, type Play, problemOf } from '../src/games/stars/engine/problem.js';
import { afterPlays, Prover } from '../src/games/stars/engine/prover.js';

import { forgetSearches } from '../src/games/stars/engine/tools.js';
import { levelOfDay } from '../src/games/stars/exercises/searches.js';
import { type Ending, ENDING_NUMBERS, isWon, startOf } from '../src/games/stars/rules/ending.js';
import {
  afterMoves,
  CLASSIC_SETUP,
  newStarsState,
  type StarsMove,
  type StarsState,
} from '../src/games/stars/rules/game.js';
import { randomRows } from '../src/games/stars/rules/random-board.js';
import { numberedPicks } from '../src/games/stars/rules/ranking.js';
import { makePuzzle, winningPlays } from '../tests/support/exercises.js';

import {
  type Duel,
  duelOf,
  type Turn,
  turnsOf,
  wins,
  winsThisRound,
} from '../tests/support/plain-duel.js';
import { timeCrowd, timeExercises, timeFirstSolver } from './puzzle-bot.js';
import { median, p95, spread } from './statistics.js';

// Parts: `days` makes and checks them, `bot`, `crowd` and `first` time a real process, and `noise` is for reviews.
const { values, positionals } = parseArgs({
  options: {
    days: { type: 'string', default: '200' },
    /** Another checkout, installed and built, to time in place of this one. */
    of: { type: 'string' },
  },
  allowPositionals: true,
});
const parts = positionals.length > 0 ? positionals : ['days', 'bot', 'crowd', 'first', 'noise'];
const script = values.of && resolve(values.of, 'dist/src/main.js');
/** 1 January 2027. */
const FIRST_DAY = 20_819;
/** The plain search takes too long with more. */
const SMALL = 14;
const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

function timed<Value>(times: number[], work: () => Value) {
  const before = process.cpuUsage();
  const value = work();
  times.push(process.cpuUsage(before).user / 1000);
  return value;
}

const resultOf = ({ lead }: Duel, { ends, stars }: Turn) =>
  ends ? (lead + stars >= 0 ? 1 : -1) : 0;
const longestLeft = ({ slot }: Duel, { rows, ends }: Turn, swaps: boolean) =>
  ends || slot === 2
    ? 0
    : Math.max(...[...turnsOf({ rows, lead: 0, slot: 2 }, swaps)].map(({ stars }) => stars));
const RECIPES: Record<string, (duel: Duel, turn: Turn, swaps: boolean) => number> = {
  'Random picks': () => 0,
  'The longest': (_, { stars }) => stars,
  'The longest, minding the end': (duel, turn) => 99 * resultOf(duel, turn) + turn.stars,
  'Saving the longest for the Master': (duel, turn, swaps) =>
    20 * longestLeft(duel, turn, swaps) + turn.stars,
};

const defences: number[] = [];
function playOut(ending: Ending, choose: (state: StarsState) => Play) {
  const moves: StarsMove[] = [];
  for (let state = startOf(ending); ; state = afterMoves(startOf(ending), moves)) {
    if (state.over) return isWon(state, ending);
    moves.push(
      ...(state.team === ending.team
        ? movesOf(choose(state))
        : timed(defences, () => defend({ ending, moves }))),
    );
  }
}

function isSolvedByButtons(ending: Ending) {
  const plays = winningPlays(ending);
  return playOut(ending, (state) => {
    const play = plays.shift()!;
    const numbered = numberedPicks(
      afterMoves(state, play.swap ? [{ swap: play.swap }] : []),
      ENDING_NUMBERS,
    );
    if (!numbered.some(({ y, x, dir }) => y === play.y && x === play.x && dir === play.dir))
      throw new Error('A pick has no number');
    return play;
  });
}

function makeDays() {
  const times: number[] = [];
  const puzzles = range(Number(values.days)).map((index) =>
    timed(times, () =>
      makePuzzle({ seed: FIRST_DAY + index, level: levelOfDay(FIRST_DAY + index) }),
    ),
  );
  const hash = createHash('sha256').update(JSON.stringify(puzzles)).digest('hex').slice(0, 16);
  console.log(
    `${puzzles.length} puzzles, hash ${hash}\nProcessor time to make one: ${spread(times)}`,
  );
  return puzzles;
}

function checkDays() {
  const puzzles = makeDays();
  const endings = puzzles.map(({ ending }) => ending);
  const report = (
    what: string,
    among: Ending[],
    holds: (ending: Ending) => boolean,
    isRequired = true,
  ) => {
    const count = among.filter(holds).length;
    console.log(`${what}: ${count} of ${among.length}`);
    if (isRequired ? count < among.length : count > among.length / 10) process.exitCode = 1;
  };
  const themes = puzzles.map(({ theme }) => theme);
  const means = WEEKDAYS.map((name, level) => {
    const all = puzzles.filter((one) => one.level === level).map(({ difficulty }) => difficulty);
    const mean = all.reduce((a, b) => a + b, 0) / all.length;
    console.log(`  ${name}: mean difficulty ${mean.toFixed(1)}`);
    return mean;
  });
  if (means.some((mean, level) => mean <= (means[level - 1] ?? 0))) process.exitCode = 1;
  const ideas = themes.map(({ idea }) => idea ?? 'any');
  const counts = [...new Set(ideas)].map(
    (idea) => `${idea} ${ideas.filter((one) => one === idea).length}`,
  );
  console.log(`Days by their idea: ${counts.join(', ')}`);
  report(
    'Proven wins',
    endings,
    (one) => (forgetSearches(), new Prover(1000).winner(startOf(one)) === one.team),
  );
  report('Won by numbers and Swap against the defence', endings, isSolvedByButtons);
  const oneRound = endings.filter((_, index) => themes[index]!.win !== 'twoRounds');
  report('Days of one round, won in it by the plain search', oneRound, (one) =>
    winsThisRound(duelOf(one)),
  );
  const small = endings.filter(
    (one) => !oneRound.includes(one) && startOf(one).board.starCount <= SMALL,
  );
  report(`Days of two rounds and up to ${SMALL} stars, won by the plain search`, small, (one) =>
    wins(duelOf(one)),
  );
  const random = seededRandom(1);
  for (const [name, rank] of Object.entries(RECIPES)) {
    for (const swaps of [false, true]) {
      const choose = (state: StarsState) => {
        const duel = duelOf({ ...state, rows: state.board.rows });
        const turns = [...turnsOf(duel, swaps)];
        const ranks = turns.map((turn) => rank(duel, turn, swaps));
        const highest = Math.max(...ranks);
        return chooseFrom(
          turns.filter((_, index) => ranks[index] === highest),
          random,
        );
      };
      report(
        `${name}, ${swaps ? 'with' : 'without'} swaps, solves`,
        endings,
        (one) => playOut(one, choose),
        false,
      );
    }
  }
  console.log(`Processor time of a defence: ${spread(defences)}`);
}

/** How far two searches of one position differ, with about the work that a review gives them. */
function measureNoise() {
  for (const mode of ['duel', 'classic'] as const) {
    const gaps = range(40).map((seed) => {
      let state = newStarsState({ ...CLASSIC_SETUP, mode, rows: randomRows(seededRandom(seed)) });
      for (let pick = 0; pick < seed % 10; pick++)
        state = afterPlays(state, [analyse(problemOf(state), 2)]);
      const [one, other] = [1, 2].map((dice) => {
        forgetSearches();
        const { chance, value } = analyse(problemOf(state), 80, dice);
        return chance ?? value;
      });
      return Math.abs(one! - other!);
    });
    console.log(
      `Two estimates of a ${mode} game differ by: median ${median(gaps).toFixed(2)}, 95th percentile ${p95(gaps).toFixed(2)}`,
    );
  }
}

if (parts.includes('days')) checkDays();
if (parts.includes('bot')) await timeExercises(script);
if (parts.includes('crowd')) await timeCrowd(script);
if (parts.includes('first')) await timeFirstSolver(script);
if (parts.includes('noise')) measureNoise();
