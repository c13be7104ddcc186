import { codeOf } from '../problem.js';
import type { Position } from './position.js';

const MOST_STARS = 64;
const MOST_STACKED = 15;
const MOST_ACROSS = 7;
/** A count that is stored as this or more is taken to be as large as the stacks allow. */
const ANY_DOWN = 3;
const ANY_THIRDS = 7;
const STATES = 1 << 14;
const MOST_TABLES = 1024;
/** A value is stored as its distance from a game of single stars, plus this; 0 is not yet known. */
const MIDDLE = 128;
const HOPELESS = -1000;
/** With this many links or fewer there are so few states that they are worked out even when late. */
const FEW_LINKS = 6;
const STATES_BETWEEN_CLOCK_READS = 127;

/** By the turns that are left and the number of stars: 16 MB at most, kept between searches. */
const tables = new Map<string, Uint8Array>();

/**
 * The game played on counts alone, in which all that the counts leave open goes one team's way. So
 * its value is a bound on the real one. The favoured team may make any move that the counts allow,
 * and the other only those that are sure to exist.
 *
 * `stacked` is exact. `across`, `down` and `thirds` are upper limits, and `long` is 0 if no three
 * equal letters lie side by side. Values are the favoured team's margin, in stars.
 */
export class CountingGame {
  private readonly codes: string;
  private readonly tables: (Uint8Array | undefined)[][];
  private deadline = Infinity;
  private isLate = false;
  private states = 0;
  private sign = 1;
  private long = 0;

  constructor(private readonly position: Position) {
    const { turns } = position;
    this.codes = String.fromCharCode(
      ...turns.map((turn, ply) => codeOf(turn, turns[ply + 1] ?? turn)),
    );
    this.tables = turns.map(() => []);
  }

  /** From then on, a state that is not yet known gets a bound that says nothing. */
  stopAt(deadline: number): void {
    this.deadline = deadline;
    this.isLate = false;
  }

  fits(): boolean {
    const { starCount, linksStacked, linksAcross } = this.position;
    return starCount <= MOST_STARS && linksStacked <= MOST_STACKED && linksAcross <= MOST_ACROSS;
  }

  best(ply: number, sign: number, down: number): number {
    const { starCount, linksStacked, linksAcross, thirds } = this.position;
    this.favour(sign);
    return this.value(ply, starCount, linksStacked, linksAcross, down, thirds);
  }

  bestByTaking(ply: number, gain: number): number {
    const { starCount, linksStacked, linksAcross, linksDown, thirds, turns } = this.position;
    this.favour(turns[ply]!.sign);
    return this.taking(gain, ply, starCount, linksStacked, linksAcross, linksDown, thirds);
  }

  private favour(sign: number): void {
    this.sign = sign;
    this.long = +this.position.hasLongRun();
  }

  private value(
    ply: number,
    stars: number,
    stacked: number,
    across: number,
    down: number,
    thirds: number,
  ): number {
    const { position, sign } = this;
    if (stars <= 0 || ply >= position.turns.length) return 0;
    const singles = sign * position.marginOfSingles(ply, stars);
    if (stacked + across === 0) return singles;
    down = down >= ANY_DOWN ? stacked : Math.min(down, stacked);
    thirds = Math.max(0, thirds >= ANY_THIRDS ? stacked - 1 : Math.min(thirds, stacked - 1));

    const turn = position.turns[ply]!;
    const table = this.tables[ply]![stars] ?? this.tableOf(ply, stars);
    const links = (stacked << 5) | (Math.min(thirds, ANY_THIRDS) << 2) | Math.min(down, ANY_DOWN);
    const long = across > 1 ? this.long : 0;
    const state = (long << 13) | (across << 10) | (links << 1) | +(turn.sign === sign);
    if (table[state] !== 0) return singles + table[state]! - MIDDLE;

    if ((++this.states & STATES_BETWEEN_CLOCK_READS) === 0)
      this.isLate ||= performance.now() > this.deadline;
    const mayGiveUp = stacked + across > FEW_LINKS;
    if (mayGiveUp && this.isLate) return stars;

    let value = HOPELESS;
    if (turn.sign !== sign) value = this.resisting(ply, stars, stacked, across, down, thirds);
    else
      for (let gain = Math.min(turn.cap, Math.max(across, thirds + 1) + 1); gain > 0; gain--)
        value = Math.max(value, this.taking(gain, ply, stars, stacked, across, down, thirds));
    if (!(mayGiveUp && this.isLate)) table[state] = value - singles + MIDDLE;
    return value;
  }

  /** The favoured team takes `gain` stars. */
  private taking(
    gain: number,
    ply: number,
    stars: number,
    stacked: number,
    across: number,
    down: number,
    thirds: number,
  ): number {
    const { cap, vertical, swaps } = this.position.turns[ply]!;
    if (gain > Math.min(cap, stars)) return HOPELESS;
    const bonus = gain - 1;
    const next = ply + 1;
    const left = stars - gain;
    let best = HOPELESS;
    if (swaps) down = stacked;
    if (bonus <= this.widestBonus(across)) {
      for (let kept = Math.max(0, stacked - gain); kept <= stacked; kept++)
        best = Math.max(best, this.value(next, left, kept, across - bonus, down, thirds));
    }
    if (vertical && bonus > 0 && bonus <= down && bonus <= thirds + 1) {
      // A whole stack, or part of one.
      down -= bonus;
      const whole = this.value(next, left, stacked - bonus, across, down, thirds + 1 - bonus);
      best = Math.max(best, whole);
      if (bonus <= thirds && gain <= stacked)
        best = Math.max(best, this.value(next, left, stacked - gain, across, down, thirds - bonus));
    }
    return gain + best;
  }

  /** The other team makes the best of the moves that it is sure to have. */
  private resisting(
    ply: number,
    stars: number,
    stacked: number,
    across: number,
    down: number,
    thirds: number,
  ): number {
    const next = ply + 1;
    let least = -HOPELESS;
    // A star with no link.
    if (stars > 2 * (stacked + across))
      least = this.value(next, stars - 1, stacked, across, down, thirds) - 1;
    // The last star of a run across, which may be in a stack too.
    if (across > 0) {
      const apart = this.value(next, stars - 1, stacked, across - 1, down, thirds);
      const both = this.value(next, stars - 1, Math.max(0, stacked - 1), across - 1, down, thirds);
      least = Math.min(least, Math.max(apart, both) - 1);
    }
    if (stacked === 0) return least;
    // A star that touches another in its stack, or one of a stack of three.
    least = Math.min(
      least,
      this.unstacking(ply, stars, stacked, across, Math.max(0, down - 1), thirds),
      this.unstacking(ply, stars, stacked, across, down, Math.max(0, thirds - 1)),
    );
    if (!this.position.turns[ply]!.swaps) return least;
    // Two of a stack, which a swap can always bring together, and perhaps others with them.
    let pair = this.value(next, stars - 2, stacked - 1, across, stacked, thirds);
    if (thirds > 0)
      pair = Math.max(pair, this.value(next, stars - 2, stacked - 2, across, stacked, thirds - 1));
    return Math.min(least, pair - 2);
  }

  /** The other team picks across from a star in a stack, which may take its neighbours too. */
  private unstacking(
    ply: number,
    stars: number,
    stacked: number,
    across: number,
    down: number,
    thirds: number,
  ): number {
    const most = Math.min(this.position.turns[ply]!.cap, stars, this.widestBonus(across) + 1);
    let best = HOPELESS;
    for (let gain = 1; gain <= most; gain++) {
      for (let kept = Math.max(0, stacked - gain); kept < stacked; kept++) {
        const rest = this.value(ply + 1, stars - gain, kept, across + 1 - gain, down, thirds);
        best = Math.max(best, rest - gain);
      }
    }
    return best;
  }

  private widestBonus(across: number): number {
    return this.long ? across : Math.min(across, 1);
  }

  private tableOf(ply: number, stars: number): Uint8Array {
    const last = Math.min(ply + stars, this.codes.length) - 1;
    const lastTurn = this.position.turns[last]!;
    const key = `${stars} ${codeOf(lastTurn, lastTurn)} ${this.codes.slice(ply, last)}`;
    if (!tables.has(key)) {
      if (tables.size === MOST_TABLES) tables.clear();
      tables.set(key, new Uint8Array(STATES));
    }
    return (this.tables[ply]![stars] = tables.get(key)!);
  }
}
