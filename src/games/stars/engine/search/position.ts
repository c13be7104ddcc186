import { EMPTY, MAX_SIDE } from '../../rules/board.js';
import {
  bitCount,
  firstRowOf,
  gainOf,
  isVertical,
  lowestBit,
  type Move,
  secondRowOf,
  xOf,
  yOf,
} from '../move.js';
import type { Problem, Turn } from '../problem.js';

/**
 * A board as one bitboard a row, changed in place, with its links kept up to date. A link is what
 * lets a pick take a star beyond its first: two equal letters side by side, or in one stack. A stack
 * is all the stars of one letter in one column, however far apart.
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
  /** By place: the stars with the same letter to their right, right below, and in their stack. */
  readonly across: Int32Array;
  readonly down: Int32Array;
  readonly stacked: Int32Array;
  /** Which of the original rows lies at each place, and the other way round. */
  readonly origins: Int32Array;
  readonly places: Int32Array;
  starCount = 0;
  linksAcross = 0;
  linksDown = 0;
  /** The stars of all stacks beyond their first, and beyond their second. */
  linksStacked = 0;
  thirds = 0;
  /** By stack: the original rows that it still has a star in. */
  private readonly stacks: Int32Array;
  /** By original row and column. */
  private readonly stackIds = new Int32Array(MAX_SIDE * MAX_SIDE);
  private readonly matchesNext: Int32Array;
  private readonly matchesRow = new Int32Array(MAX_SIDE * MAX_SIDE);
  private readonly leads: Int32Array;
  /** Every array that changes is a part of this one, after the five counts. */
  private readonly memory: Int32Array;
  private readonly marked: Int32Array;

  constructor({ rows, turns, lead }: Problem) {
    const height = (this.height = rows.length);
    this.rows = rows;
    this.turns = turns;
    this.isDuel = lead !== undefined;
    this.lead = lead ?? 0;
    this.leads = new Int32Array(turns.length + 1);
    for (const [index, { sign }] of turns.entries())
      this.leads[index + 1] = this.leads[index]! + sign;

    const ids = new Map<string, number>();
    const cells: [number, number][] = [];
    this.matchesNext = new Int32Array(height);
    for (const [y, row] of rows.entries()) {
      for (let x = 0; x < row.length; x++) {
        const letter = row[x]!;
        if (letter === EMPTY) continue;
        cells.push([y, x]);
        if (!ids.has(letter + x)) ids.set(letter + x, ids.size);
        this.stackIds[y * MAX_SIDE + x] = ids.get(letter + x)!;
        if (row[x + 1] === letter) this.matchesNext[y]! |= 1 << x;
        for (let other = 0; other < height; other++)
          if (rows[other]![x] === letter) this.matchesRow[y * MAX_SIDE + other]! |= 1 << x;
      }
    }

    this.memory = new Int32Array(5 + 6 * height + ids.size);
    this.marked = new Int32Array(this.memory.length);
    const part = (index: number): Int32Array =>
      this.memory.subarray(5 + index * height, 5 + (index + 1) * height);
    this.stars = part(0);
    this.across = part(1);
    this.down = part(2);
    this.stacked = part(3);
    this.origins = part(4);
    this.places = part(5);
    this.stacks = this.memory.subarray(5 + 6 * height);
    for (let y = 0; y < height; y++) this.origins[y] = this.places[y] = y;
    for (const [y, x] of cells) this.put(y, x);
    for (let y = 0; y < height; y++) this.relink(y);
  }

  /** The most stars that could ever be taken beyond the first of each pick. */
  get potential(): number {
    return this.linksAcross + this.linksStacked;
  }

  get touchingPairs(): number {
    return this.linksAcross + this.linksDown;
  }

  isOver(ply: number): boolean {
    if (this.starCount === 0 || ply >= this.turns.length) return true;
    // The first turn may come after a swap that parted the last pair, and is played all the same.
    return this.isDuel && ply > 0 && this.touchingPairs === 0;
  }

  /** In half stars: 1 if a duel that ends before `ply` would go to the first team when level. */
  tieBreak(ply: number): number {
    return this.isDuel && this.turns[ply - 1]!.sign > 0 ? 1 : 0;
  }

  /** The first team's margin from `ply` on, if that many picks are left and each takes one star. */
  marginOfSingles(ply: number, picks: number): number {
    return this.leads[Math.min(ply + picks, this.turns.length)]! - this.leads[ply]!;
  }

  /** The columns where two rows, adjacent or not, hold the same letter. */
  matches(y: number, otherY: number): number {
    const same = this.matchesRow[this.origins[y]! * MAX_SIDE + this.origins[otherY]!]!;
    return same & this.stars[y]! & this.stars[otherY]!;
  }

  /** The original rows of the stars in this one's stack. */
  stackOf(y: number, x: number): number {
    return this.stacks[this.stackIds[this.origins[y]! * MAX_SIDE + x]!]!;
  }

  /** Whether three equal letters lie side by side. */
  hasLongRun(): boolean {
    const { across, height } = this;
    if (this.linksAcross < 2) return false;
    for (let y = 0; y < height; y++) if ((across[y]! & (across[y]! >> 1)) !== 0) return true;
    return false;
  }

  swap(move: Move): void {
    const r1 = firstRowOf(move);
    const r2 = secondRowOf(move);
    if (r1 === r2) return;
    exchange(this.stars, r1, r2);
    exchange(this.across, r1, r2);
    exchange(this.stacked, r1, r2);
    exchange(this.origins, r1, r2);
    this.places[this.origins[r1]!] = r1;
    this.places[this.origins[r2]!] = r2;
    this.relinkDown(r1 - 1);
    this.relinkDown(r1);
    this.relinkDown(r2 - 1);
    this.relinkDown(r2);
  }

  play(move: Move): void {
    this.swap(move);
    const y = yOf(move);
    const x = xOf(move);
    const gain = gainOf(move);
    if (isVertical(move)) for (let row = y; row < y + gain; row++) this.take(row, x);
    else for (let column = x; column < x + gain; column++) this.take(y, column);
  }

  undo(move: Move): void {
    const y = yOf(move);
    const x = xOf(move);
    const gain = gainOf(move);
    if (isVertical(move)) {
      for (let row = y; row < y + gain; row++) {
        this.put(row, x);
        this.relink(row);
      }
    } else {
      for (let column = x; column < x + gain; column++) this.put(y, column);
      this.relink(y);
    }
    this.swap(move);
  }

  /** Remembers the position for `rewind`, which is quicker than undoing several moves. */
  mark(): void {
    const { marked } = this;
    marked.set(this.memory);
    marked[0] = this.starCount;
    marked[1] = this.linksAcross;
    marked[2] = this.linksDown;
    marked[3] = this.linksStacked;
    marked[4] = this.thirds;
  }

  rewind(): void {
    const { marked } = this;
    this.memory.set(marked);
    this.starCount = marked[0]!;
    this.linksAcross = marked[1]!;
    this.linksDown = marked[2]!;
    this.linksStacked = marked[3]!;
    this.thirds = marked[4]!;
  }

  private take(y: number, x: number): void {
    const { across, down } = this;
    const bit = 1 << x;
    this.stars[y]! ^= bit;
    this.starCount--;
    const broken = across[y]! & (bit | (bit >> 1));
    across[y]! ^= broken;
    this.linksAcross -= bitCount(broken);
    const origin = this.origins[y]!;
    const rest = (this.stacks[this.stackIds[origin * MAX_SIDE + x]!]! ^= 1 << origin);
    if (rest === 0) return;
    this.linksStacked--;
    this.stacked[y]! ^= bit;
    if ((rest & (rest - 1)) !== 0) this.thirds--;
    else this.stacked[this.places[lowestBit(rest)]!]! ^= bit;
    this.linksDown -= (down[y]! >> x) & 1;
    down[y]! &= ~bit;
    if (y === 0) return;
    this.linksDown -= (down[y - 1]! >> x) & 1;
    down[y - 1]! &= ~bit;
  }

  /** The row must be relinked afterwards. */
  private put(y: number, x: number): void {
    const bit = 1 << x;
    this.stars[y]! ^= bit;
    this.starCount++;
    const origin = this.origins[y]!;
    const id = this.stackIds[origin * MAX_SIDE + x]!;
    const rest = this.stacks[id]!;
    this.stacks[id] = rest | (1 << origin);
    if (rest === 0) return;
    this.linksStacked++;
    this.stacked[y]! ^= bit;
    if ((rest & (rest - 1)) !== 0) this.thirds++;
    else this.stacked[this.places[lowestBit(rest)]!]! ^= bit;
  }

  private relink(y: number): void {
    const stars = this.stars[y]!;
    const links = stars & (stars >> 1) & this.matchesNext[this.origins[y]!]!;
    this.linksAcross += bitCount(links) - bitCount(this.across[y]!);
    this.across[y] = links;
    this.relinkDown(y - 1);
    this.relinkDown(y);
  }

  private relinkDown(y: number): void {
    if (y < 0 || y + 1 === this.height) return;
    const links = this.matches(y, y + 1);
    this.linksDown += bitCount(links) - bitCount(this.down[y]!);
    this.down[y] = links;
  }
}

function exchange(values: Int32Array, one: number, other: number): void {
  const held = values[one]!;
  values[one] = values[other]!;
  values[other] = held;
}
