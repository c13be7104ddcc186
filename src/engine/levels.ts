import { analyse } from './analyse.js';
import { Greedy } from './greedy.js';
import type { Level } from '../games/levels.js';
import { gainOf, type Move, unpack } from './move.js';
import { MAX_MOVES, MAX_PICKS, Position } from './position.js';
import type { Play, Problem, Turn } from './problem.js';
import { TreeSearch } from './tree-search.js';

const RUNS_THAT_EASY_NOTICES = 3;
const PLAYOUTS_OF_HARD = 20;
/** More, since a playout of a duel says little but who won. */
const PLAYOUTS_OF_HARD_IN_A_DUEL = 100;

/** Takes the longest of the few runs that catch its eye, and never thinks of swapping. */
function casualMove(position: Position, greedy: Greedy, turn: Turn): Move {
  const runs = new Int32Array(MAX_PICKS);
  const count = position.listPicks(turn, 2, runs, 0, 0);
  if (count === 0) return greedy.bestMove(turn);
  const noticed = Array.from({ length: RUNS_THAT_EASY_NOTICES }, () => runs[greedy.below(count)]!);
  return noticed.reduce((best, move) => (gainOf(move) > gainOf(best) ? move : best));
}

const options = new Int32Array(MAX_MOVES);

/** Keeps to `move`, unless another wins a duel on the spot, or `move` loses it and another doesn't. */
function mindingTheEnd(position: Position, turn: Turn, move: Move): Move {
  if (!position.isDuel) return move;
  const resultOf = (one: Move): number => {
    position.play(one);
    const isOver = position.isOver(1);
    position.undo(one);
    return isOver ? (position.lead + gainOf(one) >= 0 ? 1 : -1) : 0;
  };
  const all = options.subarray(0, position.listMoves(turn, 1, options));
  const kept = resultOf(move);
  const rankOf = (one: Move): number => 32 * resultOf(one) + gainOf(one);
  const best = all.reduce((most, one) => (rankOf(one) > rankOf(most) ? one : most));
  return resultOf(best) > kept ? best : move;
}

export function playAtLevel(problem: Problem, level: Level, ms: number, seed: number): Play {
  if (level === 'expert') return analyse(problem, ms, seed);
  const position = new Position(problem);
  const greedy = new Greedy(position, seed);
  const turn = { ...position.turns[0]!, ...(level === 'easy' && { swaps: false }) };
  const choose = (): Move => {
    if (level === 'easy') return casualMove(position, greedy, turn);
    if (level === 'medium') return greedy.bestMove(turn);
    const tree = new TreeSearch(position, greedy);
    const playouts = position.isDuel ? PLAYOUTS_OF_HARD_IN_A_DUEL : PLAYOUTS_OF_HARD;
    tree.run(performance.now() + ms, playouts);
    return tree.best().move;
  };
  return unpack(mindingTheEnd(position, turn, choose()));
}
