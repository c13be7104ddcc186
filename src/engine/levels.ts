import { analyse } from './analyse.js';
import { Greedy } from './greedy.js';
import type { Level } from '../games/levels.js';
import { gainOf, type Move, unpack } from './move.js';
import { MAX_PICKS, Position } from './position.js';
import type { Play, Problem } from './problem.js';
import { TreeSearch } from './tree-search.js';

const RUNS_THAT_EASY_NOTICES = 3;
const PLAYOUTS_OF_HARD = 20;

/** Takes the longest of the few runs that catch its eye, and never thinks of swapping. */
function casualMove(position: Position, greedy: Greedy): Move {
  const turn = { ...position.turns[0]!, swaps: false };
  const runs = new Int32Array(MAX_PICKS);
  const count = position.listPicks(turn, 2, runs, 0, 0);
  if (count === 0) return greedy.bestMove(turn);
  const noticed = Array.from({ length: RUNS_THAT_EASY_NOTICES }, () => runs[greedy.below(count)]!);
  return noticed.reduce((best, move) => (gainOf(move) > gainOf(best) ? move : best));
}

export function playAtLevel(problem: Problem, level: Level, ms: number, seed: number): Play {
  if (level === 'expert') return analyse(problem, ms, seed);
  const position = new Position(problem);
  const greedy = new Greedy(position, seed);
  if (level === 'easy') return unpack(casualMove(position, greedy));
  if (level === 'medium') return unpack(greedy.bestMove(position.turns[0]!));
  const tree = new TreeSearch(position, greedy);
  tree.run(performance.now() + ms, PLAYOUTS_OF_HARD);
  return unpack(tree.best().move);
}
