import type { Position } from './position.js';
import type { Survey } from './survey.js';

const SLOTS = 1 << 20;
const UNBOUNDED = 1000;

/** Three integers a slot: the two halves of a 64-bit key, then a lower and an upper bound. */
const table = new Int32Array(3 * SLOTS);
let searches = 0;

function scramble(value: number, factor: number): number {
  const once = Math.imul(value ^ (value >>> 15), factor);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** What one solve has proven about the positions that it has met. */
export class Transpositions {
  /** The key of the position last looked up, and its bounds. */
  low = 0;
  high = 0;
  atLeast = 0;
  atMost = 0;
  // Each solve has keys of its own, which spares clearing the table.
  private readonly salt = ++searches;

  constructor(
    private readonly position: Position,
    private readonly survey: Survey,
  ) {}

  /** Stars that can never join a run count only as a number, and rows that cannot stack have no place. */
  lookUp(ply: number, hasSwapped: boolean): void {
    const { position, survey } = this;
    const state = position.starCount | (ply << 9) | (hasSwapped ? 1 << 18 : 0);
    let low = scramble(scramble(this.salt, 0x7feb352d) + state, 0x85ebca6b);
    let high = scramble(scramble(this.salt, 0x846ca68b) + state, 0x27d4eb2f);
    for (let y = 0; y < position.height; y++) {
      const stackable = survey.stackable[y]!;
      const live = stackable | survey.touching[y]!;
      if (live === 0) continue;
      const row = live | (position.origins[y]! << 16) | ((stackable === 0 ? 0 : y + 1) << 20);
      low ^= scramble(row, 0x85ebca6b);
      high ^= scramble(row, 0x27d4eb2f);
    }
    this.low = low;
    this.high = high;
    const slot = slotOf(low);
    const isKnown = table[slot] === low && table[slot + 1] === high;
    this.atLeast = isKnown ? (table[slot + 2]! << 16) >> 16 : -UNBOUNDED;
    this.atMost = isKnown ? table[slot + 2]! >> 16 : UNBOUNDED;
  }

  store(low: number, high: number, atLeast: number, atMost: number): void {
    const slot = slotOf(low);
    table[slot] = low;
    table[slot + 1] = high;
    table[slot + 2] = (atLeast & 0xffff) | (atMost << 16);
  }
}

function slotOf(low: number): number {
  return 3 * (low & (SLOTS - 1));
}
