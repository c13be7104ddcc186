import { MAX_SIDE } from '../../rules/board.js';
import { gainOf, isVertical, swapOf, xOf, yOf, type Move } from '../move.js';
import type { Turn } from '../problem.js';
import type { Bounds } from './bounds.js';
import { listPicks, listStars, listSwaps, MAX_MOVES, MAX_PICKS, singleAfter } from './choices.js';
import type { Keys } from './keys.js';
import type { Meter } from './meter.js';
import type { Playout } from './playout.js';
import type { Position } from './position.js';
import { Transpositions } from './transpositions.js';

const NODES_BETWEEN_CHECKS = 255;
const STEPS_A_NODE = 2;
const MAX_PLIES = MAX_SIDE * MAX_SIDE;
/** A move's rank for ordering is kept in the bits above the move itself. */
const RANK_SHIFT = 22;
const MOVE_BITS = (1 << RANK_SHIFT) - 1;
const NONE = 0;
/** If this many moves have failed the rest will too, most likely, and their order does not matter. */
const MOVES_IN_ORDER = 12;

/** Each ply's moves, on top of those of the ply before. */
const stack = new Int32Array(8 * MAX_MOVES);

export interface Proof {
  readonly move: Move;
  /** The mover's margin in stars. */
  readonly value: number;
}

/** Proves a position's value by asking, again and again, whether the mover can reach a margin. */
export class Solver {
  private readonly known: Transpositions;
  /** By ply: the move that last settled a question there, to be tried early. */
  private readonly goodMoves = new Int32Array(MAX_PLIES);
  private nodes = 0;
  private deadline = 0;
  private hasGivenUp = false;

  constructor(
    private readonly position: Position,
    private readonly keys: Keys,
    private readonly bounds: Bounds,
    private readonly playout: Playout,
    private readonly meter: Meter,
  ) {
    this.known = new Transpositions(position, keys);
  }

  /** The best margin; undefined if the deadline comes first. Of equal moves, `favourite` is preferred. */
  margin(guess: number, favourite: Move, deadline: number): Proof | undefined {
    this.start(deadline);
    const { position } = this;
    // When every star will be taken, the margin has the parity of their number.
    const clears = !position.isDuel && position.turns.length >= position.starCount;
    const step = clears ? 4 : position.isDuel ? 1 : 2;
    const parity = (2 * position.starCount) % step;
    let value = Math.round((2 * guess - parity) / step) * step + parity;
    let move = this.moveReaching(value, favourite);
    while (move !== NONE && !this.hasGivenUp) {
      const better = this.moveReaching(value + step, favourite);
      if (better === NONE) break;
      move = better;
      value += step;
    }
    while (move === NONE) move = this.moveReaching((value -= step), favourite);
    return this.hasGivenUp ? undefined : { move, value: value >> 1 };
  }

  /** Who wins a duel, and by which move; undefined if the deadline comes first. */
  winner(favourite: Move, deadline: number): { move: Move; wins: boolean } | undefined {
    this.start(deadline);
    const move = this.moveReaching(1 - 2 * this.position.lead, favourite);
    return this.hasGivenUp ? undefined : { move: move || favourite, wins: move !== NONE };
  }

  private start(deadline: number): void {
    this.deadline = deadline;
    // The bounds outlast a job, so working them out is not counted, and only a clock cuts it short.
    this.bounds.stopAt(this.meter.measures === 'time' ? deadline : Infinity);
    this.hasGivenUp = false;
  }

  private moveReaching(needs: number, favourite: Move): Move {
    return this.succeeds(favourite, 0, needs, 0) ? favourite : this.find(0, needs, 0);
  }

  /** Whether the move gets its team the half stars that it `needs`. True of all, once given up. */
  private succeeds(move: Move, ply: number, needs: number, top: number): boolean {
    const { position } = this;
    const { sign } = position.turns[ply]!;
    const rest = needs - 2 * gainOf(move);
    position.play(move);
    const reached = this.reaches(ply + 1, sign > 0 ? rest : +position.isDuel + 1 - rest, top);
    position.undo(move);
    return reached === sign > 0 || this.hasGivenUp;
  }

  /** Whether the first team's margin from here is `target` half stars or more. */
  private reaches(ply: number, target: number, top: number): boolean {
    const { position, bounds, known, keys } = this;
    const before = this.nodes++;
    this.meter.steps += STEPS_A_NODE;
    if ((before & NODES_BETWEEN_CHECKS) === NODES_BETWEEN_CHECKS)
      this.hasGivenUp ||= this.meter.now() > this.deadline;
    if (position.isOver(ply)) return target <= position.tieBreak(ply);
    if (this.hasGivenUp || bounds.of(ply, -1) >= target) return true;
    if (bounds.of(ply, 1) < target) return false;
    known.lookUp(ply);
    const { atLeast, atMost } = known;
    if (atLeast >= target) return true;
    if (atMost < target) return false;

    const { low, high } = keys;
    const isFirst = position.turns[ply]!.sign > 0;
    const needs = isFirst ? target : +position.isDuel + 1 - target;
    const reached = (this.find(ply, needs, top) !== NONE) === isFirst;
    if (this.hasGivenUp as boolean) return true;
    const cost = this.nodes - before;
    known.store(ply, low, high, reached ? target : atLeast, reached ? atMost : target - 1, cost);
    return reached;
  }

  /** A move that gets the mover what it `needs`, or none. */
  private find(ply: number, needs: number, top: number): Move {
    const turn = this.position.turns[ply]!;
    if (top + MAX_MOVES + MAX_PICKS > stack.length) this.hasGivenUp = true;
    if (this.hasGivenUp) return this.playout.choose(turn);
    // Nothing follows the last turn, so there the greediest move is the best.
    if (ply === this.position.turns.length - 1) {
      const greediest = this.playout.choose(turn);
      return this.succeeds(greediest, ply, needs, top) ? greediest : NONE;
    }
    const least = this.bounds.leastGain(ply, needs);
    const move = turn.swaps
      ? this.findWithSwap(turn, ply, needs, least, top)
      : this.firstOf(top, this.rankPicks(turn, ply, least, top), ply, needs);
    if (move !== NONE) this.goodMoves[ply] = move;
    return move;
  }

  private findWithSwap(turn: Turn, ply: number, needs: number, least: number, top: number): Move {
    const { position } = this;
    const greediest = this.playout.choose(turn);
    if (gainOf(greediest) < least) return NONE;
    if (this.succeeds(greediest, ply, needs, top)) return greediest;

    const swapsEnd = listSwaps(position, turn, stack, top);
    const run = this.firstOf(swapsEnd, this.rankRuns(turn, ply, least, top, swapsEnd), ply, needs);
    if (run !== NONE || least > 1) return run;

    // A single star can be taken first and the swap chosen afterwards, so one bound dismisses them all.
    const starsEnd = listStars(position, stack, swapsEnd);
    for (let next = swapsEnd; next < starsEnd; next++) {
      const star = stack[next]!;
      position.play(star);
      const isHopeless = this.bounds.failsInAnyOrder(ply + 1, turn.sign, needs - 2);
      position.undo(star);
      for (let each = top; each < swapsEnd && !isHopeless; each++) {
        const move = singleAfter(position, turn, stack[each]!, star);
        if (move !== NONE && this.succeeds(move, ply, needs, starsEnd)) return move;
      }
    }
    return NONE;
  }

  /** Tries the ranked moves, best first. Sorting as it goes is quicker, since the first often does. */
  private firstOf(top: number, end: number, ply: number, needs: number): Move {
    for (let next = top; next < end; next++) {
      let best = next;
      if (next < top + MOVES_IN_ORDER)
        for (let other = next + 1; other < end; other++)
          if (stack[other]! > stack[best]!) best = other;
      const move = stack[best]! & MOVE_BITS;
      stack[best] = stack[next]!;
      if (this.succeeds(move, ply, needs, end)) return move;
    }
    return NONE;
  }

  /** The runs after each of the listed swaps: longest first, then those that leave fewest pairs. */
  private rankRuns(turn: Turn, ply: number, least: number, top: number, swapsEnd: number): number {
    const { position } = this;
    let end = swapsEnd;
    for (let next = top; next < swapsEnd; next++) {
      const swap = stack[next]!;
      position.swap(swap);
      const listed = listPicks(position, turn, Math.max(2, least), swap, stack, end);
      const pairs = position.linksDown;
      position.swap(swap);
      const wasGood = Number(swap === swapOf(this.goodMoves[ply]!));
      for (; end < listed; end++) {
        const move = stack[end]!;
        const left = Math.min(15, isVertical(move) ? pairs + 1 - gainOf(move) : pairs);
        const rank = 32 * (gainOf(move) - 2) + 2 * (15 - left) + wasGood;
        stack[end] = move | (rank << RANK_SHIFT);
      }
    }
    return end;
  }

  private rankPicks(turn: Turn, ply: number, least: number, top: number): number {
    const { position } = this;
    const { across, down, stacked } = position;
    let end = listPicks(position, turn, Math.max(2, least), 0, stack, top);
    const listed = least > 1 ? end : listStars(position, stack, end);
    for (let next = end; next < listed; next++) {
      const move = singleAfter(position, turn, 0, stack[next]!);
      if (move !== NONE) stack[end++] = move;
    }
    // Breaking a run suits a team that is about to hand over, and not one that could still take it.
    const isHandingOver = position.turns[ply + 1]?.sign !== turn.sign;
    for (let next = top; next < end; next++) {
      const move = stack[next]!;
      const y = yOf(move);
      const x = xOf(move);
      const touching = across[y]! | (across[y]! << 1) | down[y]! | (y > 0 ? down[y - 1]! : 0);
      const touches = (touching >> x) & 1;
      const tact = 2 * (isHandingOver ? touches : 1 - touches) + ((stacked[y]! >> x) & 1);
      const rank = 8 * gainOf(move) + (move === this.goodMoves[ply] ? 4 : 0) + tact;
      stack[next] = move | (rank << RANK_SHIFT);
    }
    return end;
  }
}
