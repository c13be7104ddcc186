import { gainOf, type Move } from '../move.js';
import type { Tools } from '../tools.js';
import { Candidates, MAX_CANDIDATES } from './candidates.js';
import { clearGraph, edges, hasRoomFor, isGraphCrowded, NO_NODE, nodeOf, nodes } from './graph.js';

/** In stars: how much an untried move is given the benefit of the doubt. */
const EXPLORATION = 1.2;
/** In stars: what a move is presumed to cost for each star that it looked worse than the first. */
const PRESUMED_COST = 0.7;
/** How many playouts that presumption counts for. */
const PRESUMPTION_WEIGHT = 2;
/** In stars: how far a single playout is distrusted when the move is finally chosen. */
const CAUTION = 2;
const VISITS_TO_EXPAND = 6;
const STEPS_A_DESCENT = 2;
/** A won duel's worth, on the scale of the stars above. */
const WIN = 3;
/** In stars: a playout that wins a duel by this much counts as three quarters of a win. */
const CLEAR_MARGIN = 2;

const { visits, worths, playouts, totals, isProven, firstEdges, edgeCounts } = nodes;
const { moves, children, visits: tries, deficits } = edges;

/** What the other team is taken to be. */
export type Opponent = 'strong' | 'greedy';

export interface Choice {
  readonly move: Move;
  /** A margin, or in a duel -1 to 1. */
  readonly value: number;
  readonly isProven: boolean;
}

/**
 * Monte Carlo search with greedy playouts, which goes on from what the thread's graph holds.
 * Starting one may discard that, and so ends the thread's last.
 */
export class TreeSearch {
  private readonly root: number;
  private readonly candidates: Candidates;
  /** By ply: -1 if the next turn is the other team's. */
  private readonly sides: Int32Array;
  /** What a star taken adds to a worth. In a duel the lead is a part of the position instead. */
  private readonly starWorth: number;

  constructor(
    private readonly tools: Tools,
    private readonly opponent: Opponent = 'strong',
  ) {
    const { position, playout, dice } = tools;
    const { turns, lead } = position;
    this.sides = Int32Array.from(turns, ({ sign }, ply) => sign * (turns[ply + 1]?.sign ?? 1));
    this.starWorth = position.isDuel ? 0 : 1;
    this.candidates = new Candidates(position, playout, dice);
    if (isGraphCrowded()) clearGraph();
    this.root = this.nodeAt(0, lead);
    if (edgeCounts[this.root] === 0) this.candidates.addTo(this.root, 0, lead);
  }

  /** Whether a duel is known to be won within the round, perhaps from an earlier pick's search. */
  get isProven(): boolean {
    return isProven[this.root] === 1;
  }

  run(deadline: number, mostVisits: number = Infinity): this {
    let count = 0;
    do for (let batch = 0; batch < 4; batch++) this.descend(this.root, 0, this.tools.position.lead);
    while ((count += 4) < mostVisits && this.tools.meter.now() < deadline);
    return this;
  }

  /** The move that is surest to be good. */
  best(): Choice {
    const first = firstEdges[this.root]!;
    let best = first;
    let bestScore = -Infinity;
    for (let edge = first; edge < first + edgeCounts[this.root]!; edge++) {
      const child = children[edge]!;
      if (child === NO_NODE) continue;
      const doubt = isProven[child] ? 0 : CAUTION / Math.sqrt(visits[child]!);
      const score = this.worthOf(edge, 0) - doubt;
      if (score > bestScore) [best, bestScore] = [edge, score];
    }
    const value = this.worthOf(best, 0) / (this.tools.position.isDuel ? WIN : 1);
    return { move: moves[best]!, value, isProven: isProven[children[best]!] === 1 };
  }

  /** `lead` is the first team's, up to this node. */
  private visit(node: number, ply: number, lead: number): void {
    if (isProven[node]) return;
    if (edgeCounts[node] === 0 && this.isRipe(node, ply)) this.candidates.addTo(node, ply, lead);
    if (edgeCounts[node] !== 0 && this.descend(node, ply, lead)) return;
    totals[node]! += this.estimate(ply, lead);
    playouts[node]!++;
    visits[node]!++;
    this.update(node, ply);
  }

  private isRipe(node: number, ply: number): boolean {
    if (this.opponent === 'greedy' && this.tools.position.turns[ply]!.sign < 0) return false;
    return visits[node]! >= VISITS_TO_EXPAND && hasRoomFor(MAX_CANDIDATES);
  }

  /** False if the graph has no room for the child. */
  private descend(node: number, ply: number, lead: number): boolean {
    const { position, meter } = this.tools;
    meter.steps += STEPS_A_DESCENT;
    const edge = this.select(node, ply);
    const move = moves[edge]!;
    const next = lead + position.turns[ply]!.sign * gainOf(move);
    position.play(move);
    if (children[edge] === NO_NODE) children[edge] = this.nodeAt(ply + 1, next);
    const child = children[edge]!;
    if (child !== NO_NODE) this.visit(child, ply + 1, next);
    position.undo(move);
    if (child === NO_NODE) return false;
    tries[edge]!++;
    visits[node]!++;
    // One winning move proves a duel. Anything else would take every move, which a node may lack.
    if (position.isDuel && isProven[child] && this.worthOf(edge, ply) > 0) settle(node, WIN);
    if (!isProven[node]) this.update(node, ply);
    return true;
  }

  private nodeAt(ply: number, lead: number): number {
    const { position, keys } = this.tools;
    const sign = position.turns[ply]?.sign ?? 1;
    if (!position.isOver(ply)) {
      keys.ofBoard(ply, position.isDuel ? sign * lead : 0);
      // What a position is worth against a greedy team is another matter, so it has another node.
      return nodeOf(keys.low, keys.high ^ (this.opponent === 'greedy' ? sign : 0));
    }
    const result = position.isDuel ? sign * Math.sign(lead + position.tieBreak(ply) - 0.5) : 0;
    const node = nodeOf(0, result);
    if (node !== NO_NODE) settle(node, WIN * result);
    return node;
  }

  private estimate(ply: number, lead: number): number {
    const { position, playout } = this.tools;
    const { sign } = position.turns[ply]!;
    const margin = playout.toTheEnd(ply, lead);
    if (!position.isDuel) return sign * margin;
    const final = lead + margin + position.tieBreak(playout.endedAt) - 0.5;
    return sign * WIN * Math.tanh(final / CLEAR_MARGIN);
  }

  /** To the team that makes the edge's move. */
  private worthOf(edge: number, ply: number): number {
    return this.starWorth * gainOf(moves[edge]!) + this.sides[ply]! * worths[children[edge]!]!;
  }

  /** From the children as they are now, since other paths to them may have changed them. */
  private update(node: number, ply: number): void {
    const first = firstEdges[node]!;
    let total = totals[node]!;
    for (let edge = first, end = first + considered(node); edge < end; edge++)
      if (tries[edge] !== 0) total += tries[edge]! * this.worthOf(edge, ply);
    worths[node] = total / visits[node]!;
  }

  private select(node: number, ply: number): number {
    const first = firstEdges[node]!;
    const doubt = EXPLORATION * Math.sqrt(Math.log(visits[node]! + 1));
    let best = first;
    let bestScore = -Infinity;
    for (let edge = first, end = first + considered(node); edge < end; edge++) {
      const child = children[edge]!;
      const presumed = worths[node]! - PRESUMED_COST * deficits[edge]!;
      let score = presumed + doubt;
      if (child !== NO_NODE) {
        score = this.worthOf(edge, ply);
        if (!isProven[child]) {
          score +=
            ((presumed - score) * PRESUMPTION_WEIGHT) / (visits[child]! + PRESUMPTION_WEIGHT);
          score += doubt / Math.sqrt(tries[edge]! + 1);
        }
      }
      if (score > bestScore) {
        bestScore = score;
        best = edge;
      }
    }
    return best;
  }
}

/** A node considers one more move for each square root of its visits. */
function considered(node: number): number {
  return Math.min(edgeCounts[node]!, (1 + Math.sqrt(visits[node]!)) | 0);
}

function settle(node: number, worth: number): void {
  isProven[node] = 1;
  worths[node] = worth;
}
