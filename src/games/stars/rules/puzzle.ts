import { CLASSIC_SETUP, type StarsSetup } from './game.js';

/** One round, alone. */
export function puzzleSetup(rows: readonly string[]): StarsSetup {
  return { ...CLASSIC_SETUP, rows, rounds: 1 };
}
