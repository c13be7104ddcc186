import { MAX_SIDE } from '../games/stars/board.js';
import type { Greedy } from './greedy.js';
import { gainOf, type Move, packSwap, swapOf, xOf, yOf } from './move.js';
import { MAX_MOVES, MAX_PICKS, type Position } from './position.js';
import type { Turn } from './problem.js';
import { Survey } from './survey.js';
import { Transpositions } from './transpositions.js';

const NODES_BETWEEN_CLOCK_READS = 255;
const MAX_PLIES = MAX_SIDE * MAX_SIDE;
/** A move's rank for ordering is kept in the bits above the move itself. */
const RANK_SHIFT = 22;
const MOVE_BITS = (1 << RANK_SHIFT) - 1;

const pickStack = new Int32Array(MAX_PLIES * MAX_PICKS);
const rootMoves = new Int32Array(MAX_MOVES);

export interface Proof {
  readonly move: Move;
  readonly value: number;
}

/** Proves a position's value by asking, again and again, whether the first team can reach a margin. */
export class Solver {
  private readonly survey: Survey;
  private readonly known: Transpositions;
  /** By ply: the pick and the swap that last settled a question there, to be tried early. */
  private readonly goodPicks = new Int32Array(MAX_PLIES);
  private readonly goodSwaps = new Int32Array(MAX_PLIES);
  private nodes = 0;
  private deadline = 0;
  private timedOut = false;

  constructor(
    private readonly position: Position,
    private readonly greedy: Greedy,
  ) {
    this.survey = new Survey(position);
    this.known = new Transpositions(position, this.survey);
  }

  /** The best margin in stars; undefined if time runs out. Of equal moves, `favourite` is preferred. */
  solve(guess: number, favourite: Move, deadline: number): Proof | undefined {
    this.start(deadline);
    const { position } = this;
    // When every star will be taken, the margin has the parity of their number.
    const clears = !position.isDuel && position.turns.length >= position.starCount;
    const step = clears ? 4 : position.isDuel ? 1 : 2;
    const parity = (2 * position.starCount) % step;
    let value = Math.round((2 * guess - parity) / step) * step + parity;
    while (!this.reaches(0, value, false, 0)) {
      if (this.isOutOfTime()) return undefined;
      value -= step;
    }
    while (!this.isOutOfTime() && this.reaches(0, value + step, false, 0)) value += step;
    const move = this.moveReaching(value, favourite);
    return move === undefined ? undefined : { move, value: value >> 1 };
  }

  /** Who wins a duel, and by which move; undefined if time runs out. */
  decide(favourite: Move, deadline: number): { move: Move; wins: boolean } | undefined {
    this.start(deadline);
    const target = 1 - 2 * this.position.lead;
    if (this.after(favourite, 0, target, 0) && !this.isOutOfTime())
      return { move: favourite, wins: true };
    const wins = this.reaches(0, target, false, 0);
    const move = wins ? this.moveReaching(target, favourite) : favourite;
    return move === undefined || this.isOutOfTime() ? undefined : { move, wins };
  }

  private start(deadline: number): void {
    this.deadline = deadline;
    this.timedOut = false;
  }

  private moveReaching(target: number, favourite: Move): Move | undefined {
    if (this.isOutOfTime()) return undefined;
    const { position } = this;
    const count = position.listMoves(position.turns[0]!, 1, rootMoves);
    const moves = rootMoves.subarray(0, count).toSorted((a, b) => gainOf(b) - gainOf(a));
    const move = [favourite, ...moves].find(
      (one) => this.isOutOfTime() || this.after(one, 0, target, 0),
    );
    return this.isOutOfTime() ? undefined : move;
  }

  private isOutOfTime(): boolean {
    return this.timedOut;
  }

  private after(move: Move, ply: number, target: number, top: number): boolean {
    const { position } = this;
    position.play(move);
    const reached = this.reaches(
      ply + 1,
      target - 2 * position.turns[ply]!.sign * gainOf(move),
      false,
      top,
    );
    position.undo(move);
    return reached;
  }

  /** Whether the first team's margin from here is `target` half stars or more. Meaningless once timed out. */
  private reaches(ply: number, target: number, hasSwapped: boolean, top: number): boolean {
    const { position, survey, known } = this;
    if (!hasSwapped && position.isOver(ply)) return target <= position.tieBreak(ply);
    const turn = position.turns[ply]!;
    if ((++this.nodes & NODES_BETWEEN_CLOCK_READS) === 0 && performance.now() > this.deadline) {
      this.timedOut = true;
    }
    if (this.isOutOfTime()) return turn.sign > 0;

    survey.update();
    if (survey.bound(ply, -1, hasSwapped) >= target) return true;
    if (survey.bound(ply, 1, hasSwapped) < target) return false;
    known.lookUp(ply, hasSwapped);
    const { low, high, atLeast, atMost } = known;
    if (atLeast >= target) return true;
    if (atMost < target) return false;

    const moverSucceeds =
      turn.swaps && !hasSwapped
        ? this.trySwaps(turn, ply, target, top)
        : this.tryPicks(turn, ply, target, top);
    const reached = moverSucceeds === turn.sign > 0;
    if (!this.isOutOfTime())
      known.store(ply, low, high, reached ? target : atLeast, reached ? atMost : target - 1);
    return reached;
  }

  private trySwaps(turn: Turn, ply: number, target: number, top: number): boolean {
    const { height } = this.position;
    let stackableRows = 0;
    for (let y = 0; y < height; y++) if (this.survey.stackable[y] !== 0) stackableRows |= 1 << y;

    const greediest = swapOf(this.greedy.bestMove(turn));
    const lastGood = this.goodSwaps[ply]!;
    if (this.swapSucceeds(greediest, turn, ply, target, top)) return true;
    if (lastGood !== greediest && this.swapSucceeds(lastGood, turn, ply, target, top)) return true;
    if (this.swapSucceeds(0, turn, ply, target, top)) return true;
    for (let r2 = 1; r2 < height; r2++) {
      for (let r1 = 0; r1 < r2; r1++) {
        if ((((1 << r1) | (1 << r2)) & stackableRows) === 0) continue;
        if (!this.swapSucceeds(packSwap(r1, r2), turn, ply, target, top)) continue;
        this.goodSwaps[ply] = packSwap(r1, r2);
        return true;
      }
    }
    return false;
  }

  private swapSucceeds(swap: Move, turn: Turn, ply: number, target: number, top: number): boolean {
    this.position.swap(swap);
    const reached = this.reaches(ply, target, true, top);
    this.position.swap(swap);
    return reached === turn.sign > 0 || this.isOutOfTime();
  }

  private tryPicks(turn: Turn, ply: number, target: number, top: number): boolean {
    const end = this.rankPicks(turn, ply, top);
    for (let next = top; next < end; next++) {
      const move = pickStack[next]! & MOVE_BITS;
      if (this.after(move, ply, target, end) !== turn.sign > 0 && !this.isOutOfTime()) continue;
      this.goodPicks[ply] = move;
      return true;
    }
    return false;
  }

  /** Sorts the picks onto the stack, likeliest first. Lone stars are all alike, so one is kept. */
  private rankPicks(turn: Turn, ply: number, top: number): number {
    const { touching, stackable } = this.survey;
    const listed = this.position.listPicks(turn, 1, pickStack, top, 0);
    let end = top;
    let hasLoneStar = false;
    for (let next = top; next < listed; next++) {
      const move = pickStack[next]!;
      const touches = (touching[yOf(move)]! >> xOf(move)) & 1;
      const stacks = (stackable[yOf(move)]! >> xOf(move)) & 1;
      if ((touches | stacks) === 0) {
        if (hasLoneStar) continue;
        hasLoneStar = true;
      }
      // Breaking a run suits a team that is about to hand over, and not one that could still take it.
      const isHandingOver = this.position.turns[ply + 1]?.sign !== turn.sign;
      const tact = isHandingOver ? 2 * touches + stacks : 2 * (1 - touches) + stacks;
      const rank = 8 * gainOf(move) + (move === this.goodPicks[ply] ? 4 : 0) + tact;
      const ranked = move | (rank << RANK_SHIFT);
      let place = end++;
      for (; place > top && pickStack[place - 1]! < ranked; place--)
        pickStack[place] = pickStack[place - 1]!;
      pickStack[place] = ranked;
    }
    return end;
  }
}
