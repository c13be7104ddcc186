/** What a spreadsheet puts between cells. */
export const DELIMITER = /[\t,;]/;

/** What decoding leaves in place of a byte that it cannot read. */
export const UNDECODED = '\ufffd';

export function wordsOf(line: string): string[] {
  return line.split(/[ \t,;]+/).filter(Boolean);
}

/** Without the separators at either end. */
export function trimmed(line: string): string {
  return /[^ \t,;](?:.*[^ \t,;])?/.exec(line)?.[0] ?? '';
}

/** By code point, so that a refusal can show a stray emoji whole. */
export function charactersOf(line: string): string[] {
  return Array.from(wordsOf(line).join(''));
}

export function isSingle(word: string): boolean {
  return Array.from(word).length === 1;
}

export function isCell(word: string): boolean {
  return /^[A-Za-z.]$/.test(word);
}

export type LetterCase = 'upper' | 'lower' | 'mixed';

export function caseOf(text: string): LetterCase | undefined {
  if (/[a-z]/.test(text)) return /[A-Z]/.test(text) ? 'mixed' : 'lower';
  return /[A-Z]/.test(text) ? 'upper' : undefined;
}

export function takeWhile<Item>(items: readonly Item[], test: (item: Item) => boolean): Item[] {
  const end = items.findIndex((item) => !test(item));
  return items.slice(0, end === -1 ? items.length : end);
}

/** The most frequent value; of equals, the earliest. */
export function commonest<Value>(values: readonly Value[]): Value | undefined {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].toSorted(([, a], [, b]) => b - a)[0]?.[0];
}
