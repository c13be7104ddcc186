export interface Cell {
  readonly y: number;
  readonly x: number;
}

export function range(length: number): number[] {
  return [...Array(length).keys()];
}

/**
 * Draws rows of one-character cells under and beside their indexes. Only columns with a two-digit
 * index are widened, so that boards up to 12 wide still fit a phone.
 */
export function drawGrid(rows: readonly string[]): string {
  const margin = String(rows.length - 1).length;
  let drawing =
    ' '.repeat(margin) +
    range(rows[0]?.length ?? 0)
      .map((x) => ` ${x}`)
      .join('');
  for (const [y, row] of rows.entries()) {
    drawing += `\n${String(y).padStart(margin)}`;
    for (let x = 0; x < row.length; x++) drawing += (x < 10 ? ' ' : '  ') + row.charAt(x);
  }
  return drawing;
}

export function spaced(row: string): string {
  return row.split('').join(' ');
}
