import { refusal } from '../../../chat/refusal.js';
import type { Services } from '../../../handlers/services.js';
import { isOfGame } from '../../../tables/guards.js';
import type { Table } from '../../../tables/table.js';
import { dayOf } from '../../../tasks/clock.js';
import { jobsOf } from '../../../tasks/workers.js';
import type * as generator from '../engine/puzzle.js';
import { STARS } from '../game.js';
import { Board, EMPTY } from '../rules/board.js';
import { pastedBoardsOf } from '../stakes.js';

export const PUZZLE_OF_DAY = jobsOf<typeof generator>('games/stars/engine/puzzle')('puzzleOfDay');

/** Whether a board is the puzzle's, as it starts or part of the way through a try. */
function isPuzzle({ rows, starCount }: Board, puzzle: generator.Puzzle): boolean {
  const isLeftOf = (row: string, whole: string): boolean =>
    Array.from(row).every((cell, x) => cell === EMPTY || cell === whole[x]);
  return (
    starCount >= new Board(puzzle.rows).starCount - puzzle.optimum &&
    rows.every((row) => puzzle.rows.some((whole) => isLeftOf(row, whole)))
  );
}

export async function refuseCopyOfPuzzle(table: Table, services: Services): Promise<void> {
  const pasted = isOfGame(table, STARS) ? pastedBoardsOf(table) : [];
  if (pasted.length === 0) return;
  const puzzle = await services.workers.once(PUZZLE_OF_DAY, dayOf(services.clock.now()));
  if (pasted.some((board) => isPuzzle(board, puzzle))) throw refusal('puzzle.copiedBoard');
}
