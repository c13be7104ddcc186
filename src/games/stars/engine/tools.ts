import type { Problem } from './problem.js';
import { Bounds } from './search/bounds.js';
import { Dice } from './search/dice.js';
import { Keys } from './search/keys.js';
import { Playout } from './search/playout.js';
import { Position } from './search/position.js';
import { Solver } from './search/solver.js';

/** The parts of a search, which all look at one position. */
export interface Tools {
  readonly position: Position;
  readonly dice: Dice;
  readonly keys: Keys;
  readonly playout: Playout;
  readonly solver: Solver;
}

export function toolsFor(problem: Problem, seed: number): Tools {
  const position = new Position(problem);
  const [dice, keys, bounds] = [new Dice(seed), new Keys(position), new Bounds(position)];
  const playout = new Playout(position, bounds, dice);
  return { position, dice, keys, playout, solver: new Solver(position, keys, bounds, playout) };
}
