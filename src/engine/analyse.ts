import { Greedy } from './greedy.js';
import { unpack } from './move.js';
import { Position } from './position.js';
import type { Analysis, Problem } from './problem.js';
import { Solver } from './solver.js';
import { Survey } from './survey.js';
import { TreeSearch } from './tree-search.js';

const LONGEST_FIRST_LOOK_MS = 20;
/** Left unused, for the work between two looks at the clock. */
const SAFETY_SHARE = 0.03;

/** Whether a proof is likely enough to be worth most of `ms`. Its cost multiplies with each link. */
function isWithinReach(position: Position, ms: number): boolean {
  const survey = new Survey(position);
  survey.update();
  return position.turns.length <= 4 || survey.potential <= 6 + 1.3 * Math.log2(ms);
}

/** The best move that can be found in `ms`. The problem must have a star and a turn. */
export function analyse(problem: Problem, ms: number, seed: number = 1): Analysis {
  const start = performance.now();
  const until = (share: number): number => start + share * ms;
  const position = new Position(problem);
  const greedy = new Greedy(position, seed);
  const tree = new TreeSearch(position, greedy);

  if (isWithinReach(position, ms)) {
    // The tree's choice goes first, so that of the best moves one is played that also punishes greed.
    tree.run(Math.min(until(0.3), start + LONGEST_FIRST_LOOK_MS), 10 * position.starCount ** 2);
    const { move, value } = tree.best();
    const proof = new Solver(position, greedy).solve(value, move, until(0.85));
    if (proof) return { ...unpack(proof.move), value: proof.value + 0, exact: true };
  }
  tree.run(until(1 - SAFETY_SHARE));
  const { move, value } = tree.best();
  return { ...unpack(move), value, exact: false };
}
