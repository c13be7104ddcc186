import type { Play } from './problem.js';

/** A turn packed into one integer, so that the search allocates nothing. Equal rows mean no swap. */
export type Move = number;

export function packPick(y: number, x: number, vertical: number, stars: number): Move {
  return x | (y << 4) | (vertical << 8) | (stars << 9);
}

export function packSwap(r1: number, r2: number): Move {
  return (r1 << 14) | (r2 << 18);
}

export const xOf = (move: Move): number => move & 15;
export const yOf = (move: Move): number => (move >> 4) & 15;
export const isVertical = (move: Move): boolean => (move & 256) !== 0;
export const gainOf = (move: Move): number => (move >> 9) & 31;
export const firstRowOf = (move: Move): number => (move >> 14) & 15;
export const secondRowOf = (move: Move): number => (move >> 18) & 15;
export const swapOf = (move: Move): Move => move & (255 << 14);

export function unpack(move: Move): Play {
  const [r1, r2] = [firstRowOf(move), secondRowOf(move)];
  return {
    swap: r1 === r2 ? null : [Math.min(r1, r2), Math.max(r1, r2)],
    y: yOf(move),
    x: xOf(move),
    dir: isVertical(move) ? 'v' : 'h',
  };
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

const BIT_COUNTS = new Uint8Array(1 << 16);
for (let bits = 1; bits < BIT_COUNTS.length; bits++)
  BIT_COUNTS[bits] = BIT_COUNTS[bits >> 1]! + (bits & 1);

/** For the 16 bits of a row. */
export const bitCount = (bits: number): number => BIT_COUNTS[bits]!;
