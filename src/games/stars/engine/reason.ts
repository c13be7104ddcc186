import { afterMoves, type StarsMove, type StarsState } from '../rules/game.js';
import { analyse } from './analyse.js';
import { bestRound } from './defence.js';
import { movesOf, problemOf } from './problem.js';

const WORK_A_PICK = 12;

/** How a game would go on from a turn, to the end of the other team's next round. */
export interface Sequel {
  /** The rest of the mover's round. */
  readonly rest: readonly StarsMove[];
  readonly reply: readonly StarsMove[];
}

function likelyRound(start: StarsState): StarsMove[] {
  const moves: StarsMove[] = [];
  for (let state = start; !state.over && state.round === start.round && state.leg === start.leg;) {
    const turn = movesOf(analyse(problemOf(state), WORK_A_PICK));
    moves.push(...turn);
    state = afterMoves(state, turn);
  }
  return moves;
}

/** `isProvenDuel` says that the winner can be proven from here, so that the reply really wins. */
export function sequelOf(
  before: StarsState,
  turn: readonly StarsMove[],
  isProvenDuel: boolean,
): Sequel {
  const roundFrom = (state: StarsState, isMovers: boolean): StarsMove[] => {
    if (state.over || state.leg !== before.leg || (state.team === before.team) !== isMovers)
      return [];
    return isProvenDuel ? bestRound(state).flatMap(movesOf) : likelyRound(state);
  };
  const after = afterMoves(before, turn);
  const rest = roundFrom(after, true);
  return { rest, reply: roundFrom(afterMoves(after, rest), false) };
}
