import { gainOf, unpack, type Move } from './move.js';
import type { Analysis, Problem } from './problem.js';
import { Meter } from './search/meter.js';
import { TreeSearch, type Choice } from './search/tree-search.js';
import { toolsFor, type Tools } from './tools.js';

const MARGIN_SAMPLES = 8;
const LONGEST_FIRST_LOOK = 20;
/** The rest of the budget is left for the work between two looks at the meter. */
const USABLE_SHARE = 0.97;
/** With less chance than this in a duel, the engine plays for the other team to slip. */
const POOR_CHANCE = 0.35;
const VISITS_OF_HOPE = 5000;

/** The meter's reading once this share of the budget is gone. */
type Until = (share: number) => number;

/** The tree's first choice, if a proof is likely enough to be worth most of `budget`. */
function firstLook(
  tree: TreeSearch,
  { position }: Tools,
  budget: number,
  until: Until,
): Choice | false {
  // A proof's cost multiplies with each link. A duel's bounds are looser, so its pairs count too.
  const { isDuel, potential, touchingPairs, turns } = position;
  const links = isDuel ? potential + touchingPairs - 9 : potential;
  const isWithinReach =
    tree.isProven || turns.length <= 4 || links <= 8 + 1.3 * Math.log2(budget + 1);
  const deadline = Math.min(until(0.3), until(0) + LONGEST_FIRST_LOOK);
  return isWithinReach && tree.run(deadline, 4 * position.starCount ** 2).best();
}

/** The tree's worth of a duel as a chance, short of the certainty that only a proof gives. */
function chanceOf(worth: number): number {
  return Math.min(0.99, Math.max(0.01, (1 + worth) / 2));
}

/** The first team's margin if everyone is greedy after `move`, which the tree of a duel doesn't keep. */
function marginAfter({ position, playout }: Tools, move: Move): number {
  position.play(move);
  let total = 0;
  for (let count = 0; count < MARGIN_SAMPLES; count++)
    total += playout.toTheEnd(1, position.lead + gainOf(move));
  position.undo(move);
  return gainOf(move) + total / MARGIN_SAMPLES;
}

/** With an estimate of the margin that does not contradict a proof. */
function analysisOf(tools: Tools, move: Move, chance: number): Analysis {
  const [margin, level] = [marginAfter(tools, move), -tools.position.lead];
  const agreed = chance === 1 ? Math.max(margin, level) : Math.min(margin, level);
  const exact = chance === 0 || chance === 1;
  return { ...unpack(move), value: (exact ? agreed : margin) + 0, exact, chance };
}

function playForMargin(tools: Tools, budget: number, until: Until): Analysis {
  const tree = new TreeSearch(tools);
  // The tree's choice goes first, so that of the best moves one is played that also punishes greed.
  const guess = firstLook(tree, tools, budget, until);
  const proof = guess && tools.solver.margin(guess.value, guess.move, until(0.85));
  const { move, value } = proof || tree.run(until(USABLE_SHARE)).best();
  return { ...unpack(move), value: value + 0, exact: Boolean(proof) };
}

function playToWin(tools: Tools, budget: number, until: Until): Analysis {
  const tree = new TreeSearch(tools);
  const hope = (): Move =>
    new TreeSearch(tools, 'greedy').run(until(USABLE_SHARE), VISITS_OF_HOPE).best().move;
  const guess = firstLook(tree, tools, budget, until);
  const proof = guess && tools.solver.winner(guess.move, until(0.7));
  if (proof) return analysisOf(tools, proof.wins ? proof.move : hope(), Number(proof.wins));

  const chance = chanceOf(tree.run(until(0.8)).best().value);
  if (chance < POOR_CHANCE) return analysisOf(tools, hope(), chance);
  const { move, value, isProven } = tree.run(until(USABLE_SHARE)).best();
  return analysisOf(tools, move, isProven && value > 0 ? 1 : chanceOf(value));
}

/** The best move that can be found within `budget`, in the meter's unit. The problem must have a star and a turn. */
export function analyse(
  problem: Problem,
  budget: number,
  seed: number = 1,
  meter: Meter = new Meter(),
): Analysis {
  const start = meter.now();
  const tools = toolsFor(problem, seed, meter);
  const play = tools.position.isDuel ? playToWin : playForMargin;
  return play(tools, budget, (share) => start + share * budget);
}

/** A duel whose winner is proven, with its best margin too; undefined if the deadline comes first. */
export function withProvenMargin(
  problem: Problem,
  analysis: Analysis,
  deadline: number,
  meter: Meter = new Meter(),
): Analysis | undefined {
  const { solver, playout } = toolsFor(problem, 1, meter);
  const first = playout.choose(problem.turns[0]!);
  const proof = solver.margin(analysis.value, first, deadline - 1);
  return proof && { ...analysis, ...unpack(proof.move), value: proof.value };
}
