import { EMPTY, MAX_SIDE } from '../games/stars/board.js';
import {
  bitCount,
  firstRowOf,
  gainOf,
  isVertical,
  lowestBit,
  type Move,
  packPick,
  packSwap,
  secondRowOf,
  xOf,
  yOf,
} from './move.js';
import type { Problem, Turn } from './problem.js';

/** Two picks a cell. */
export const MAX_PICKS = 2 * MAX_SIDE * MAX_SIDE;
/** Every pick, after every swap and after none. */
export const MAX_MOVES = MAX_PICKS * (1 + (MAX_SIDE * (MAX_SIDE - 1)) / 2);

/**
 * A board as one bitboard a row, changed in place. Letters are gone: since a row never changes
 * inside, it is enough to know once which of its cells match their neighbours, or another row's.
 */
export class Position {
  readonly height: number;
  readonly rows: readonly string[];
  readonly turns: readonly Turn[];
  readonly isDuel: boolean;
  /** In a duel, the first team's lead before the first turn. */
  readonly lead: number;
  /** By place on the board: the columns that still hold a star. */
  readonly stars: Int32Array;
  /** By place on the board: which of the original rows lies there. */
  readonly origins: Int32Array;
  starCount = 0;
  private readonly matchesNext: Int32Array;
  private readonly matchesRow = new Int32Array(MAX_SIDE * MAX_SIDE);
  private readonly leads: Int32Array;

  constructor({ rows, turns, lead }: Problem) {
    const bits = (row: string, holds: (cell: string, x: number) => boolean): number =>
      row
        .split('')
        .reduce((all, cell, x) => (cell !== EMPTY && holds(cell, x) ? all | (1 << x) : all), 0);
    this.height = rows.length;
    this.rows = rows;
    this.turns = turns;
    this.isDuel = lead !== undefined;
    this.lead = lead ?? 0;
    this.stars = Int32Array.from(rows, (row) => bits(row, () => true));
    this.origins = Int32Array.from(rows, (_, y) => y);
    this.matchesNext = Int32Array.from(rows, (row) => bits(row, (cell, x) => cell === row[x + 1]));
    for (const [y, row] of rows.entries()) {
      this.starCount += bitCount(this.stars[y]!);
      for (const [otherY, other] of rows.entries()) {
        this.matchesRow[y * MAX_SIDE + otherY] = bits(row, (cell, x) => cell === other[x]);
      }
    }
    this.leads = new Int32Array(turns.length + 1);
    for (const [index, { sign }] of turns.entries())
      this.leads[index + 1] = this.leads[index]! + sign;
  }

  isOver(ply: number): boolean {
    if (this.starCount === 0 || ply >= this.turns.length) return true;
    // The first turn may come after a swap that parted the last pair, and is played all the same.
    return this.isDuel && ply > 0 && !this.hasPair();
  }

  /** In half stars: 1 if a duel that ends before `ply` would go to the first team when level. */
  tieBreak(ply: number): number {
    return this.isDuel && this.turns[ply - 1]!.sign > 0 ? 1 : 0;
  }

  /** The first team's margin from `ply` on, if that many picks are left and each takes one star. */
  marginOfSingles(ply: number, picks: number): number {
    return this.leads[Math.min(ply + picks, this.turns.length)]! - this.leads[ply]!;
  }

  /** The columns where row `y` has a star with the same letter to its right. */
  linksAcross(y: number): number {
    const stars = this.stars[y]!;
    return stars & (stars >> 1) & this.matchesNext[this.origins[y]!]!;
  }

  /** The columns where two rows, adjacent or not, hold the same letter. */
  matches(y: number, otherY: number): number {
    const same = this.matchesRow[this.origins[y]! * MAX_SIDE + this.origins[otherY]!]!;
    return same & this.stars[y]! & this.stars[otherY]!;
  }

  swap(move: Move): void {
    const { stars, origins } = this;
    const r1 = firstRowOf(move);
    const r2 = secondRowOf(move);
    const held = stars[r1]!;
    const origin = origins[r1]!;
    stars[r1] = stars[r2]!;
    origins[r1] = origins[r2]!;
    stars[r2] = held;
    origins[r2] = origin;
  }

  play(move: Move): void {
    this.swap(move);
    this.flip(move);
    this.starCount -= gainOf(move);
  }

  undo(move: Move): void {
    this.starCount += gainOf(move);
    this.flip(move);
    this.swap(move);
  }

  /**
   * Writes the picks that take `least` stars or more to `out` from `at`, and returns where they end.
   * A lone star is listed once, as a pick across, when both directions would take just it.
   */
  listPicks(turn: Turn, least: number, out: Int32Array, at: number, swap: Move): number {
    const { height } = this;
    for (let y = 0; y < height; y++) {
      const across = turn.cap > 1 ? this.linksAcross(y) : 0;
      const down = turn.vertical && turn.cap > 1 && y + 1 < height ? this.matches(y, y + 1) : 0;
      for (let rest = least > 1 ? across | down : this.stars[y]!; rest !== 0; rest &= rest - 1) {
        const x = lowestBit(rest);
        const wide = Math.min(turn.cap, lowestBit(~(across >> x)) + 1);
        if (wide >= least) out[at++] = swap | packPick(y, x, 0, wide);
        if (!turn.vertical) continue;
        let tall = 1;
        while (tall < turn.cap && y + tall < height && (this.matches(y, y + tall) >> x) & 1) tall++;
        if (tall >= least && (tall > 1 || wide > 1)) out[at++] = swap | packPick(y, x, 1, tall);
      }
    }
    return at;
  }

  /** As `listPicks`, and then the same after each swap that the turn allows. */
  listMoves(turn: Turn, least: number, out: Int32Array): number {
    let count = this.listPicks(turn, least, out, 0, 0);
    for (let r2 = 1; turn.swaps && r2 < this.height; r2++) {
      for (let r1 = 0; r1 < r2; r1++) {
        if ((this.stars[r1]! | this.stars[r2]!) === 0) continue;
        const swap = packSwap(r1, r2);
        this.swap(swap);
        count = this.listPicks(turn, least, out, count, swap);
        this.swap(swap);
      }
    }
    return count;
  }

  private hasPair(): boolean {
    for (let y = 0; y < this.height; y++)
      if (this.linksAcross(y) !== 0 || (y > 0 && this.matches(y - 1, y) !== 0)) return true;
    return false;
  }

  private flip(move: Move): void {
    const y = yOf(move);
    const gain = gainOf(move);
    if (!isVertical(move)) this.stars[y]! ^= ((1 << gain) - 1) << xOf(move);
    else for (let row = y; row < y + gain; row++) this.stars[row]! ^= 1 << xOf(move);
  }
}
