import type { Keys } from './keys.js';
import type { Position } from './position.js';

const BUCKET_BITS = 19;
/** 4 MB, which is more than a second's search fills. */
const BUCKET_BITS_OF_A_JOB = 17;
const UNBOUNDED = 10_000;

/**
 * 16 MB, in buckets of two slots: one for the costlier proof, and one for the latest. A slot is the
 * two halves of a key, a lower and an upper bound, and the states searched to find them.
 */
const table = new Int32Array(8 << BUCKET_BITS);
let bucketBits = BUCKET_BITS;

/** From now on only the table's start is used, and the rest, being untouched, takes no memory. */
export function clearTranspositions(): void {
  bucketBits = BUCKET_BITS_OF_A_JOB;
  table.fill(0, 0, 8 << bucketBits);
}

/** What this thread has proven so far. Bounds are kept as the mover sees them. */
export class Transpositions {
  /** Of the position last looked up, in half stars for the first team. */
  atLeast = 0;
  atMost = 0;

  constructor(
    private readonly position: Position,
    private readonly keys: Keys,
  ) {}

  /** Leaves the position's key in `keys`. */
  lookUp(ply: number): void {
    this.keys.ofLinks(ply);
    const { low, high } = this.keys;
    let slot = bucketOf(low);
    const isKnown = holds(slot, low, high) || holds((slot += 4), low, high);
    const least = isKnown ? (table[slot + 2]! << 16) >> 16 : -UNBOUNDED;
    const most = isKnown ? table[slot + 2]! >> 16 : UNBOUNDED;
    const isFirst = this.position.turns[ply]!.sign > 0;
    this.atLeast = isFirst ? least : this.turned(most);
    this.atMost = isFirst ? most : this.turned(least);
  }

  store(ply: number, low: number, high: number, least: number, most: number, cost: number): void {
    let slot = bucketOf(low);
    // Each proof that is passed over wears the kept one down, so that old games make way.
    if (!holds(slot, low, high) && cost < table[slot + 3]!) {
      table[slot + 3]! >>= 1;
      slot += 4;
    }
    table[slot] = low;
    table[slot + 1] = high;
    table[slot + 2] =
      this.position.turns[ply]!.sign > 0
        ? (least & 0xffff) | (most << 16)
        : (this.turned(most) & 0xffff) | (this.turned(least) << 16);
    table[slot + 3] = cost;
  }

  /** A value as the other team sees it: it has a duel's tie-break whenever this one has not. */
  private turned(value: number): number {
    return +this.position.isDuel - value;
  }
}

const bucketOf = (low: number): number => (low >>> (32 - bucketBits)) << 3;
const holds = (slot: number, low: number, high: number): boolean =>
  table[slot] === low && table[slot + 1] === high;
