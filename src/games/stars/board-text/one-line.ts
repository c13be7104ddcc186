import { range } from '../../grid.js';
import { fail, ok, type Result } from '../../result.js';
import { MAX_SIDE } from '../board.js';
import type { BoardFault } from './faults.js';
import { charactersOf, DELIMITER, isIndex, isSingle, wordsOf } from './words.js';

/** Finds the rows of a board that has lost its line ends, as Discord does to pasted text. */
export function rowsOfOneLine(line: string): Result<string[], BoardFault> {
  const words = wordsOf(line);
  if (words[0] === '0' && words[1] === '1') return ok(rowsOfDrawing(withoutCaption(words)));
  if (line.includes('/')) return ok(splitRows(line, '/'));

  // With two kinds of separator, one stands between cells and the other between rows.
  for (const separator of [' ', DELIMITER]) {
    const rows = splitRows(line, separator);
    if (rows.length > 1 && rows.every((row) => charactersOf(row).length > 1)) return ok(rows);
  }

  const cells = charactersOf(line);
  const tooLongForARow = words.length === 1 && cells.length > MAX_SIDE;
  if (!words.every(isSingle) && !tooLongForARow) return ok(words);
  const side = Math.sqrt(cells.length);
  if (!Number.isInteger(side)) return fail({ code: 'notSquare', letters: cells.length });
  return ok(range(side).map((y) => cells.slice(y * side, (y + 1) * side).join('')));
}

function splitRows(line: string, separator: string | RegExp): string[] {
  return line.split(separator).filter((row) => wordsOf(row).length > 0);
}

/** Each row's index starts a row; the column indexes before them start nothing. */
function rowsOfDrawing(words: readonly string[]): string[] {
  const rows: string[][] = [];
  for (const word of words) {
    if (word === String(rows.length) && (rows.length === 0 || rows.at(-1)?.length)) rows.push([]);
    else if (!isIndex(word) || rows.at(-1)?.length) rows.at(-1)?.push(word);
  }
  return rows.map((row) => row.join(' '));
}

/** A whole message copied brings along its caption, which begins with a word longer than a cell. */
function withoutCaption(words: readonly string[]): readonly string[] {
  const end = words.findIndex((word) => !isIndex(word) && !isSingle(word));
  const rest = words.slice(end).join(' ');
  return end > 0 && rest.includes('Score:') ? words.slice(0, end) : words;
}
