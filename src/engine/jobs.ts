import {
  afterMoves,
  newStarsState,
  type StarsState,
  type StarsMove,
  type StarsSetup,
} from '../games/stars/game.js';
import type { Level } from '../games/levels.js';
import { analyse } from './analyse.js';
import { playAtLevel } from './levels.js';
import { type Analysis, movesOf, type Play, problemOf } from './problem.js';

const LEAST_MS_A_PICK = 3;
/** An estimated loss smaller than this cannot be told from noise. */
const NOTICEABLE_LOSS = 0.5;

/** A position in a form that can be sent to a worker thread. */
export interface Job {
  readonly setup: StarsSetup;
  readonly moves: readonly StarsMove[];
  readonly ms: number;
}

export interface RoundJob extends Job {
  readonly level: Level;
  readonly seed: number;
  /** By the wall clock. A job that waited in the queue thinks for less. */
  readonly dueAt: number;
}

export interface JudgeJob extends Job {
  readonly played: readonly StarsMove[];
}

export interface Verdict {
  /** The mover's margin from here on, with best play. */
  readonly value: number;
  /** How much of that margin the played turn gave up. */
  readonly loss: number;
  readonly exact: boolean;
  readonly best: Play;
}

function stateOf({ setup, moves }: Job): StarsState {
  return afterMoves(newStarsState(setup), moves);
}

export function bestPlay(job: Job): Analysis {
  return analyse(problemOf(stateOf(job)), job.ms);
}

/** The rest of the moving team's round. */
export function playRound(job: RoundJob): StarsMove[] {
  const start = stateOf(job);
  const picks = start.pickers[start.team].length - start.slot;
  const ms = Math.max(LEAST_MS_A_PICK, Math.min(job.ms, job.dueAt - Date.now()) / picks);
  const moves: StarsMove[] = [];
  for (let state = start; !state.over && state.round === start.round && state.leg === start.leg;) {
    const turn = movesOf(playAtLevel(problemOf(state), job.level, ms, job.seed + moves.length));
    moves.push(...turn);
    state = afterMoves(state, turn);
  }
  return moves;
}

export function judge(job: JudgeJob): Verdict {
  const state = stateOf(job);
  const { value, exact, ...best } = analyse(problemOf(state), job.ms / 3);
  const [ideal, actual] = [afterMoves(state, movesOf(best)), afterMoves(state, job.played)];
  const gainOf = (next: StarsState): number => next.scores[state.team] - state.scores[state.team];
  if (gainOf(ideal) === gainOf(actual) && ideal.board.rows.join() === actual.board.rows.join()) {
    return { value, loss: 0, exact, best };
  }

  // Both outcomes get a search of the same length, so that its bias cancels out.
  const worth = (next: StarsState): Pick<Analysis, 'value' | 'exact'> => {
    if (next.over || next.leg !== state.leg) return { value: gainOf(next), exact: true };
    const rest = analyse(problemOf(next), job.ms / 3);
    return {
      value: gainOf(next) + (next.team === state.team ? rest.value : -rest.value),
      exact: rest.exact,
    };
  };
  const [wanted, got] = [exact ? { value, exact } : worth(ideal), worth(actual)];
  const loss = wanted.value - got.value;
  return { value, loss: loss < NOTICEABLE_LOSS ? 0 : loss, exact: exact && got.exact, best };
}
