import type { Cell } from '../../grid.js';

export const EMPTY = '.';
export const MIN_SIDE = 2;
export const MAX_SIDE = 16;

export const CLASSIC_ROWS: readonly string[] = [
  'ABBBBBBB',
  'ACCCCDDD',
  'AEEEBECB',
  'ABEBBECB',
  'ABEDDECB',
  'ACEFFEFB',
  'ADABBECB',
  'ACABBDCB',
];

export interface Wipe {
  readonly board: Board;
  readonly taken: number;
}

export class Board {
  constructor(
    readonly rows: readonly string[],
    readonly starCount: number = rows.join('').replaceAll(EMPTY, '').length,
  ) {}

  get height(): number {
    return this.rows.length;
  }

  get width(): number {
    return this.rows[0]?.length ?? 0;
  }

  hasRow(y: number): boolean {
    return this.rows[y] !== undefined;
  }

  contains(y: number, x: number): boolean {
    return this.rows[y]?.[x] !== undefined;
  }

  /** Undefined for an empty cell, and off the board. */
  letterAt(y: number, x: number): string | undefined {
    const cell = this.rows[y]?.[x];
    return cell === EMPTY ? undefined : cell;
  }

  /** The cells that hold a star, in reading order. */
  stars(): Cell[] {
    const cells: Cell[] = [];
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) if (this.letterAt(y, x)) cells.push({ y, x });
    }
    return cells;
  }

  /** How many pairs of equal letters lie side by side, or one above the other. */
  touchingPairs(): number {
    let pairs = 0;
    for (const { y, x } of this.stars()) {
      const letter = this.letterAt(y, x);
      pairs +=
        Number(this.letterAt(y, x + 1) === letter) + Number(this.letterAt(y + 1, x) === letter);
    }
    return pairs;
  }

  runLength(y: number, x: number, cap: number, vertical: boolean): number {
    const letter = this.letterAt(y, x);
    if (letter === undefined) return 0;
    const down = vertical ? 1 : 0;
    const across = 1 - down;
    let length = 0;
    while (length < cap && this.letterAt(y + down * length, x + across * length) === letter) {
      length++;
    }
    return length;
  }

  wipeLine(y: number, x: number, cap: number, vertical: boolean): Wipe {
    const taken = this.runLength(y, x, cap, vertical);
    if (taken === 0) return { board: this, taken };
    const [height, width] = vertical ? [taken, 1] : [1, taken];
    const rows = this.rows.map((row, index) =>
      index >= y && index < y + height
        ? row.slice(0, x) + EMPTY.repeat(width) + row.slice(x + width)
        : row,
    );
    return { board: new Board(rows, this.starCount - taken), taken };
  }

  swapRows(r1: number, r2: number): Board {
    const [first, second] = [this.rows[r1], this.rows[r2]];
    if (first === undefined || second === undefined) {
      throw new RangeError(`Rows ${r1} and ${r2} are not both on the board`);
    }
    return new Board(this.rows.with(r1, second).with(r2, first));
  }
}
