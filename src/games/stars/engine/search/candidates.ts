import { gainOf } from '../move.js';
import { listPicks, listStars, listSwaps, MAX_MOVES, MAX_SWAPS, singleAfter } from './choices.js';
import type { Dice } from './dice.js';
import { addEdge } from './graph.js';
import type { Playout } from './playout.js';
import type { Position } from './position.js';

export const MAX_CANDIDATES = 96;
/** A move is scored by its stars and those of this many greedy picks after it. */
const PICKS_OF_REPLY = 3;
/** In stars: what winning or losing a duel on the spot counts for. */
const DECISIVE = 9;

const listed = new Int32Array(MAX_MOVES);
const swaps = new Int32Array(MAX_SWAPS);
const ranked = new Int32Array(MAX_CANDIDATES);
const scores = new Float64Array(MAX_CANDIDATES);

/** Chooses the moves that the tree will try, and their order. */
export class Candidates {
  constructor(
    private readonly position: Position,
    private readonly playout: Playout,
    private readonly dice: Dice,
  ) {}

  /** `lead` is the first team's. */
  addTo(node: number, ply: number, lead: number): void {
    const { position, playout } = this;
    const { sign } = position.turns[ply]!;
    const count = this.shortlist(ply);
    position.mark();
    for (let index = 0; index < count; index++) {
      const move = listed[index]!;
      const gain = gainOf(move);
      position.play(move);
      const endsDuel = position.isDuel && position.isOver(ply + 1);
      const reply = sign * playout.reply(ply + 1, PICKS_OF_REPLY, lead + sign * gain);
      const score = gain + (endsDuel ? (sign * lead + gain < 0 ? -DECISIVE : DECISIVE) : reply);
      position.rewind();
      let place = index;
      for (; place > 0 && scores[place - 1]! < score; place--) {
        scores[place] = scores[place - 1]!;
        ranked[place] = ranked[place - 1]!;
      }
      scores[place] = score;
      ranked[place] = move;
    }
    for (let index = 0; index < count; index++)
      addEdge(node, ranked[index]!, scores[0]! - scores[index]!);
  }

  /** Lists the greediest moves, at random among equals. */
  private shortlist(ply: number): number {
    const { position, dice } = this;
    const turn = position.turns[ply]!;
    const most = gainOf(this.playout.choose(turn));
    const least = turn.swaps ? most - 1 : 1;
    const swapCount = listSwaps(position, turn, swaps, 0);
    let count = 0;
    for (let index = 0; index < swapCount; index++) {
      position.swap(swaps[index]!);
      count = listPicks(position, turn, Math.max(2, least), swaps[index]!, listed, count);
      position.swap(swaps[index]!);
    }
    const end = least > 1 ? count : listStars(position, listed, count);
    for (let index = count; index < end; index++) {
      const move = singleAfter(position, turn, 0, listed[index]!);
      if (move !== 0) listed[count++] = move;
    }

    let dealt = 0;
    for (let gain = most; gain > 0 && dealt < Math.min(count, MAX_CANDIDATES); gain--) {
      let equals = dealt;
      for (let index = dealt; index < count; index++)
        if (gainOf(listed[index]!) === gain) exchange(index, equals++);
      for (; dealt < Math.min(equals, MAX_CANDIDATES); dealt++)
        exchange(dealt, dealt + dice.below(equals - dealt));
    }
    return dealt;
  }
}

function exchange(one: number, other: number): void {
  const held = listed[one]!;
  listed[one] = listed[other]!;
  listed[other] = held;
}
