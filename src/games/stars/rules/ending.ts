import { Board } from './board.js';
import { newStarsState, type StarsSetup, type StarsState, winnerOf } from './game.js';
import { opponentOf, type Team } from './pickers.js';

/** A duel from some pick on, as plain data. Whoever is to move has to win it. */
export interface Ending {
  readonly setup: StarsSetup;
  readonly rows: readonly string[];
  readonly scores: Readonly<Record<Team, number>>;
  readonly round: number;
  readonly team: Team;
  readonly slot: number;
  /** The lead that the mover has to end with, where a bare win is not enough. */
  readonly margin?: number;
}

/** How many picks of an ending carry a number. */
export const ENDING_NUMBERS = { most: 20, marksEnds: false } as const;

export function endingAt({ setup, board, scores, round, team, slot }: StarsState): Ending {
  return { setup, rows: board.rows, scores, round, team, slot };
}

export function startOf({ setup, rows, scores, round, team, slot }: Ending): StarsState {
  return { ...newStarsState(setup), board: new Board(rows), scores, round, team, slot };
}

/** The state with the margin given to the other team, so that winning it is reaching the goal. */
export function handicapped(state: StarsState, { team, margin = 0 }: Ending): StarsState {
  const other = opponentOf(team);
  return { ...state, scores: { ...state.scores, [other]: state.scores[other] + margin } };
}

export function isWon(state: StarsState, ending: Ending): boolean {
  return state.over && winnerOf(handicapped(state, ending)) === ending.team;
}
