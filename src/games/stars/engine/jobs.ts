import {
  afterMoves,
  newStarsState,
  type StarsState,
  type StarsMove,
  type StarsSetup,
} from '../rules/game.js';
import type { Level } from '../../levels.js';
import { analyse } from './analyse.js';
import { judgeTurn, type Verdict } from './judge.js';
import { playAtLevel } from './levels.js';
import { type Analysis, movesOf, problemOf } from './problem.js';

export type { Verdict };

const LEAST_MS_A_PICK = 3;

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
  return judgeTurn(stateOf(job), job.played, job.ms);
}
