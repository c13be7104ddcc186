import { fail, ok, type Result } from '../../result.js';
import { Board, MAX_SIDE, MIN_SIDE } from '../board.js';
import { decodeBoardFile } from './decode.js';
import type { BoardFault } from './faults.js';
import { rowsOfManyLines } from './many-lines.js';
import { rowsOfOneLine } from './one-line.js';
import { charactersOf, commonest, DELIMITER, wordsOf } from './words.js';

export function parseBoardFile(bytes: Uint8Array): Result<Board, BoardFault> {
  const text = decodeBoardFile(bytes);
  return text.ok ? parseBoard(text.value) : text;
}

export function parseBoard(text: string): Result<Board, BoardFault> {
  const lines = tidy(text)
    .split('\n')
    .filter((line) => wordsOf(line).length > 0);
  const [first] = lines;
  if (first === undefined) return fail({ code: 'noStars' });
  const rows = lines.length === 1 ? rowsOfOneLine(first) : ok(rowsOfManyLines(lines));
  return rows.ok ? boardOf(cellsOf(rows.value)) : rows;
}

const CODE_FENCE = /```(?:(?:ansi|text|txt|plaintext|csv)(?=\s))?([^]*?)(?:```|$)/;
// oxlint-disable-next-line no-control-regex
const COLOUR_CODE = /\x1b\[[\d;]*m/g;

function tidy(text: string): string {
  const fenced = CODE_FENCE.exec(text)?.[1];
  return (fenced?.trim() ? fenced : text.replaceAll('```', ''))
    .replace(COLOUR_CODE, '')
    .replace(/[\u200b-\u200f\u2060\ufeff"“”]/g, '')
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
    .replace(/[^\S\n\t]/g, ' ')
    .replaceAll('…', '...'); // Phones merge three typed dots into one character.
}

/** A spreadsheet's blank cell stays as '', unless its whole column is blank. */
function cellsOf(rows: readonly string[]): string[][] {
  const grid = rows.map((row) => {
    const cells = row.split(DELIMITER).flatMap((field) => {
      const characters = charactersOf(field);
      return characters.length > 0 ? characters : [''];
    });
    return cells.slice(0, cells.findLastIndex(Boolean) + 1);
  });
  const usedColumns = new Set(grid.flatMap((row) => row.flatMap((cell, x) => (cell ? [x] : []))));
  return grid.map((row) => row.filter((_, x) => usedColumns.has(x)));
}

function boardOf(grid: readonly (readonly string[])[]): Result<Board, BoardFault> {
  const width = commonest(grid.map((cells) => cells.length));
  for (const [row, cells] of grid.entries()) {
    for (const [column, character] of cells.entries()) {
      if (character === '') return fail({ code: 'blankCell', row, column });
      if (!/^[A-Za-z.]$/.test(character)) {
        return fail({ code: 'badCharacter', row, column, character });
      }
    }
    if (cells.length !== width) {
      return fail({ code: 'unevenRow', row, length: cells.length, expected: width });
    }
  }
  const board = new Board(grid.map((cells) => cells.join('').toUpperCase()));
  if (board.starCount === 0) return fail({ code: 'noStars' });
  if ([board.height, width].some((side) => side < MIN_SIDE || side > MAX_SIDE)) {
    return fail({ code: 'badSize', height: board.height, width });
  }
  return ok(board);
}
