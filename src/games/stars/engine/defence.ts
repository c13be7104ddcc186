import { type Ending, ENDING_NUMBERS, handicapped, startOf } from '../rules/ending.js';
import { afterMoves, type StarsMove, type StarsState } from '../rules/game.js';
import { opponentOf } from '../rules/pickers.js';
import { legalSwaps } from '../rules/picks.js';
import { rankedPicks } from '../rules/ranking.js';
import { analyse } from './analyse.js';
import { movesOf, type Play, problemOf } from './problem.js';
import { afterPlays, Prover } from './prover.js';
import { forgetSearches } from './tools.js';

// Both sides of an ending: the other team's best defence, and the mover's way to win.

/** Far more than a puzzle needs. An ending from a review took up to 300 to prove. */
const WORK_OF_A_PROOF = 1000;
const WORK_OF_A_FINISH = 40;
const WORK_OF_A_MARGIN = 60;
const WORK_OF_A_GUESS = 50;

/** What an exercise's buttons can play: without a swap first, and the longest first. */
export function* numberedPlays(state: StarsState): Iterable<Play> {
  for (const swap of [undefined, ...legalSwaps(state)]) {
    const picks = rankedPicks(swap ? afterMoves(state, [swap]) : state);
    for (const { y, x, dir } of picks.slice(0, ENDING_NUMBERS.most))
      yield { swap: swap?.swap ?? null, y, x, dir };
  }
}

function finishOf(state: StarsState): Play[] | undefined {
  const prover = new Prover(WORK_OF_A_FINISH);
  return prover.finish(state, false) ?? prover.finish(state, true);
}

function guess(state: StarsState): Play {
  const { swap, y, x, dir } = analyse(problemOf(state), WORK_OF_A_GUESS);
  return { swap, y, x, dir };
}

/** In a lost duel: what leaves the winner least to spare, but never the last pick if another will do. */
function stubbornPlay(state: StarsState): Play {
  const level = state.scores[opponentOf(state.team)] - state.scores[state.team];
  const best = new Prover(WORK_OF_A_MARGIN).margin(state, level)?.play ?? guess(state);
  const goesOn = (play: Play): boolean => !afterPlays(state, [play]).over;
  return goesOn(best) ? best : ([...numberedPlays(state)].find(goesOn) ?? best);
}

/** The rest of the mover's round. It depends on the state alone. */
export function bestRound(start: StarsState): Play[] {
  forgetSearches();
  const prover = new Prover(WORK_OF_A_PROOF);
  const plays: Play[] = [];
  for (let state = start; !state.over && state.team === start.team;) {
    const proof = prover.proof(state);
    const next = proof?.wins
      ? (finishOf(state) ?? [proof.play])
      : [proof ? stubbornPlay(state) : guess(state)];
    plays.push(...next);
    state = afterPlays(state, next);
  }
  return plays;
}

export interface Try {
  readonly ending: Ending;
  readonly moves: readonly StarsMove[];
}

export function defend({ ending, moves }: Try): StarsMove[] {
  return bestRound(afterMoves(handicapped(startOf(ending), ending), moves)).flatMap(movesOf);
}

/** The place among the moves of the mover's first pick that is proven to lose, if there is one. */
export function findSlip({ ending, moves }: Try): { slip?: number } {
  forgetSearches();
  let state = handicapped(startOf(ending), ending);
  for (const [index, move] of moves.entries()) {
    const isOwnPick = state.team === ending.team && !('swap' in move);
    state = afterMoves(state, [move]);
    if (isOwnPick && new Prover(WORK_OF_A_PROOF).winner(state) === opponentOf(ending.team))
      return { slip: index };
  }
  return {};
}

function plainestWin(state: StarsState): Play {
  const prover = new Prover(WORK_OF_A_PROOF);
  const proof = prover.proof(state);
  for (const play of numberedPlays(state))
    if (prover.winner(afterPlays(state, [play])) === state.team) return play;
  return proof?.wins ? proof.play : guess(state);
}

/** Every turn to the end: the mover's plainest win, against the defence. */
export function solve(ending: Ending): Play[] {
  forgetSearches();
  const plays: Play[] = [];
  for (let state = handicapped(startOf(ending), ending); !state.over;) {
    const next =
      state.team === ending.team ? (finishOf(state) ?? [plainestWin(state)]) : bestRound(state);
    plays.push(...next);
    state = afterPlays(state, next);
  }
  return plays;
}
