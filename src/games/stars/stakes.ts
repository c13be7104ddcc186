import { CLASSIC_ROWS } from './rules/board.js';
import { DEFAULT_ROUNDS } from './rules/game.js';
import { STANDARD_LINEUP } from './rules/lineup.js';
import { rulesOf } from './rules/modes.js';
import { TEAMS } from './rules/pickers.js';
import type { Setup } from './table.js';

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
