import { fail, ok, type Result } from '../../../result.js';
import { MIN_SIDE } from '../board.js';
import type { BoardFault } from './faults.js';
import {
  caseOf,
  charactersOf,
  commonest,
  DELIMITER,
  isCell,
  isSingle,
  type LetterCase,
  trimmed,
  UNDECODED,
  wordsOf,
} from './words.js';

export interface Rows {
  readonly rows: readonly string[];
  readonly skipped: readonly string[];
  /** How many lines stand above the first row. */
  readonly top: number;
}

/** A line is a row, a note, or a row with a note beside it. */
interface Line {
  readonly row?: string;
  readonly note?: string;
}

/**
 * Only a line that is written the way the rows are becomes a row. Any other is skipped if it stands
 * above or below them and cannot be a row written badly, and is refused otherwise.
 */
export function rowsOf(texts: readonly string[], ignoreCase: boolean): Result<Rows, BoardFault> {
  const spaced = texts.map(spacedLine);
  const packed = packedLines(texts, ignoreCase);
  const count = (lines: readonly Line[], width: number): number =>
    lines.filter(({ row = '' }) => charactersOf(row).length >= width).length;
  // One-word titles pass for packed rows, so two spaced rows outweigh any number of them.
  const isSpaced = count(spaced, MIN_SIDE) >= Math.min(MIN_SIDE, count(packed, 1) + 1);
  const lines = isSpaced ? spaced : packed;

  const rows = lines.flatMap(({ row }) => row ?? []);
  const width = commonest(rows.map((row) => charactersOf(row).length)) ?? 0;
  const cells = [...new Set(charactersOf(rows.join('')))].join('');
  const top = lines.findIndex(({ row }) => row);
  const bottom = lines.findLastIndex(({ row }) => row);
  const unclear = lines.findIndex(({ row, note }, y) => {
    if (note === undefined) return false;
    if (rows.length < MIN_SIDE || width < MIN_SIDE) return true;
    if (row) return charactersOf(row).length !== width || isMadeOf(note, cells);
    return (y > top && y < bottom) || mayBeRow(note, cells, width, isSpaced);
  });
  if (unclear === -1) return ok({ rows, skipped: lines.flatMap(({ note }) => note ?? []), top });
  const text = trimmed(texts[unclear] ?? '');
  if (text.includes(UNDECODED)) return fail({ code: 'notUtf8' });
  return fail({ code: 'unclearRow', row: count(lines.slice(0, unclear), 1), text });
}

/** Single characters, perhaps with words after them. */
function spacedLine(text: string): Line {
  const start = text.search(/[^ \t,;]{2}/u);
  if (start === -1) return { row: text };
  const row = text.slice(0, start);
  // In `A,B,a note` and `A B a note`, the last single letter may belong to either side.
  const endsCleanly = !DELIMITER.test(row) || /[\t,;]$/.test(row.replaceAll(' ', ''));
  const isRow = wordsOf(row).filter(isCell).length >= MIN_SIDE && caseOf(row) !== 'mixed';
  return isRow && endsCleanly ? { row, note: trimmed(text.slice(start)) } : { note: text };
}

/** One word a row. Only its case can tell a row from a title. */
function packedLines(texts: readonly string[], ignoreCase: boolean): Line[] {
  const isWord = (text: string): boolean => wordsOf(text).length === 1;
  const cases = texts.filter(isWord).map(caseOf);
  const usual = commonest<LetterCase>([
    'upper',
    'lower',
    'mixed',
    ...cases.flatMap((c) => c ?? []),
  ]);
  const isRow = (text: string): boolean =>
    ignoreCase || (usual === 'mixed' && caseOf(text) !== undefined) || isWrittenIn(text, usual);
  return texts.map((text) => (isWord(text) && isRow(text) ? { row: text } : { note: text }));
}

function isWrittenIn(word: string, letterCase: LetterCase | undefined): boolean {
  const own = caseOf(word);
  return own ? own === letterCase : word.includes('.') || word.includes(UNDECODED);
}

function isMadeOf(text: string, cells: string): boolean {
  const known = `${cells.toUpperCase()}.${UNDECODED}`;
  return charactersOf(text.toUpperCase()).every((character) => known.includes(character));
}

/** Errs towards yes, since a refusal costs a retry but a dropped row changes the board. */
function mayBeRow(text: string, cells: string, width: number, isSpaced: boolean): boolean {
  const words = wordsOf(text);
  const { length } = charactersOf(text);
  const holdsRow = words.some(
    (word, x) =>
      (isCell(word) && isCell(words[x + 1] ?? '')) ||
      (!isSpaced && word.length === width && isWrittenIn(word, caseOf(cells))),
  );
  const isProse = /[a-z]/.test(text) && caseOf(cells) === 'upper';
  return (
    holdsRow ||
    (length === width && !isProse) ||
    (Math.abs(length - width) <= 1 && isMadeOf(text, cells)) ||
    (words.length >= width && words.every(isSingle))
  );
}
