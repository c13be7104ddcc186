import { gainOf, lowestBit, packPick, packSwap, type Move } from './move.js';
import type { Turn } from './problem.js';
import type { Dice } from './search/dice.js';
import type { Position } from './search/position.js';

/**
 * Finds a move that takes the most stars now, without listing them all. Ties fall to chance, and
 * each day's puzzle is found by playing such moves, so the dice must always be thrown in this order.
 */
export class Greedy {
  constructor(
    private readonly position: Position,
    private readonly dice: Dice,
  ) {}

  bestMove(turn: Turn): Move {
    let best = this.bestPick(turn);
    while (turn.swaps && Math.max(1, gainOf(best)) < turn.cap) {
      const longer = this.runBySwap(Math.max(1, gainOf(best)) + 1);
      if (longer === 0) break;
      best = longer;
    }
    return best || this.anyStar();
  }

  private anyStar(): Move {
    const { stars, height } = this.position;
    let y = this.dice.below(height);
    while (stars[y] === 0) y = y + 1 === height ? 0 : y + 1;
    return packPick(y, this.dice.anyBit(stars[y]!), 0, 1);
  }

  /** 0 if no pick takes two stars. */
  private bestPick({ cap, vertical }: Turn): Move {
    const { position } = this;
    const { height } = position;
    let most = 2;
    let ties = 0;
    let bestY = 0;
    let bestStarts = 0;
    let bestWay = 0;
    for (let y = 0; y < height; y++) {
      for (let way = vertical && y + 1 < height ? 1 : 0; way >= 0; way--) {
        let length = 1;
        let starts = 0;
        let longer = way === 0 ? position.across[y]! : position.matches(y, y + 1);
        while (longer !== 0 && length < cap) {
          starts = longer;
          length++;
          longer &=
            way === 0 ? longer >> 1 : y + length < height ? position.matches(y, y + length) : 0;
        }
        if (length < most) continue;
        ties = length > most ? 1 : ties + 1;
        most = length;
        if (ties > 1 && this.dice.below(ties) !== 0) continue;
        bestY = y;
        bestStarts = starts;
        bestWay = way;
      }
    }
    return ties === 0 ? 0 : packPick(bestY, this.dice.anyBit(bestStarts), bestWay, most);
  }

  /** Looks for `length` rows that agree in a column but for one, and for a row to put in its place. */
  private runBySwap(length: number): Move {
    const { position } = this;
    const { height } = position;
    let found = 0;
    let ties = 0;
    for (let top = 0; top + length <= height; top++) {
      const end = top + length;
      for (let gap = top; gap < end; gap++) {
        const anchor = gap === top ? top + 1 : top;
        let agreed = position.stars[anchor]!;
        for (let y = anchor + 1; y < end && agreed !== 0; y++)
          if (y !== gap) agreed &= position.matches(anchor, y);
        for (let spare = 0; agreed !== 0 && spare < height; spare++) {
          const fits = spare < top || spare >= end ? agreed & position.matches(anchor, spare) : 0;
          if (fits === 0 || this.dice.below(++ties) !== 0) continue;
          found = packSwap(gap, spare) | packPick(top, lowestBit(fits), 1, length);
        }
      }
    }
    return found;
  }
}
