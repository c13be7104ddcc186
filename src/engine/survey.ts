import { MAX_SIDE } from '../games/stars/board.js';
import { bitCount } from './move.js';
import type { Position } from './position.js';

/**
 * What is left in a position beyond single stars. Every pick takes one star and perhaps a bonus, and
 * each bonus star uses up a link: a pair side by side, or a pair of one letter in a column.
 */
export class Survey {
  /** By row: the stars that have a partner in their column, however far away. */
  readonly stackable = new Int32Array(MAX_SIDE);
  /** By row: the stars that touch a partner now. */
  readonly touching = new Int32Array(MAX_SIDE);
  /** The most bonus stars that could ever be taken. */
  potential = 0;
  private linksAcross = 0;
  /** The touching pairs. */
  linksNow = 0;
  private largestBonus = 0;

  constructor(private readonly position: Position) {}

  update(): void {
    const { position, stackable, touching } = this;
    let linksAcross = 0;
    let linksDown = 0;
    let stacked = 0;
    let largest = 1;
    for (let y = 0; y < position.height; y++) {
      stackable[y] = touching[y] = 0;
      if (position.stars[y] === 0) continue;
      const across = position.linksAcross(y);
      if (across !== 0) {
        linksAcross += bitCount(across);
        if ((across & (across >> 1)) !== 0) largest = Math.max(largest, bitCount(across));
      }
      // The stars of this row with at least one, two and three partners above them.
      let once = 0;
      let twice = 0;
      let thrice = 0;
      let same = 0;
      for (let above = 0; above < y; above++) {
        same = position.matches(y, above);
        thrice |= twice & same;
        twice |= once & same;
        once |= same;
        stackable[above]! |= same;
      }
      stackable[y] = once;
      touching[y] = across | (across << 1) | same;
      if (once === 0) continue;
      touching[y - 1]! |= same;
      linksDown += bitCount(same);
      stacked += bitCount(once);
      if (twice !== 0) largest = Math.max(largest, thrice === 0 ? 2 : position.height - 1);
    }
    this.linksAcross = linksAcross;
    this.linksNow = linksAcross + linksDown;
    this.potential = linksAcross + stacked;
    this.largestBonus = largest;
  }

  /** In half stars: the first team's margin from `ply` on, at its most favourable to `sign`. */
  bound(ply: number, sign: number, hasSwapped: boolean): number {
    return this.position.isDuel
      ? this.boundOfDuel(ply, sign, hasSwapped)
      : 2 * this.boundOfClearing(ply, sign, hasSwapped);
  }

  /**
   * A duel may end after any pick, so this is the best of all those ends. The other team never swaps
   * and always picks at a touching pair: that breaks a link, and takes both stars if it can turn.
   */
  private boundOfDuel(ply: number, sign: number, hasSwapped: boolean): number {
    const { turns } = this.position;
    let { potential, linksNow } = this;
    let margin = 0;
    let bonus = 0;
    let best = -4 * MAX_SIDE;
    for (let next = ply; next < turns.length; next++) {
      const turn = turns[next]!;
      if (turn.sign === sign) {
        if (turn.swaps && !(hasSwapped && next === ply)) linksNow = potential;
        const links = turn.vertical ? linksNow : Math.min(linksNow, this.linksAcross);
        bonus += Math.min(turn.cap - 1, this.largestBonus, links);
        margin++;
      } else if (linksNow === 0) margin--;
      else {
        margin -= turn.vertical && turn.cap > 1 ? 2 : 1;
        potential--;
        linksNow--;
      }
      const tieBreak = turn.sign > 0 ? sign : 0;
      best = Math.max(best, 2 * (margin + Math.min(bonus, potential)) + tieBreak);
      if (linksNow === 0) break;
    }
    return sign * best;
  }

  /**
   * In stars, for a game that runs until the board is empty. One team gets every bonus that it
   * could, while the other breaks one link with each pick, as it always can, and never swaps.
   */
  private boundOfClearing(ply: number, sign: number, hasSwapped: boolean): number {
    const { position } = this;
    const { turns } = position;
    let { potential, linksNow, linksAcross } = this;
    let bonus = 0;
    for (let next = ply; potential > 0 && next < turns.length; next++) {
      const turn = turns[next]!;
      let used = 1;
      if (turn.sign === sign) {
        if (turn.swaps && !(hasSwapped && next === ply)) linksNow = potential;
        used = Math.min(turn.cap - 1, this.largestBonus, linksNow, potential);
        if (!turn.vertical) linksAcross -= used = Math.min(used, linksAcross);
        bonus += used;
      }
      potential -= used;
      linksNow = Math.max(0, linksNow - used);
    }
    const picks = Math.max(0, position.starCount - bonus);
    return position.marginOfSingles(ply, picks) + sign * bonus;
  }
}
