import { replay } from '../../tables/state.js';
import { type Board, CLASSIC_ROWS } from './rules/board.js';
import { DEFAULT_ROUNDS, newStarsState } from './rules/game.js';
import { STANDARD_LINEUP } from './rules/lineup.js';
import { rulesOf } from './rules/modes.js';
import { TEAMS } from './rules/pickers.js';
import type { Setup, StarsTable } from './table.js';

// Which set-ups count for something.

const USUAL_SIDE = 8;

function isUsualSize(rows: readonly string[]): boolean {
  return rows.length === USUAL_SIDE && rows[0]?.length === USUAL_SIDE;
}

function hasStandardLineups({ lineups }: Setup): boolean {
  return TEAMS.every((team) => lineups[team] === STANDARD_LINEUP);
}

function isPasted({ isRandom, rows }: Setup): boolean {
  return !isRandom && rows.join() !== CLASSIC_ROWS.join();
}

export function isStandard(setup: Setup): boolean {
  return (
    !isPasted(setup) &&
    isUsualSize(setup.rows) &&
    hasStandardLineups(setup) &&
    setup.rounds >= DEFAULT_ROUNDS
  );
}

export function isRatable(setup: Setup): boolean {
  return rulesOf(setup).isEven && setup.isRandom && isStandard(setup);
}

export function wasRatable(setup: Setup): boolean {
  return rulesOf(setup).isEven && setup.isRandom && hasStandardLineups(setup);
}

/** Every board that a table has shown, but for an empty one. */
export function boardsOf(table: StarsTable): Board[] {
  const states = [newStarsState(table.setup), ...replay(table).steps.map(({ after }) => after)];
  return states.map(({ board }) => board).filter(({ starCount }) => starCount > 0);
}

/** The boards of a table that could have been copied from a rated game or the puzzle. */
export function pastedBoardsOf(table: StarsTable): Board[] {
  return isPasted(table.setup) && isUsualSize(table.setup.rows) ? boardsOf(table) : [];
}
