import type { Level } from '../../levels.js';
import { analyse } from './analyse.js';
import { Greedy } from './greedy.js';
import { gainOf, unpack, type Move } from './move.js';
import type { Play, Problem, Turn } from './problem.js';
import { listMoves, listPicks, MAX_MOVES, MAX_PICKS } from './search/choices.js';
import { clearGraph } from './search/graph.js';
import type { Meter } from './search/meter.js';
import type { Position } from './search/position.js';
import { TreeSearch } from './search/tree-search.js';
import { toolsFor, type Tools } from './tools.js';

const RUNS_THAT_EASY_NOTICES = 3;
const PLAYOUTS_OF_HARD = 20;
/** More, since a playout of a duel says little but who won. */
const PLAYOUTS_OF_HARD_IN_A_DUEL = 300;

/** Takes the longest of the few runs that catch its eye, and never thinks of swapping. */
function casualMove({ position, dice }: Tools, turn: Turn): Move {
  const runs = new Int32Array(MAX_PICKS);
  const count = listPicks(position, turn, 2, 0, runs, 0);
  if (count === 0) return new Greedy(position, dice).bestMove(turn);
  const noticed = Array.from({ length: RUNS_THAT_EASY_NOTICES }, () => runs[dice.below(count)]!);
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
  const all = options.subarray(0, listMoves(position, turn, 1, options));
  const kept = resultOf(move);
  const rankOf = (one: Move): number => 32 * resultOf(one) + gainOf(one);
  const best = all.reduce((most, one) => (rankOf(one) > rankOf(most) ? one : most));
  return resultOf(best) > kept ? best : move;
}

/** Only `expert` heeds the budget. The others always do the same, which is far less. */
export function playAtLevel(
  problem: Problem,
  level: Level,
  budget: number,
  seed: number,
  meter?: Meter,
): Play {
  if (level === 'expert') return analyse(problem, budget, seed, meter);
  const tools = toolsFor(problem, seed);
  const { position, dice } = tools;
  const turn = { ...position.turns[0]!, ...(level === 'easy' && { swaps: false }) };
  const choose = (): Move => {
    if (level === 'easy') return casualMove(tools, turn);
    if (level === 'medium') return new Greedy(position, dice).bestMove(turn);
    // It gets no help from what this thread has searched before.
    clearGraph();
    const playouts = position.isDuel ? PLAYOUTS_OF_HARD_IN_A_DUEL : PLAYOUTS_OF_HARD;
    return new TreeSearch(tools).run(Infinity, playouts).best().move;
  };
  return unpack(mindingTheEnd(position, turn, choose()));
}
