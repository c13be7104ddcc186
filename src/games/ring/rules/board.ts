import type { Cell } from '../../grid.js';

export const PLAYER_IDS = ['A', 'B'] as const;
export type PlayerId = (typeof PLAYER_IDS)[number];

export const VACANT = '-';
const RING_WIDTH = 6;
export const RING_SIZE = 2 * RING_WIDTH;

/** Steps clockwise from (0, 0): along the top row, then back along the bottom one. */
export function placeOf({ y, x }: Cell): number {
  return y === 0 ? x : RING_SIZE - 1 - x;
}

export function cellAt(place: number): Cell {
  const wrapped = ((place % RING_SIZE) + RING_SIZE) % RING_SIZE;
  return wrapped < RING_WIDTH ? { y: 0, x: wrapped } : { y: 1, x: RING_SIZE - 1 - wrapped };
}

export class Board {
  constructor(
    readonly rows: readonly string[] = [VACANT.repeat(RING_WIDTH), VACANT.repeat(RING_WIDTH)],
  ) {}

  getOwner({ y, x }: Cell): PlayerId | undefined {
    return PLAYER_IDS.find((id) => id === this.rows[y]?.[x]);
  }

  setOwner({ y, x }: Cell, owner: PlayerId): Board {
    return new Board(
      this.rows.map((row, index) =>
        index === y ? row.slice(0, x) + owner + row.slice(x + 1) : row,
      ),
    );
  }

  isFull(): boolean {
    return this.rows.every((row) => !row.includes(VACANT));
  }

  countOwnedCells(owner: PlayerId): number {
    return this.rows.join('').split(owner).length - 1;
  }
}
