/** The sizes of the groups that rising positions fall into. Even spacing, however wide, makes one. */
function groupsOf(positions: readonly number[]): number[] {
  const gaps = positions.slice(1).map((position, index) => position - positions[index]!);
  const usual = gaps.reduce((least, gap) => Math.min(least, gap), Infinity);
  const ends = [
    ...gaps.flatMap((gap, index) => (gap > usual ? [index + 1] : [])),
    positions.length,
  ];
  return ends.map((end, index) => end - (ends[index - 1] ?? 0));
}

/**
 * Takes where each row and column was written. If blank ones cut the grid into squares, which may
 * be several boards, gives the cell at which the second begins.
 */
export function secondSquare(
  rowsAt: readonly number[],
  columnsAt: readonly number[],
): { readonly row: number; readonly column: number } | undefined {
  const [heights, widths] = [groupsOf(rowsAt), groupsOf(columnsAt)];
  const [side = 0, ...others] = [...heights, ...widths];
  if (others.length < 2 || others.some((size) => size !== side)) return undefined;
  return widths.length > 1 ? { row: 0, column: side } : { row: side, column: 0 };
}
