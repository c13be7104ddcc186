import { afterMoves, type StarsMove, type StarsState, winnerOf } from '../rules/game.js';
import { rulesOf } from '../rules/modes.js';
import { analyse } from './analyse.js';
import { type Analysis, movesOf, type Play, problemOf } from './problem.js';
import { Meter } from './search/meter.js';

/** Estimated losses smaller than these, in stars and in chance, cannot be told from noise. */
const NOTICEABLE_LOSS = 0.5;
const NOTICEABLE_CHANCE = 0.1;

export interface Verdict {
  /** With best play: the mover's margin from here on, or in a duel the mover's chance, 0 to 1. */
  readonly value: number;
  /** How much of that the played turn gave up. */
  readonly loss: number;
  readonly exact: boolean;
  readonly best: Play;
}

export function judgeTurn(state: StarsState, played: readonly StarsMove[], work: number): Verdict {
  return (rulesOf(state.setup).isSuddenDeath ? judgeChance : judgeMargin)(state, played, work);
}

function playOf(moves: readonly StarsMove[]): Play {
  const swap = moves.filter((move) => 'swap' in move).findLast(({ swap: [r1, r2] }) => r1 !== r2);
  const { y, x, dir } = moves.find((move) => 'dir' in move)!;
  return { swap: swap?.swap ?? null, y, x, dir };
}

function judgeChance(state: StarsState, played: readonly StarsMove[], work: number): Verdict {
  const meter = new Meter();
  const left = (): number => Math.max(0, work - meter.now());
  const worth = (next: StarsState, share: number): { chance: number; exact: boolean } => {
    if (next.over) return { chance: Number(winnerOf(next) === state.team), exact: true };
    const { chance = 0, exact } = analyse(problemOf(next), share, 1, meter);
    return { chance: next.team === state.team ? chance : 1 - chance, exact };
  };

  // The played turn goes first: a win that it kept settles everything, and its proofs serve again.
  const actual = afterMoves(state, played);
  const got = worth(actual, 0.4 * work);
  if (got.chance === 1) return { value: 1, loss: 0, exact: true, best: playOf(played) };
  const {
    chance = 0,
    exact,
    swap,
    y,
    x,
    dir,
  } = analyse(problemOf(state), (got.exact ? 1 : 0.6) * left(), 1, meter);
  const best = { swap, y, x, dir };
  const ideal = afterMoves(state, movesOf(best));
  if (chance === 0 || ideal.board.rows.join() === actual.board.rows.join())
    return got.exact ? { value: 0, loss: 0, exact, best } : { value: chance, loss: 0, exact, best };

  // Unless a win is proven, the best turn is searched as the played one was, so that bias cancels out.
  if (exact) {
    const last = got.exact ? got : worth(actual, left());
    return { value: 1, loss: noticed(1 - last.chance), exact: last.exact, best };
  }
  const loss = got.exact ? chance : worth(ideal, left()).chance - got.chance;
  return { value: chance, loss: noticed(Math.min(chance, loss)), exact: false, best };
}

function noticed(loss: number): number {
  return loss < NOTICEABLE_CHANCE ? 0 : loss;
}

function judgeMargin(state: StarsState, played: readonly StarsMove[], work: number): Verdict {
  const { value, exact, ...best } = analyse(problemOf(state), work / 3);
  const [ideal, actual] = [afterMoves(state, movesOf(best)), afterMoves(state, played)];
  const gainOf = (next: StarsState): number => next.scores[state.team] - state.scores[state.team];
  if (gainOf(ideal) === gainOf(actual) && ideal.board.rows.join() === actual.board.rows.join()) {
    return { value, loss: 0, exact, best };
  }

  // Both outcomes get a search of the same length, so that its bias cancels out.
  const worth = (next: StarsState): Pick<Analysis, 'value' | 'exact'> => {
    if (next.over || next.leg !== state.leg) return { value: gainOf(next), exact: true };
    const rest = analyse(problemOf(next), work / 3);
    return {
      value: gainOf(next) + (next.team === state.team ? rest.value : -rest.value),
      exact: rest.exact,
    };
  };
  const [wanted, got] = [exact ? { value, exact } : worth(ideal), worth(actual)];
  const loss = wanted.value - got.value;
  return { value, loss: loss < NOTICEABLE_LOSS ? 0 : loss, exact: exact && got.exact, best };
}
