import { bitCount, lowestBit } from '../move.js';

/** Seeded chance that stays within small integers (xorshift). */
export class Dice {
  private state: number;

  constructor(seed: number) {
    this.state = Math.imul(seed, 0x9e3779b1) | 1;
  }

  /** A whole number from 0 to `limit` - 1. */
  below(limit: number): number {
    let { state } = this;
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    this.state = state;
    return ((state >>> 17) * limit) >>> 15;
  }

  /** The place of one of the bits that are set. */
  anyBit(bits: number): number {
    if ((bits & (bits - 1)) !== 0)
      for (let skip = this.below(bitCount(bits)); skip > 0; skip--) bits &= bits - 1;
    return lowestBit(bits);
  }
}
