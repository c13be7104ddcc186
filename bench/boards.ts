import { range } from '../src/games/grid.js';
import { seededRandom } from '../src/games/random.js';
import { afterMoves, CLASSIC_SETUP, newStarsState } from '../src/games/stars/rules/game.js';
import type { Mode } from '../src/games/stars/rules/modes.js';
import { randomRows } from '../src/games/stars/rules/random-board.js';
import { greedy, uniformRows } from './greedy.js';
import { meanText, shareText } from './statistics.js';

const GAMES = 1000;

function measure(boards: string, mode: Mode) {
  const gains: number[] = [];
  const margins = range(GAMES).map((seed) => {
    const random = seededRandom(seed);
    const rows = boards === 'board:random' ? randomRows(random) : uniformRows(random, 'ABCDE');
    let game = newStarsState({ ...CLASSIC_SETUP, mode, rows });
    while (!game.over) {
      const next = afterMoves(game, greedy(random)(game));
      gains.push(next.scores[game.team] - game.scores[game.team]);
      game = next;
    }
    return game.scores.sith - game.scores.jedi;
  });
  return {
    boards,
    mode,
    'picks of one star': shareText(gains.filter((gain) => gain === 1).length, gains.length),
    "first team's margin": meanText(margins),
    'won / drawn / lost': [1, 0, -1]
      .map((sign) => margins.filter((one) => Math.sign(one) === sign).length)
      .join(' / '),
  };
}

console.log(`${GAMES} games a row between greedy players, with 95% intervals`);
console.table([
  measure('uniform letters', 'classic'),
  measure('board:random', 'classic'),
  measure('board:random', 'fair'),
]);
