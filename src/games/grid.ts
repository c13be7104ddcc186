export interface Cell {
  readonly y: number;
  readonly x: number;
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

/**
 * Draws rows of one-character cells under and beside their indexes. Only columns with a two-digit
 * index are widened, so that boards up to 12 wide still fit a phone.
 */
export function drawGrid(rows: readonly string[]): string {
  const margin = String(rows.length - 1).length;
  const columns = range(rows[0]?.length ?? 0).map(String);
  const line = (label: string, cells: readonly string[]): string =>
    [label.padStart(margin), ...cells.map((cell, x) => cell.padStart(x < 10 ? 1 : 2))].join(' ');
  return [line('', columns), ...rows.map((row, y) => line(String(y), row.split('')))].join('\n');
}
