import { charactersOf, commonest, isIndex, isSingle, wordsOf } from './words.js';

/** Finds the rows among several lines, leaving out a title and the indexes of a drawn board. */
export function rowsOfManyLines(lines: readonly string[]): readonly string[] {
  const header = lines.slice(0, 2).findLastIndex(isColumnHeader);
  if (header !== -1) return withoutRowIndexes(withoutCaption(lines.slice(header + 1)));
  const [first = '', ...rest] = lines;
  return withoutRowIndexes(isTitle(first, rest) ? rest : lines);
}

function isColumnHeader(line: string): boolean {
  const words = wordsOf(line);
  return words.length > 1 && countsUp(words);
}

/** From 0 as the bot draws, or from 1 as a spreadsheet does. */
function countsUp(words: readonly (string | undefined)[]): boolean {
  return [0, 1].some((start) => words.every((word, index) => word === String(start + index)));
}

/** Copying a whole message brings along the score and other text under the drawing. */
function withoutCaption(lines: readonly string[]): readonly string[] {
  const isDrawn = (line: string): boolean => isIndex(wordsOf(line)[0]);
  const end = lines.findLastIndex(isDrawn) + 1;
  const next = lines[end];
  return end > 0 && next !== undefined && !wordsOf(next).every(isSingle)
    ? lines.slice(0, end)
    : lines;
}

function withoutRowIndexes(lines: readonly string[]): readonly string[] {
  if (!countsUp(lines.map((line) => wordsOf(line)[0]))) return lines;
  return lines.map((line) => line.replace(/\d+/, ''));
}

/** Errs towards "row", since a faulty row gets a refusal but a dropped one changes the board. */
function isTitle(line: string, rows: readonly string[]): boolean {
  const words = wordsOf(line);
  const text = words.join('');
  const fitsWidth =
    charactersOf(line).length === commonest(rows.map((row) => charactersOf(row).length));
  const mostlySingles = words.filter(isSingle).length > words.length / 2;
  if (mostlySingles && (fitsWidth || words.every((word) => word.length <= 2))) return false;

  // Words differ from a row in their case, or in letters that the board has nowhere else.
  const below = rows.join('');
  const isOnlyKnownLetters = Array.from(text.toUpperCase()).every((cell) =>
    below.toUpperCase().includes(cell),
  );
  const hasOtherCase = /[a-z]/.test(text) && !/[a-z]/.test(below);
  const isCapitalised = hasOtherCase && /^[A-Z][a-z]+$/.test(text);
  const rowsArePacked = commonest(rows.map((row) => wordsOf(row).length)) === 1;
  if (rowsArePacked && words.length === 1) {
    const isLabel = !fitsWidth && /[a-z]/.test(text) && /[^a-z.]/i.test(text);
    return isLabel || (isCapitalised && !isOnlyKnownLetters);
  }
  const isMisspacedRow = fitsWidth && !hasOtherCase && isOnlyKnownLetters;
  return !isMisspacedRow;
}
