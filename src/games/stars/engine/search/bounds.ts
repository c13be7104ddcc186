import { MAX_SIDE } from '../../rules/board.js';
import { CountingGame } from './counting-game.js';
import type { Position } from './position.js';

/** What the links that are left allow, without searching. A bonus is a star beyond a pick's first. */
export class Bounds {
  private readonly counting: CountingGame;

  constructor(private readonly position: Position) {
    this.counting = new CountingGame(position);
  }

  stopAt(deadline: number): void {
    this.counting.stopAt(deadline);
  }

  /** In half stars: the first team's margin from `ply` on, at its most favourable to `sign`. */
  of(ply: number, sign: number): number {
    const { position, counting } = this;
    if (position.isDuel) return this.ofDuel(ply, sign);
    if (!counting.fits()) return 2 * this.ofManyLinks(ply, sign);
    return 2 * sign * counting.best(ply, sign, position.linksDown);
  }

  /** Whether `sign` falls short of what it `needs`, in half stars, however the rows are ordered. */
  failsInAnyOrder(ply: number, sign: number, needs: number): boolean {
    const { position, counting } = this;
    if (position.isDuel || !counting.fits()) return false;
    return 2 * counting.best(ply, sign, position.linksStacked) < needs;
  }

  /** The fewest stars that the mover must take now, to keep any hope of what it `needs`. */
  leastGain(ply: number, needs: number): number {
    if (this.position.isDuel || !this.counting.fits()) return 1;
    let gain = 1;
    while (gain < MAX_SIDE && 2 * this.counting.bestByTaking(ply, gain) < needs) gain++;
    return gain;
  }

  private largestBonus(): number {
    const { position } = this;
    return Math.max(position.thirds + 1, position.hasLongRun() ? position.linksAcross : 1);
  }

  /**
   * A duel may end after any pick, so this is the best of all those ends. The other team never swaps
   * and always picks at a touching pair: that breaks a link, and takes both stars if it can turn.
   */
  private ofDuel(ply: number, sign: number): number {
    const { turns, linksAcross } = this.position;
    let { potential, touchingPairs } = this.position;
    const largest = this.largestBonus();
    let margin = 0;
    let bonus = 0;
    let best = -4 * MAX_SIDE;
    for (let next = ply; next < turns.length; next++) {
      const turn = turns[next]!;
      if (turn.sign === sign) {
        if (turn.swaps) touchingPairs = potential;
        const links = turn.vertical ? touchingPairs : Math.min(touchingPairs, linksAcross);
        bonus += Math.min(turn.cap - 1, largest, links);
        margin++;
      } else if (touchingPairs === 0) margin--;
      else {
        margin -= turn.vertical && turn.cap > 1 ? 2 : 1;
        potential--;
        touchingPairs--;
      }
      const tieBreak = turn.sign > 0 ? sign : 0;
      best = Math.max(best, 2 * (margin + Math.min(bonus, potential)) + tieBreak);
      if (touchingPairs === 0) break;
    }
    return sign * best;
  }

  /** In stars. One team gets every bonus that it could, and the other breaks one link a pick. */
  private ofManyLinks(ply: number, sign: number): number {
    const { position } = this;
    const { turns } = position;
    const largest = this.largestBonus();
    let { potential } = position;
    let bonus = 0;
    for (let next = ply; potential > 0 && next < turns.length; next++) {
      const turn = turns[next]!;
      const used = turn.sign === sign ? Math.min(turn.cap - 1, largest, potential) : 1;
      if (turn.sign === sign) bonus += used;
      potential -= used;
    }
    return position.marginOfSingles(ply, Math.max(0, position.starCount - bonus)) + sign * bonus;
  }
}
