import { range } from '../../../grid.js';
import { fail, ok, type Result } from '../../../result.js';
import { MAX_SIDE } from '../board.js';
import type { BoardFault } from './faults.js';
import { type Rows, rowsOf } from './rows.js';
import { charactersOf, DELIMITER, isSingle, UNDECODED, wordsOf } from './words.js';

/** Finds the rows of a board that has lost its line ends, as Discord does to pasted text. */
export function rowsOfOneLine(line: string): Result<Rows, BoardFault> {
  if (line.includes(UNDECODED)) return fail({ code: 'notUtf8' });
  if (line.includes('/')) return rowsOf(splitRows(line, '/'), true);
  const isCapitalisedByPhone = /^ *[A-Z][^A-Z]*$/.test(line);

  // With two kinds of separator, one stands between cells and the other between rows.
  for (const separator of [' ', DELIMITER]) {
    const rows = splitRows(line, separator);
    if (rows.length > 1 && rows.every((row) => charactersOf(row).length > 1)) {
      return rowsOf(rows, isCapitalisedByPhone);
    }
  }

  const words = wordsOf(line);
  const cells = charactersOf(line);
  const tooLongForARow = words.length === 1 && cells.length > MAX_SIDE;
  if (!words.every(isSingle) && !tooLongForARow) return rowsOf(words, isCapitalisedByPhone);
  const side = Math.sqrt(cells.length);
  if (!Number.isInteger(side)) return fail({ code: 'notSquare', letters: cells.length });
  const rows = range(side).map((y) => cells.slice(y * side, (y + 1) * side).join(''));
  return ok({ rows, skipped: [], top: 0 });
}

function splitRows(line: string, separator: string | RegExp): string[] {
  return line.split(separator).filter((row) => wordsOf(row).length > 0);
}
