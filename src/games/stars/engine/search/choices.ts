import { MAX_SIDE } from '../../rules/board.js';
import {
  bitCount,
  firstRowOf,
  lowestBit,
  packPick,
  packSwap,
  secondRowOf,
  xOf,
  yOf,
  type Move,
} from '../move.js';
import type { Turn } from '../problem.js';
import type { Position } from './position.js';

// Each of the lists is written to `out` from `at`, and its function returns where it ends.

/** Two picks a cell. */
export const MAX_PICKS = 2 * MAX_SIDE * MAX_SIDE;
/** Every swap, and none. */
export const MAX_SWAPS = 1 + (MAX_SIDE * (MAX_SIDE - 1)) / 2;
export const MAX_MOVES = MAX_PICKS * MAX_SWAPS;

/**
 * The picks that take `least` stars or more, each joined to `swap`, which has been made already.
 * A lone star is listed once, as a pick across, when both directions would take just it.
 */
export function listPicks(
  { height, stars, across, down }: Position,
  turn: Turn,
  least: number,
  swap: Move,
  out: Int32Array,
  at: number,
): number {
  for (let y = 0; y < height; y++) {
    const starts = least === 1 ? stars[y]! : turn.vertical ? across[y]! | down[y]! : across[y]!;
    for (let rest = starts; rest !== 0; rest &= rest - 1) {
      const x = lowestBit(rest);
      const wide = Math.min(turn.cap, lowestBit(~(across[y]! >> x)) + 1);
      if (wide >= least) out[at++] = swap | packPick(y, x, 0, wide);
      if (!turn.vertical) continue;
      let tall = 1;
      while (tall < turn.cap && (down[y + tall - 1]! >> x) & 1) tall++;
      if (tall >= least && (tall > 1 || wide > 1)) out[at++] = swap | packPick(y, x, 1, tall);
    }
  }
  return at;
}

/** Every move that takes `least` stars or more. Each day's puzzle depends on their order. */
export function listMoves(position: Position, turn: Turn, least: number, out: Int32Array): number {
  let count = listPicks(position, turn, least, 0, out, 0);
  for (let r2 = 1; turn.swaps && r2 < position.height; r2++) {
    for (let r1 = 0; r1 < r2; r1++) {
      if ((position.stars[r1]! | position.stars[r2]!) === 0) continue;
      const swap = packSwap(r1, r2);
      position.swap(swap);
      count = listPicks(position, turn, least, swap, out, count);
      position.swap(swap);
    }
  }
  return count;
}

/** No swap, and then the swaps that move a stack's star: no other can change anything. */
export function listSwaps(
  { height, stacked }: Position,
  turn: Turn,
  out: Int32Array,
  at: number,
): number {
  out[at++] = 0;
  for (let r2 = 1; turn.swaps && r2 < height; r2++)
    for (let r1 = 0; r1 < r2; r1++)
      if ((stacked[r1]! | stacked[r2]!) !== 0) out[at++] = packSwap(r1, r2);
  return at;
}

/**
 * The stars that it makes a difference to take alone, as picks that `singleAfter` must still check.
 * All stars with no link are alike, and so are the two of a stack that has no other link.
 */
export function listStars(position: Position, out: Int32Array, at: number): number {
  const { height, stars, across, stacked, origins, places } = position;
  let hasLoneStar = false;
  for (let y = 0; y < height; y++) {
    const beside = across[y]! | (across[y]! << 1);
    const linked = beside | stacked[y]!;
    if (!hasLoneStar && stars[y] !== linked) {
      hasLoneStar = true;
      out[at++] = packPick(y, lowestBit(stars[y]! ^ linked), 0, 1);
    }
    for (let rest = linked; rest !== 0; rest &= rest - 1) {
      const x = lowestBit(rest);
      const others = position.stackOf(y, x) ^ (1 << origins[y]!);
      if (((beside >> x) & 1) === 0 && bitCount(others) === 1) {
        const twin = places[lowestBit(others)]!;
        if (twin < y && (((across[twin]! | (across[twin]! << 1)) >> x) & 1) === 0) continue;
      }
      out[at++] = packPick(y, x, 0, 1);
    }
  }
  return at;
}

/** The move that makes `swap` and takes just this star; 0 if any pick there would take more. */
export function singleAfter(position: Position, turn: Turn, swap: Move, star: Move): Move {
  const x = xOf(star);
  const y = yOf(star);
  const place = movedBy(swap, y);
  if (turn.cap === 1 || ((position.across[y]! >> x) & 1) === 0)
    return swap | packPick(place, x, 0, 1);
  if (!turn.vertical) return 0;
  const below = place + 1 < position.height ? position.matches(y, movedBy(swap, place + 1)) : 0;
  return (below >> x) & 1 ? 0 : swap | packPick(place, x, 1, 1);
}

function movedBy(swap: Move, y: number): number {
  return y === firstRowOf(swap)
    ? secondRowOf(swap)
    : y === secondRowOf(swap)
      ? firstRowOf(swap)
      : y;
}
