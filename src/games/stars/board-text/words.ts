/** What a spreadsheet puts between cells. */
export const DELIMITER = /[\t,;]/;

export function wordsOf(line: string): string[] {
  return line.split(/[ \t,;]+/).filter(Boolean);
}

/** By code point, so that a refusal can show a stray emoji whole. */
export function charactersOf(line: string): string[] {
  return Array.from(wordsOf(line).join(''));
}

export function isIndex(word: string | undefined): boolean {
  return word !== undefined && /^\d+$/.test(word);
}

export function isSingle(word: string): boolean {
  return Array.from(word).length === 1;
}

/** The most frequent value; of equals, the earliest. */
export function commonest(values: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].toSorted(([, a], [, b]) => b - a)[0]?.[0] ?? 0;
}
