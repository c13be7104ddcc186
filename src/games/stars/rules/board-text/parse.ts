import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { fail, ok, type Result } from '../../../result.js';
import { Board, MAX_SIDE, MIN_SIDE } from '../board.js';
import { secondSquare } from './blocks.js';
import { sheetOf } from './drawing.js';
import type { BoardFault } from './faults.js';
import { rowsOfOneLine } from './one-line.js';
import { rowsOf } from './rows.js';
import {
  caseOf,
  charactersOf,
  commonest,
  DELIMITER,
  isCell,
  isSingle,
  trimmed,
  UNDECODED,
  wordsOf,
} from './words.js';

export const MAX_BOARD_BYTES = 64 * 1024;

export interface ParsedBoard {
  readonly board: Board;
  /** Each title, footer or note that was left out, in the order written. */
  readonly skipped: readonly string[];
}

// Every control character but NUL, white space and the escape that starts a colour code.
// oxlint-disable-next-line no-control-regex
const BINARY = /[\x01-\x08\x0e-\x1a\x1c-\x1f]/;

export function parseBoardFile(bytes: Uint8Array): Result<ParsedBoard, BoardFault> {
  if (bytes.length > MAX_BOARD_BYTES) return fail({ code: 'tooLarge', bytes: bytes.length });
  const text = legacyHookDecode(bytes);
  if (BINARY.test(text)) return fail({ code: 'notText' });
  return text.includes('\0') ? fail({ code: 'notUtf8' }) : parseBoard(text);
}

const CODE_FENCE = /```(?:(?:ansi|text|txt|plaintext|csv)(?=\s))?/;

export function parseBoard(text: string): Result<ParsedBoard, BoardFault> {
  const parts = tidy(text).split(CODE_FENCE);
  const [before = '', inside = '', ...after] = parts[1]?.trim() ? parts : ['', parts.join('')];
  const written = withUndecodedSeparators(inside);
  const { titles, lines, isDrawing } = sheetOf(linesOf(written));
  const found =
    lines.length === 1 && !isDrawing ? rowsOfOneLine(lines.join('')) : rowsOf(lines, false);
  if (!found.ok) return found;
  const { rows, top } = found.value;
  const { grid, columnsAt } = cellsOf(rows);
  const rowsAt = lineNumbersOf(written)
    .slice(-lines.length)
    .slice(top, top + rows.length);
  // A drawing's indexes say that it is one board.
  const second = !isDrawing && secondSquare(rowsAt, columnsAt);
  if (second) return fail({ code: 'severalBoards', ...second });
  const board = boardOf(grid);
  if (!board.ok) return board;
  if (after.some((part, index) => index % 2 === 1 && parseBoard(part).ok))
    return fail({ code: 'severalBoards', row: rows.length, column: 0 });
  const footers = isDrawing ? [] : after.flatMap(linesOf);
  const skipped = [...linesOf(before), ...titles, ...found.value.skipped, ...footers];
  return ok({ board: board.value, skipped: skipped.map(trimmed) });
}

// oxlint-disable-next-line no-control-regex
const COLOUR_CODE = /\x1b\[[\d;]*m/g;

function tidy(text: string): string {
  return text
    .replace(COLOUR_CODE, '')
    .replace(/[\u200b-\u200f\u2060\ufeff"“”]/g, '')
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
    .replace(/[^\S\n\t]/g, ' ')
    .replaceAll('…', '...'); // Phones merge three typed dots into one character.
}

function linesOf(text: string): string[] {
  return text.split('\n').filter((line) => wordsOf(line).length > 0);
}

function lineNumbersOf(text: string): number[] {
  return text.split('\n').flatMap((line, number) => (wordsOf(line).length > 0 ? [number] : []));
}

const UNDECODED_GAP =
  /(?<=(?<![a-z.])[a-z.])(?:[ \t,;]+\ufffd+|\ufffd+[ \t,;]*)(?=[a-z.](?![a-z.]))/gi;

/**
 * An undecoded byte is a separator if it stands alike between every two letters, as an "ANSI"
 * non-breaking space does. Anywhere else it may be cells, as an "ANSI" `…` is, so it stays.
 */
function withUndecodedSeparators(text: string): string {
  const lines = text.split('\n');
  const spaced = (line: string): string => line.replaceAll(UNDECODED, ' ');
  const isGrid = (line: string): boolean =>
    wordsOf(spaced(line)).every(isSingle) ||
    (wordsOf(line).length === 1 && caseOf(line) !== 'mixed');
  const grid = lines.filter(isGrid).join('\n');
  if (new Set(grid.match(UNDECODED_GAP)).size !== 1 || /[a-z.][ \t,;]*[a-z.]/i.test(grid))
    return text;
  return lines
    .map((line) => (isGrid(line) || line.match(UNDECODED_GAP) ? spaced(line) : line))
    .join('\n');
}

/** A spreadsheet's blank cell stays as '', unless its whole column is blank. */
function cellsOf(rows: readonly string[]): { grid: string[][]; columnsAt: number[] } {
  const grid = rows.map((row) => {
    const cells = row.split(DELIMITER).flatMap((field) => {
      const characters = charactersOf(field);
      return characters.length > 0 ? characters : [''];
    });
    return cells.slice(0, cells.findLastIndex(Boolean) + 1);
  });
  const usedColumns = new Set(grid.flatMap((row) => row.flatMap((cell, x) => (cell ? [x] : []))));
  return {
    grid: grid.map((row) => row.filter((_, x) => usedColumns.has(x))),
    columnsAt: [...usedColumns].toSorted((a, b) => a - b),
  };
}

function boardOf(grid: readonly (readonly string[])[]): Result<Board, BoardFault> {
  if (grid.flat().includes(UNDECODED)) return fail({ code: 'notUtf8' });
  const width = commonest(grid.map((cells) => cells.length)) ?? 0;
  for (const [row, cells] of grid.entries()) {
    for (const [column, character] of cells.entries()) {
      if (character === '') return fail({ code: 'blankCell', row, column });
      if (!isCell(character)) {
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
