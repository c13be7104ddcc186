import { MAX_SIDE } from '../games/stars/board.js';
import { lowestBit } from './move.js';
import type { Position } from './position.js';
import type { Survey } from './survey.js';

const SLOT_BITS = 20;
const UNBOUNDED = 10_000;
const TURN_FACTOR = 0x9e3779b1;

/** Three integers a slot (12 MB): the two halves of a 64-bit key, then a lower and an upper bound. */
const table = new Int32Array(3 << SLOT_BITS);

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
 * What this thread has proven so far. A key is made of the letters and the turns that are left, and
 * bounds are kept as the mover sees them, so a proof serves again in the searches of later picks.
 */
export class Transpositions {
  /** The key of the position last looked up, and its bounds. */
  low = 0;
  high = 0;
  atLeast = 0;
  atMost = 0;
  /** By original row, half of that row, and set of stars in that half: both halves of a key. */
  private readonly cells: Int32Array;
  /** A rolling hash of the turns, from which that of any stretch follows. */
  private readonly turnSums: Int32Array;
  private readonly powers: Int32Array;

  constructor(
    private readonly position: Position,
    private readonly survey: Survey,
  ) {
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
    this.turnSums = new Int32Array(turns.length + 1);
    this.powers = new Int32Array(turns.length + 1).fill(1);
    for (const [ply, { sign, cap, vertical, swaps }] of turns.entries()) {
      const handsOver = turns[ply + 1]?.sign !== sign;
      const code = (cap << 3) | (+vertical << 2) | (+swaps << 1) | +handsOver;
      this.turnSums[ply + 1] = Math.imul(this.turnSums[ply]!, TURN_FACTOR) + lowHash(code);
      this.powers[ply + 1] = Math.imul(this.powers[ply]!, TURN_FACTOR);
    }
  }

  /** Stars that can never join a run count only as a number, and rows that cannot stack have no place. */
  lookUp(ply: number, hasSwapped: boolean): void {
    const { position, survey, cells, turnSums } = this;
    const { starCount, height, turns } = position;
    const length = Math.min(starCount, turns.length - ply);
    const ahead = (turnSums[ply + length]! - Math.imul(turnSums[ply]!, this.powers[length]!)) | 0;
    const state = starCount | (height << 9) | (+hasSwapped << 14) | (+position.isDuel << 15);
    let low = scramble(ahead ^ Math.imul(state, 0x7feb352d), 0x85ebca6b);
    let high = scramble((ahead + Math.imul(state, 0x846ca68b)) | 0, 0x27d4eb2f);
    for (let y = 0; y < height; y++) {
      const stackable = survey.stackable[y]!;
      const live = stackable | survey.touching[y]!;
      if (live === 0) continue;
      const left = (position.origins[y]! << 10) | ((live & 255) << 1);
      const right = (position.origins[y]! << 10) | 512 | ((live >> 8) << 1);
      const place = stackable === 0 ? 0 : y + 1;
      low = (low + Math.imul(cells[left]! ^ cells[right]!, lowPlaces[place]!)) | 0;
      high = (high + Math.imul(cells[left + 1]! ^ cells[right + 1]!, highPlaces[place]!)) | 0;
    }
    this.low = low;
    this.high = high;
    const slot = slotOf(low);
    const isKnown = table[slot] === low && table[slot + 1] === high;
    const least = isKnown ? (table[slot + 2]! << 16) >> 16 : -UNBOUNDED;
    const most = isKnown ? table[slot + 2]! >> 16 : UNBOUNDED;
    const isFirst = turns[ply]!.sign > 0;
    this.atLeast = isFirst ? least : this.turned(most);
    this.atMost = isFirst ? most : this.turned(least);
  }

  store(ply: number, low: number, high: number, atLeast: number, atMost: number): void {
    const slot = slotOf(low);
    table[slot] = low;
    table[slot + 1] = high;
    table[slot + 2] =
      this.position.turns[ply]!.sign > 0
        ? (atLeast & 0xffff) | (atMost << 16)
        : (this.turned(atMost) & 0xffff) | (this.turned(atLeast) << 16);
  }

  /** A value as the other team sees it: it has a duel's tie-break whenever this one has not. */
  private turned(value: number): number {
    return +this.position.isDuel - value;
  }
}

function slotOf(low: number): number {
  return 3 * (low >>> (32 - SLOT_BITS));
}
