import { bitCount, gainOf, lowestBit, packPick, packSwap, type Move } from '../move.js';
import type { Turn } from '../problem.js';
import type { Bounds } from './bounds.js';
import type { Dice } from './dice.js';
import type { Meter } from './meter.js';
import type { Position } from './position.js';

/** With this many links left the bounds are close, and know more than greedy play does. */
const LAST_LINKS = 4;
/** Choosing a pick costs more on a board with more links, which only one above 8×8 shows. */
const LINKS_A_STEP = 120;

/** Plays on greedily, as fast as it can. Unlike `Greedy`, it is free to change how it breaks ties. */
export class Playout {
  /** The ply before which the last run stopped. */
  endedAt = 0;
  private readonly stepsAPick: number;

  constructor(
    private readonly position: Position,
    private readonly bounds: Bounds,
    private readonly dice: Dice,
    private readonly meter: Meter,
  ) {
    this.stepsAPick = 1 + Math.floor(position.potential / LINKS_A_STEP);
  }

  /** The first team's margin from `start` on, when it leads by `lead`. Leaves the position as it was. */
  toTheEnd(start: number, lead: number): number {
    const { position, bounds } = this;
    position.mark();
    let margin = 0;
    let ply = start;
    for (; !position.isOver(ply); ply++) {
      if (!position.isDuel && position.potential <= LAST_LINKS) {
        margin += (bounds.of(ply, 1) + bounds.of(ply, -1)) / 4;
        break;
      }
      margin += this.playTurn(ply, lead + margin);
    }
    position.rewind();
    this.endedAt = ply;
    return margin;
  }

  /** The first team's margin over the next few picks, which are left played. */
  reply(start: number, picks: number, lead: number): number {
    let margin = 0;
    for (let ply = start; ply < start + picks && !this.position.isOver(ply); ply++)
      margin += this.playTurn(ply, lead + margin);
    return margin;
  }

  /** A move that takes the most stars. */
  choose(turn: Turn): Move {
    const pick = turn.cap > 1 ? this.longestRun(turn) : 0;
    if (!turn.swaps || this.position.linksStacked === 0) return pick || this.anyStar();
    return this.runBySwap(Math.max(2, gainOf(pick))) || pick || this.pairBySwap();
  }

  private playTurn(ply: number, lead: number): number {
    const { position } = this;
    const turn = position.turns[ply]!;
    this.meter.steps += this.stepsAPick;
    let move = this.choose(turn);
    position.play(move);
    if (position.isDuel && position.touchingPairs === 0 && turn.sign * lead + gainOf(move) < 0) {
      // Nobody ends a duel that they are losing.
      position.undo(move);
      position.play((move = this.loneStar() || move));
    }
    return turn.sign * gainOf(move);
  }

  /** 0 if no pick takes two stars. */
  private longestRun({ cap, vertical }: Turn): Move {
    const { height, across, down, linksAcross, linksDown } = this.position;
    let most = 2;
    let ties = 0;
    let best = 0;
    let bestStarts = 0;
    for (let way = linksAcross > 0 ? 0 : 1; way < (vertical && linksDown > 0 ? 2 : 1); way++) {
      const links = way === 0 ? across : down;
      for (let y = 0; y < height; y++) {
        let starts = links[y]!;
        if (starts === 0) continue;
        let length = 2;
        for (; length < cap; length++) {
          const longer = starts & (way === 0 ? starts >> 1 : down[y + length - 1]!);
          if (longer === 0) break;
          starts = longer;
        }
        if (length < most) continue;
        ties = length > most ? 1 : ties + 1;
        most = length;
        if (ties > 1 && this.dice.below(ties) !== 0) continue;
        best = packPick(y, 0, way, length);
        bestStarts = starts;
      }
    }
    return best && best | this.dice.anyBit(bestStarts);
  }

  /** The longest run that a swap makes, if it beats `most`. Two of its stars are at most a row apart. */
  private runBySwap(most: number): Move {
    const { position } = this;
    const { height, down, places } = position;
    if (position.thirds + 2 <= most) return 0;
    let best = 0;
    let y = this.dice.below(height);
    for (let rows = 0; rows < height; rows++, y = y + 1 === height ? 0 : y + 1) {
      let near = down[y]! | (y + 2 < height ? position.matches(y, y + 2) : 0);
      for (; near !== 0; near &= near - 1) {
        const x = lowestBit(near);
        let stack = position.stackOf(y, x);
        const size = bitCount(stack);
        if (size <= most) continue;
        let held = 0;
        for (; stack !== 0; stack &= stack - 1) held |= 1 << places[lowestBit(stack)]!;
        // The tops of the stretches with no gap, and of those with one at most.
        let whole = held;
        let mendable = (1 << height) - 1;
        for (let length = 2; length <= size; length++) {
          const last = held >> (length - 1);
          mendable = ((mendable & last) | whole) & ((1 << (height - length + 1)) - 1);
          whole &= last;
          if (mendable === 0) break;
          if (length <= most) continue;
          most = length;
          const top = this.dice.anyBit(mendable);
          const stretch = ((1 << length) - 1) << top;
          const swap = packSwap(lowestBit(stretch & ~held), this.dice.anyBit(held & ~stretch));
          best = swap | packPick(top, x, 1, length);
        }
      }
    }
    return best;
  }

  /** For when no two stars of a stack touch. */
  private pairBySwap(): Move {
    const { position, dice } = this;
    const { height, stacked, origins, places } = position;
    const y = this.anyRow(stacked);
    const x = dice.anyBit(stacked[y]!);
    const partner = places[dice.anyBit(position.stackOf(y, x) ^ (1 << origins[y]!))]!;
    const beside = y === 0 || (y + 1 < height && dice.below(2) === 0) ? y + 1 : y - 1;
    return packSwap(beside, partner) | packPick(Math.min(y, beside), x, 1, 2);
  }

  private anyStar(): Move {
    const { stars } = this.position;
    const y = this.anyRow(stars);
    return packPick(y, this.dice.anyBit(stars[y]!), 0, 1);
  }

  /** One that touches no equal letter; 0 if there is none. */
  private loneStar(): Move {
    const { height, stars, across, down } = this.position;
    for (let y = 0; y < height; y++) {
      const touching = across[y]! | (across[y]! << 1) | down[y]! | (y > 0 ? down[y - 1]! : 0);
      if (stars[y] !== touching) return packPick(y, this.dice.anyBit(stars[y]! ^ touching), 0, 1);
    }
    return 0;
  }

  private anyRow(rows: Int32Array): number {
    const { height } = this.position;
    let y = this.dice.below(height);
    while (rows[y] === 0) y = y + 1 === height ? 0 : y + 1;
    return y;
  }
}
