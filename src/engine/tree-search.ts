import type { Greedy } from './greedy.js';
import { gainOf, type Move } from './move.js';
import { MAX_MOVES, type Position } from './position.js';

/** In stars: how much an untried move is given the benefit of the doubt. */
const EXPLORATION = 1.2;
/** In stars: what each star less than the greediest move is presumed to cost. */
const PRESUMED_COST = 0.7;
/** How many playouts that presumption counts for. */
const PRESUMPTION_WEIGHT = 2;
/** A node considers this many moves for each square root of its visits. */
const WIDENING = 1;
const VISITS_TO_EXPAND = 6;
const MAX_CHILDREN = 96;
/** A won duel's worth, on the scale of the stars above. */
const WIN = 3;
/** In stars: a playout that wins a duel by this much counts as three quarters of a win. */
const CLEAR_MARGIN = 2;
const CAPACITY = 1 << 19;

// One tree a thread, in flat arrays. A node's children lie together, greediest first.
const moves = new Int32Array(CAPACITY);
const visits = new Int32Array(CAPACITY);
/** The sum of what its playouts were worth to the first team. */
const totals = new Float64Array(CAPACITY);
const firstChildren = new Int32Array(CAPACITY);
const childCounts = new Uint8Array(CAPACITY);
const candidates = new Int32Array(MAX_MOVES);

/** Monte Carlo tree search with greedy playouts. Starting one discards the thread's last. */
export class TreeSearch {
  private size = 1;

  constructor(
    private readonly position: Position,
    private readonly greedy: Greedy,
  ) {
    visits[0] = totals[0] = childCounts[0] = 0;
    this.expand(0, 0);
  }

  run(deadline: number, playouts: number = Infinity): void {
    do for (let batch = 0; batch < 4; batch++) this.visit(0, 0, this.position.lead);
    while (visits[0]! < playouts && performance.now() < deadline);
  }

  /** The move that was tried most, and its mean worth: a margin, or in a duel -1 to 1. */
  best(): { move: Move; value: number } {
    const first = firstChildren[0]!;
    let best = first;
    for (let child = first; child < first + childCounts[0]!; child++) {
      if (visits[child]! > visits[best]!) best = child;
    }
    const scale = this.position.isDuel ? WIN : 1;
    return { move: moves[best]!, value: totals[best]! / visits[best]! / scale };
  }

  /** `margin` is the first team's, up to this node. */
  private visit(node: number, ply: number, margin: number): number {
    const { position } = this;
    if (childCounts[node] === 0 && visits[node]! >= VISITS_TO_EXPAND) this.expand(node, ply);
    let worth: number;
    if (childCounts[node] === 0) worth = this.estimate(ply, margin);
    else {
      const { sign } = position.turns[ply]!;
      const child = this.select(node, sign);
      const move = moves[child]!;
      position.play(move);
      worth = this.visit(child, ply + 1, margin + sign * gainOf(move));
      position.undo(move);
    }
    visits[node]!++;
    totals[node]! += worth;
    return worth;
  }

  private estimate(ply: number, margin: number): number {
    const { position } = this;
    const stars = margin + this.greedy.playOut(ply);
    if (!position.isDuel) return stars;
    const final = stars + position.tieBreak(this.greedy.endedAt) - 0.5;
    return WIN * (position.isOver(ply) ? Math.sign(final) : Math.tanh(final / CLEAR_MARGIN));
  }

  private select(node: number, sign: number): number {
    const first = firstChildren[node]!;
    const seen = visits[node]!;
    if (seen === 0) return first;
    const usual = (sign * totals[node]!) / seen;
    const doubt = EXPLORATION * Math.sqrt(Math.log(seen + 1));
    const end = first + Math.min(childCounts[node]!, (1 + WIDENING * Math.sqrt(seen)) | 0);
    let best = first;
    let bestScore = -Infinity;
    for (let child = first; child < end; child++) {
      const presumed = usual - PRESUMED_COST * (gainOf(moves[first]!) - gainOf(moves[child]!));
      const tries = visits[child]!;
      const mean =
        (sign * totals[child]! + PRESUMPTION_WEIGHT * presumed) / (tries + PRESUMPTION_WEIGHT);
      const score = mean + doubt / Math.sqrt(tries + 1);
      if (score > bestScore) {
        bestScore = score;
        best = child;
      }
    }
    return best;
  }

  private expand(node: number, ply: number): void {
    const { position, greedy } = this;
    if (position.isOver(ply) || this.size + MAX_CHILDREN > CAPACITY) return;
    const turn = position.turns[ply]!;
    const most = gainOf(greedy.bestMove(turn));
    const least = turn.swaps ? Math.max(most - 1, Math.min(most, 2)) : 1;
    const count = position.listMoves(turn, least, candidates);
    const first = this.size;

    // Deals out the candidates by gain, and at random among equals.
    let dealt = 0;
    for (let gain = most; gain >= least && dealt < MAX_CHILDREN; gain--) {
      let end = dealt;
      for (let index = dealt; index < count; index++) {
        if (gainOf(candidates[index]!) === gain) exchange(index, end++);
      }
      for (; dealt < Math.min(end, MAX_CHILDREN); dealt++) {
        exchange(dealt, dealt + greedy.below(end - dealt));
        const child = this.size++;
        moves[child] = candidates[dealt]!;
        visits[child] = totals[child] = childCounts[child] = 0;
      }
    }
    firstChildren[node] = first;
    childCounts[node] = dealt;
  }
}

function exchange(one: number, other: number): void {
  const held = candidates[one]!;
  candidates[one] = candidates[other]!;
  candidates[other] = held;
}
