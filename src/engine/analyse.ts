import { Greedy } from './greedy.js';
import { gainOf, type Move, unpack } from './move.js';
import { Position } from './position.js';
import type { Analysis, Problem } from './problem.js';
import { Solver } from './solver.js';
import { Survey } from './survey.js';
import { TreeSearch } from './tree-search.js';

const MARGIN_SAMPLES = 8;
const LONGEST_FIRST_LOOK_MS = 20;
/** Left unused, for the work between two looks at the clock. */
const SAFETY_SHARE = 0.03;

/** Whether a proof is likely enough to be worth most of `ms`. Its cost multiplies with each link. */
function isWithinReach(position: Position, ms: number): boolean {
  const survey = new Survey(position);
  survey.update();
  if (position.isDuel) return survey.linksNow <= 8 + 1.5 * Math.log2(ms + 1);
  return position.turns.length <= 4 || survey.potential <= 6 + 1.3 * Math.log2(ms);
}

/** The tree's worth of a duel as a chance, short of the certainty that only a proof gives. */
function chanceOf(worth: number): number {
  return Math.min(0.99, Math.max(0.01, (1 + worth) / 2));
}

/** The first team's margin if everyone is greedy after `move`, which the tree of a duel doesn't keep. */
function marginAfter(position: Position, greedy: Greedy, move: Move): number {
  position.play(move);
  let total = 0;
  for (let count = 0; count < MARGIN_SAMPLES; count++) total += greedy.playOut(1);
  position.undo(move);
  return gainOf(move) + total / MARGIN_SAMPLES;
}

/** The best move that can be found in `ms`. The problem must have a star and a turn. */
export function analyse(problem: Problem, ms: number, seed: number = 1): Analysis {
  const start = performance.now();
  const until = (share: number): number => start + share * ms;
  const position = new Position(problem);
  const greedy = new Greedy(position, seed);
  const tree = new TreeSearch(position, greedy);

  const estimate = (): Analysis => {
    const { move, value } = tree.best();
    if (!position.isDuel) return { ...unpack(move), value, exact: false };
    return {
      ...unpack(move),
      value: marginAfter(position, greedy, move),
      exact: false,
      chance: chanceOf(value),
    };
  };

  if (isWithinReach(position, ms)) {
    // The tree's choice goes first, so that of the best moves one is played that also punishes greed.
    tree.run(Math.min(until(0.3), start + LONGEST_FIRST_LOOK_MS), 10 * position.starCount ** 2);
    const { move, value } = tree.best();
    const solver = new Solver(position, greedy);
    if (position.isDuel) {
      const proof = solver.decide(move, until(0.8));
      if (proof) {
        const [margin, level] = [marginAfter(position, greedy, proof.move), -position.lead];
        const agreed = proof.wins ? Math.max(margin, level) : Math.min(margin, level);
        return {
          ...unpack(proof.move),
          value: agreed + 0,
          exact: true,
          chance: Number(proof.wins),
        };
      }
    } else {
      const proof = solver.solve(value, move, until(0.85));
      if (proof) return { ...unpack(proof.move), value: proof.value + 0, exact: true };
    }
  }
  tree.run(until(1 - SAFETY_SHARE));
  return estimate();
}

/** A duel whose winner is proven, with its best margin too; undefined if time runs out. */
export function withProvenMargin(
  problem: Problem,
  analysis: Analysis,
  deadline: number,
): Analysis | undefined {
  const position = new Position(problem);
  const greedy = new Greedy(position, 1);
  const first = greedy.bestMove(position.turns[0]!);
  const proof = new Solver(position, greedy).solve(analysis.value, first, deadline - 1);
  return proof && { ...analysis, ...unpack(proof.move), value: proof.value };
}
