import { range } from '../../grid.js';
import { seededRandom } from '../../random.js';
import { newStarsState } from '../rules/game.js';
import { puzzleSetup } from '../rules/puzzle.js';
import { randomRows } from '../rules/random-board.js';
import { Greedy } from './greedy.js';
import { gainOf, unpack, type Move } from './move.js';
import { problemOf, type Play } from './problem.js';
import { listMoves, MAX_MOVES } from './search/choices.js';
import { Dice } from './search/dice.js';
import { Position } from './search/position.js';

export interface Puzzle {
  readonly rows: readonly string[];
  readonly optimum: number;
  readonly solution: readonly Play[];
}

const CANDIDATES_A_DAY = 10_007;

interface Line {
  readonly stars: number;
  readonly moves: readonly Move[];
}

/** Tries every line to the end of the round; or, if `greedily`, every line of greediest picks. */
function bestLine(
  position: Position,
  greedy: Greedy,
  lists: Int32Array[],
  ply: number,
  greedily: boolean,
): Line {
  const turn = position.turns[ply];
  const list = lists[ply];
  if (!turn || !list) return { stars: 0, moves: [] };
  const greediest = greedy.bestMove(turn);
  // Nothing follows the last pick, so there the greediest is the best.
  if (ply === position.turns.length - 1) return { stars: gainOf(greediest), moves: [greediest] };

  let best: Line = { stars: 0, moves: [] };
  for (const move of list.subarray(
    0,
    listMoves(position, turn, greedily ? gainOf(greediest) : 1, list),
  )) {
    position.play(move);
    const rest = bestLine(position, greedy, lists, ply + 1, greedily);
    position.undo(move);
    const stars = gainOf(move) + rest.stars;
    if (stars > best.stars) best = { stars, moves: [move, ...rest.moves] };
  }
  return best;
}

/** The first of a day's candidate boards on which no greedy order takes the most stars. */
export function puzzleOfDay(day: number): Puzzle {
  const lists = range(3).map(() => new Int32Array(MAX_MOVES));
  for (let attempt = 0; ; attempt++) {
    const rows = randomRows(seededRandom(day * CANDIDATES_A_DAY + attempt));
    const position = new Position(problemOf(newStarsState(puzzleSetup(rows))));
    const greedy = new Greedy(position, new Dice(1));
    const best = bestLine(position, greedy, lists, 0, false);
    if (best.stars > bestLine(position, greedy, lists, 0, true).stars) {
      return { rows, optimum: best.stars, solution: best.moves.map(unpack) };
    }
  }
}
