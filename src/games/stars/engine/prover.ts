import { afterMoves, type StarsState, winnerOf } from '../rules/game.js';
import { opponentOf, type Team } from '../rules/pickers.js';
import { bitCount, gainOf, lowestBit, type Move, unpack } from './move.js';
import { movesOf, type Play, problemOf } from './problem.js';
import { listMoves, MAX_MOVES } from './search/choices.js';
import { Meter } from './search/meter.js';
import { Position } from './search/position.js';
import { toolsFor } from './tools.js';

const listed = new Int32Array(MAX_MOVES);

/** The moves at a ply that take `least` stars or more. */
export function movesAt(
  position: Position,
  ply: number,
  least: number,
  swaps: boolean,
): Int32Array {
  const turn = position.turns[ply]!;
  return listed.slice(
    0,
    listMoves(position, { ...turn, swaps: turn.swaps && swaps }, least, listed),
  );
}

/** How many letters have a pair that only a pick can part. Each needs a pick of its own. */
function lettersInPairs({ height, rows, origins, across, down }: Position, swaps: boolean): number {
  let letters = 0;
  for (let y = 0; y < height; y++)
    for (let rest = across[y]! | (swaps ? 0 : down[y]!); rest !== 0; rest &= rest - 1)
      letters |= 1 << (rows[origins[y]!]!.charCodeAt(lowestBit(rest)) & 31);
  return bitCount(letters & 0xffff) + bitCount(letters >>> 16);
}

export function afterPlays(state: StarsState, plays: readonly Play[]): StarsState {
  return afterMoves(state, plays.flatMap(movesOf));
}

/** Answers questions about the end of a duel, each with undefined once its work is spent. */
export class Prover {
  private readonly meter = new Meter();

  constructor(private readonly work: number) {}

  get isSpent(): boolean {
    return this.meter.now() > this.work;
  }

  winner(state: StarsState): Team | undefined {
    if (state.over) return winnerOf(state);
    const proof = this.proof(state);
    return proof && (proof.wins ? state.team : opponentOf(state.team));
  }

  /** Whether the mover wins, and if so, by which play. */
  proof(state: StarsState): { wins: boolean; play: Play } | undefined {
    if (this.isSpent) return undefined;
    const { solver, playout, position } = toolsFor(problemOf(state), 1, this.meter);
    const proof = solver.winner(playout.choose(position.turns[0]!), this.work);
    return proof && { wins: proof.wins, play: unpack(proof.move) };
  }

  /** The most that the mover can gain on the other team from here, and by which play. */
  margin(state: StarsState, guess: number): { stars: number; play: Play } | undefined {
    if (this.isSpent) return undefined;
    const { solver, playout, position } = toolsFor(problemOf(state), 1, this.meter);
    const proof = solver.margin(guess, playout.choose(position.turns[0]!), this.work);
    return proof && { stars: proof.value, play: unpack(proof.move) };
  }

  /** Plays that win before the other team picks again. Undefined too if there are none. */
  finish(state: StarsState, swaps: boolean): Play[] | undefined {
    const position = new Position(problemOf(state));
    const picks = Math.min(position.turns.length, state.pickers[state.team].length - state.slot);
    const isLast = (ply: number): boolean => ply === picks - 1;
    // The round limit ends a duel whatever pairs are left.
    const mustPartAll = picks < position.turns.length;
    const from = (ply: number, lead: number): Move[] | undefined => {
      if (this.isSpent || (mustPartAll && lettersInPairs(position, swaps) > picks - ply))
        return undefined;
      const moves = movesAt(position, ply, isLast(ply) ? Math.max(1, -lead) : 1, swaps);
      this.meter.steps += moves.length + position.starCount;
      // The longest first, as a person would look.
      for (const move of isLast(ply) ? moves : moves.sort((a, b) => gainOf(b) - gainOf(a))) {
        const ahead = lead + gainOf(move);
        position.play(move);
        const rest = position.isOver(ply + 1)
          ? ahead >= 0 && []
          : !isLast(ply) && from(ply + 1, ahead);
        position.undo(move);
        if (rest) return [move, ...rest];
      }
      return undefined;
    };
    return from(0, position.lead)?.map(unpack);
  }
}
