import type { Problem } from './problem.js';
import { Bounds } from './search/bounds.js';
import { Dice } from './search/dice.js';
import { clearGraph } from './search/graph.js';
import { Keys } from './search/keys.js';
import { Meter } from './search/meter.js';
import { Playout } from './search/playout.js';
import { Position } from './search/position.js';
import { Solver } from './search/solver.js';
import { clearTranspositions } from './search/transpositions.js';

/** The parts of a search, which all look at one position. */
export interface Tools {
  readonly position: Position;
  readonly dice: Dice;
  readonly keys: Keys;
  readonly playout: Playout;
  readonly solver: Solver;
  readonly meter: Meter;
}

export function toolsFor(problem: Problem, seed: number, meter: Meter = new Meter()): Tools {
  const position = new Position(problem);
  const [dice, keys, bounds] = [new Dice(seed), new Keys(position), new Bounds(position)];
  const playout = new Playout(position, bounds, dice, meter);
  const solver = new Solver(position, keys, bounds, playout, meter);
  return { position, dice, keys, playout, solver, meter };
}

/** So that an answer does not depend on what else its thread has been asked. */
export function forgetSearches(): void {
  clearGraph();
  clearTranspositions();
}
