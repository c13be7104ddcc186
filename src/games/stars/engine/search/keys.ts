import { MAX_SIDE } from '../../rules/board.js';
import { lowestBit } from '../move.js';
import { codeOf } from '../problem.js';
import type { Position } from './position.js';

const TURN_FACTOR = 0x9e3779b1;

function scramble(value: number, factor: number): number {
  const once = Math.imul(value ^ (value >>> 15), factor);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

const lowHash = (value: number): number => scramble(scramble(value + 1, 0x7feb352d), 0x85ebca6b);
const highHash = (value: number): number => scramble(scramble(value + 1, 0x846ca68b), 0x27d4eb2f);
const lowPlaces = Int32Array.from({ length: MAX_SIDE + 1 }, (_, y) => lowHash(~y - 9) | 1);
const highPlaces = Int32Array.from({ length: MAX_SIDE + 1 }, (_, y) => highHash(~y - 9) | 1);

/**
 * 64-bit keys, made of the letters and the turns that are left as the mover sees them. So a position
 * has the same key in the searches of later picks, and what was learnt of it serves again.
 */
export class Keys {
  /** The two halves of the key last made. */
  low = 0;
  high = 0;
  /** By original row, half of that row, and set of stars in that half: both halves of a key. */
  private readonly cells: Int32Array;
  /** A rolling hash of the turns, from which that of any stretch follows. */
  private readonly turnSums: Int32Array;
  private readonly powers: Int32Array;
  private readonly pickers: Int32Array;

  constructor(private readonly position: Position) {
    const { rows, turns } = position;
    const cells = (this.cells = new Int32Array(rows.length << 10));
    for (const [y, row] of rows.entries()) {
      for (let from = 0; from < row.length; from += 8) {
        const base = (y << 10) | (from << 6);
        for (let set = 1; set < 1 << Math.min(8, row.length - from); set++) {
          const x = from + lowestBit(set);
          const cell = (row.charCodeAt(x) << 4) | x;
          const rest = base + 2 * (set & (set - 1));
          cells[base + 2 * set] = cells[rest]! ^ lowHash(cell);
          cells[base + 2 * set + 1] = cells[rest + 1]! ^ highHash(cell);
        }
      }
    }
    this.pickers = Int32Array.from(turns, (turn) => lowHash(codeOf(turn, turn)));
    this.turnSums = new Int32Array(turns.length + 1);
    this.powers = new Int32Array(turns.length + 1).fill(1);
    for (const [ply, turn] of turns.entries()) {
      const code = lowHash(codeOf(turn, turns[ply + 1] ?? turn));
      this.turnSums[ply + 1] = Math.imul(this.turnSums[ply]!, TURN_FACTOR) + code;
      this.powers[ply + 1] = Math.imul(this.powers[ply]!, TURN_FACTOR);
    }
  }

  /** Shared only by positions with the same moves. `lead` is the mover's, where it matters. */
  ofBoard(ply: number, lead: number): void {
    const { height, stars } = this.position;
    this.begin(ply, lead);
    for (let y = 0; y < height; y++) this.add(y, stars[y]!, y + 1);
  }

  /** Shared by positions of one value: stars with no link are a number, and rows with no stack have no place. */
  ofLinks(ply: number): void {
    const { height, across, stacked } = this.position;
    this.begin(ply, 0);
    for (let y = 0; y < height; y++) {
      const linked = stacked[y]! | across[y]! | (across[y]! << 1);
      if (linked !== 0) this.add(y, linked, stacked[y] === 0 ? 0 : y + 1);
    }
  }

  private begin(ply: number, lead: number): void {
    const { starCount, height, turns, isDuel } = this.position;
    const last = Math.min(ply + starCount, turns.length) - 1;
    const before = this.turnSums[last]! - Math.imul(this.turnSums[ply]!, this.powers[last - ply]!);
    const ahead = (Math.imul(before, TURN_FACTOR) + this.pickers[last]!) | 0;
    const state = starCount | (height << 9) | (+isDuel << 14) | (lead << 15);
    this.low = scramble(ahead ^ Math.imul(state, 0x7feb352d), 0x85ebca6b);
    this.high = scramble((ahead + Math.imul(state, 0x846ca68b)) | 0, 0x27d4eb2f);
  }

  private add(y: number, stars: number, place: number): void {
    const { cells } = this;
    const row = this.position.origins[y]! << 10;
    const left = row | ((stars & 255) << 1);
    const right = row | 512 | ((stars >> 8) << 1);
    this.low = (this.low + Math.imul(cells[left]! ^ cells[right]!, lowPlaces[place]!)) | 0;
    this.high =
      (this.high + Math.imul(cells[left + 1]! ^ cells[right + 1]!, highPlaces[place]!)) | 0;
  }
}
