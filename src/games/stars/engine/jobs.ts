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
import { type Sequel, sequelOf } from './reason.js';
import { forgetSearches } from './tools.js';

export type { Verdict };

/** A position in a form that can be sent to a worker thread. The same job always gets the same answer. */
export interface Job {
  readonly setup: StarsSetup;
  readonly moves: readonly StarsMove[];
  /** In the units of `Meter`. */
  readonly work: number;
}

export interface RoundJob extends Job {
  readonly level: Level;
  readonly seed: number;
}

export interface JudgeJob extends Job {
  readonly played: readonly StarsMove[];
}

function begin({ setup, moves }: Omit<Job, 'work'>): StarsState {
  forgetSearches();
  return afterMoves(newStarsState(setup), moves);
}

export function bestPlay(job: Job): Analysis {
  return analyse(problemOf(begin(job)), job.work);
}

/** The rest of the moving team's round. */
export function playRound(job: RoundJob): StarsMove[] {
  const start = begin(job);
  const picks = start.pickers[start.team].length - start.slot;
  const work = job.work / picks;
  const moves: StarsMove[] = [];
  for (let state = start; !state.over && state.round === start.round && state.leg === start.leg;) {
    const turn = movesOf(playAtLevel(problemOf(state), job.level, work, job.seed + moves.length));
    moves.push(...turn);
    state = afterMoves(state, turn);
  }
  return moves;
}

export interface ReasonJob extends Omit<JudgeJob, 'work'> {
  readonly better: readonly StarsMove[];
  readonly isProvenDuel: boolean;
}

/** What follows the turn that was played, and what follows the better one. */
export function reason(job: ReasonJob): Record<'played' | 'better', Sequel> {
  const before = begin(job);
  return {
    played: sequelOf(before, job.played, job.isProvenDuel),
    better: sequelOf(before, job.better, job.isProvenDuel),
  };
}

export function judge(job: JudgeJob): Verdict {
  return judgeTurn(begin(job), job.played, job.work);
}
