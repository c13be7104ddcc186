import type { StarsState } from '../rules/game.js';
import { Greedy } from './greedy.js';
import { gainOf, type Move, unpack } from './move.js';
import { problemOf } from './problem.js';
import { afterPlays, movesAt, type Prover } from './prover.js';
import { Dice } from './search/dice.js';
import { Position } from './search/position.js';

// Ways of playing without thought, none of which may solve a puzzle.

/** What a move that has just been made looks like. */
interface Look {
  readonly stars: number;
  /** 1 if it wins on the spot, -1 if it loses on the spot. */
  readonly result: number;
  /** The longest pick that it leaves for the round's last picker. */
  saved(): number;
}

/** Each plays the move that it ranks highest. */
const HABITS: readonly ((look: Look) => number)[] = [
  ({ stars, result }) => 999 * result + stars,
  ({ stars }) => stars,
  (look) => 999 * look.result + 20 * look.saved() + look.stars,
  (look) => 20 * look.saved() + look.stars,

  () => 0,
];

/** Ties fall to chance, so each habit is tried this often, with swaps and without by turns. */
const TIMES = 6;

function roundByHabit(
  position: Position,
  rank: (look: Look) => number,
  swaps: boolean,
  dice: Dice,
): Move[] {
  const greedy = new Greedy(position, dice);
  const last = position.turns.findIndex(({ sign }) => sign < 0) - 1;
  const lastTurn = { ...position.turns[last]!, swaps };
  const moves: Move[] = [];
  position.mark();
  for (let ply = 0, lead = position.lead; ply <= last && !position.isOver(ply); ply++) {
    let [best, highest, ties] = [0, -Infinity, 0];
    for (const move of movesAt(position, ply, 1, swaps)) {
      position.play(move);
      const [stars, isOver] = [gainOf(move), position.isOver(ply + 1)];
      const result = isOver ? (lead + stars >= 0 ? 1 : -1) : 0;
      const saved = (): number => (isOver || ply === last ? 0 : gainOf(greedy.bestMove(lastTurn)));
      const height = rank({ stars, result, saved });
      position.undo(move);
      if (height > highest) [highest, ties] = [height, 0];
      if (height === highest && dice.below(++ties) === 0) best = move;
    }
    position.play(best);
    moves.push(best);
    lead += gainOf(best);
  }
  position.rewind();
  return moves;
}

/** Whether every habit is proven to lose within its first round. The other team must have a turn to come. */
export function defeatsHabits(state: StarsState, prover: Prover): boolean {
  const [position, dice] = [new Position(problemOf(state)), new Dice(1)];
  const tried = new Set<string>();
  for (let time = 0; time < TIMES; time++) {
    for (const habit of HABITS) {
      const moves = roundByHabit(position, habit, time % 2 === 0, dice);
      if (tried.has(moves.join())) continue;
      tried.add(moves.join());
      if ((prover.winner(afterPlays(state, moves.map(unpack))) ?? state.team) === state.team)
        return false;
    }
  }
  return true;
}
