import { MAX_SIDE } from '../board.js';
import { isCell, isSingle, takeWhile, wordsOf } from './words.js';

export interface Sheet {
  /** What stands above the column indexes. */
  readonly titles: readonly string[];
  readonly lines: readonly string[];
  /** Drawn as the bot draws, so whatever follows is its caption. */
  readonly isDrawing: boolean;
}

/** Takes away the indexes of a drawing or a spreadsheet, and a drawing's caption. */
export function sheetOf(given: readonly string[]): Sheet {
  const lines = given.length === 1 ? unflatten(given.join('')) : given;
  const words = lines.map(wordsOf);
  const startsDrawing = (y: number): boolean => words[y]?.[0] === '0' && widthOf(words[y]) > 1;
  const header = words.findIndex(
    (line, y) => line.length > 1 && countsUp(line) && (y < 2 || startsDrawing(y + 1)),
  );
  const isDrawing = header !== -1 && startsDrawing(header + 1);
  const width = widthOf(words[header + 1] ?? []);
  const last = words.findLastIndex(
    (line, y) =>
      isDrawnRow(line, width) ||
      line.every(isCell) ||
      nextRowAt(line, y - header - 1, width) !== -1,
  );
  return {
    titles: lines.slice(0, Math.max(header, 0)),
    lines: withoutRowIndexes(lines.slice(header + 1, isDrawing ? last + 1 : undefined)),
    isDrawing,
  };
}

/** From 0 as the bot draws, or from 1 as a spreadsheet does. */
function countsUp(words: readonly (string | undefined)[]): boolean {
  return [0, 1].some((start) => words.every((word, index) => word === String(start + index)));
}

function isIndex(word: string | undefined): boolean {
  return /^\d+$/.test(word ?? '');
}

/** How many cells, good or bad, follow the index that the words begin with. */
function widthOf(words: readonly string[]): number {
  return takeWhile(words.slice(1), (word) => isSingle(word) && !isIndex(word)).length;
}

/** A caption may begin with a number too. A damaged row still counts, so that it is refused. */
function isDrawnRow(words: readonly string[], width: number): boolean {
  const [index, ...rest] = words;
  if (!isIndex(index) || rest.length === 0) return false;
  return widthOf(words) >= width || /^[A-Z.]+$/.test(rest[0] ?? '') || rest.every(isCell);
}

function withoutRowIndexes(lines: readonly string[]): readonly string[] {
  const firsts = lines.map((line) => wordsOf(line)[0]);
  const top = firsts.findIndex((first, y) => countsUp([first, firsts[y + 1]]));
  const isIndexed = (y: number): boolean =>
    top !== -1 && y >= top && firsts[y] === String(Number(firsts[top]) + y - top);
  return lines.map((line, y) => (isIndexed(y) ? line.replace(/\d+/, '') : line));
}

const FLAT_DRAWING = /(?<!\S)(0 1(?: \d+){0,99}) (0 \D.*)/;

/** Gives a drawing on one line its line ends again; any other line stays as it is. */
function unflatten(line: string): string[] {
  const text = wordsOf(line).join(' ');
  const match = FLAT_DRAWING.exec(text);
  if (!match) return [line];
  const [, header = '', body = ''] = match;
  let rest = body.split(' ');
  const width = widthOf(rest);
  const lines = [text.slice(0, match.index), header];
  for (let y = 0; y <= MAX_SIDE; y++) {
    const next = nextRowAt(rest, y + 1, width);
    // No index ends the last row, and a caption may begin with a one-letter word.
    const hasCaption = !rest.slice(width + 1).every(isCell) && widthOf(rest) >= width;
    const end = next !== -1 ? next : hasCaption ? width + 1 : rest.length;
    lines.push(rest.slice(0, end).join(' '));
    rest = rest.slice(end);
    if (next === -1) break;
  }
  return [...lines, rest.join(' ')].filter(Boolean);
}

/** A row follows at once; further on, only a whole row can be told from a caption's numbers. */
function nextRowAt(words: readonly string[], y: number, width: number): number {
  const adjoining = widthOf(words) + 1;
  return words.findIndex((word, at) => {
    if (!isIndex(word) || Number(word) < y || Number(word) > MAX_SIDE) return false;
    const row = words.slice(at, at + width + 1);
    if (at === adjoining && word === String(y)) return isDrawnRow(row, width);
    return row.length > width && row.slice(1).every(isCell);
  });
}
