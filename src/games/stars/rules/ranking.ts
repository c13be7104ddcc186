import {
  afterMoves,
  currentPicker,
  type Pick,
  type StarsMove,
  type StarsState,
  winnerOf,
} from './game.js';
import { rulesOf } from './modes.js';
import { legalSwaps, type ScoringPick, scoringPicks } from './picks.js';

// Which picks are worth offering first, and which of them end a duel.

/** Longest first, and whole runs before their tails. A lone star is listed once. */
export function rankedPicks(state: StarsState): ScoringPick[] {
  const { board } = state;
  const isTail = ({ y, x, dir, letter, stars }: ScoringPick): boolean =>
    ((dir === 'h' || stars === 1) && board.letterAt(y, x - 1) === letter) ||
    ((dir === 'v' || stars === 1) && board.letterAt(y - 1, x) === letter);
  const repeatsAcross = ({ y, x, dir, stars }: ScoringPick): boolean =>
    dir === 'v' && stars === 1 && board.runLength(y, x, currentPicker(state).maxStars, false) === 1;
  return scoringPicks(state)
    .filter((pick) => !repeatsAcross(pick))
    .toSorted((a, b) => b.stars - a.stars || Number(isTail(a)) - Number(isTail(b)));
}

/** How the picks of a board are numbered. */
export interface Numbering {
  /** At most twenty, which is four rows of buttons. */
  readonly most: number;
  readonly marksEnds: boolean;
}

export interface NumberedPick extends ScoringPick {
  readonly number: number;
  /** It is marked as ending the duel. */
  readonly ends: boolean;
}

/** The longest picks, numbered in reading order so that a number is no advice. */
export function numberedPicks(state: StarsState, { most, marksEnds }: Numbering): NumberedPick[] {
  return rankedPicks(state)
    .slice(0, most)
    .toSorted((a, b) => a.y - b.y || a.x - b.x || Number(a.dir === 'v') - Number(b.dir === 'v'))
    .map((pick, index) => ({
      ...pick,
      number: index + 1,
      ends: marksEnds && endsDuel(state, pick),
    }));
}

export function endsDuel(state: StarsState, pick: Pick): boolean {
  return rulesOf(state.setup).isSuddenDeath && afterMoves(state, [pick]).over;
}

/** After a swap, so many picks are enough to find one that does not lose, if none was found without it. */
const TRIED_AFTER_A_SWAP = 10;

/** Whether these legal moves lose a duel on the spot, though others would not. */
export function losesNeedlessly(state: StarsState, moves: readonly StarsMove[]): boolean {
  const loses = (after: StarsState): boolean => after.over && winnerOf(after) !== state.team;
  if (!rulesOf(state.setup).isSuddenDeath || !loses(afterMoves(state, moves))) return false;
  const hasWayOut = (from: StarsState, tried?: number): boolean =>
    rankedPicks(from)
      .slice(0, tried)
      .some((pick) => !loses(afterMoves(from, [pick])));
  return (
    hasWayOut(state) ||
    legalSwaps(state).some((swap) => hasWayOut(afterMoves(state, [swap]), TRIED_AFTER_A_SWAP))
  );
}
