import type { Cell } from '../../grid.js';
import { type Board, cellAt, placeOf, type PlayerId } from './board.js';

export const CELLS_TO_WIN = 7;

export type Heading = 'clockwise' | 'counter-clockwise';

export class Player {
  constructor(
    readonly id: PlayerId,
    readonly direction: Heading,
    readonly cell: Cell = { y: 0, x: 0 },
  ) {}

  move(steps: number): Player {
    const place = placeOf(this.cell) + (this.direction === 'clockwise' ? steps : -steps);
    return new Player(this.id, this.direction, cellAt(place));
  }

  claimOwnership(board: Board): Board {
    return board.getOwner(this.cell) === undefined ? board.setOwner(this.cell, this.id) : board;
  }

  wins(board: Board): boolean {
    return board.countOwnedCells(this.id) >= CELLS_TO_WIN;
  }
}
