import { range } from '../../grid.js';
import { unwrap } from '../../result.js';
import { currentPicker, maySwap, type Pick, playMove, type StarsState, type Swap } from './game.js';
import { rulesOf } from './modes.js';
import { type Direction, Master } from './pickers.js';

export interface ScoringPick extends Pick {
  readonly letter: string;
  readonly stars: number;
}

/** What `pick` would take for the picker whose turn it is; undefined for a miss. */
export function scorePick(state: StarsState, { y, x, dir }: Pick): ScoringPick | undefined {
  const letter = state.board.letterAt(y, x);
  if (letter === undefined) return undefined;
  const stars = state.board.runLength(y, x, currentPicker(state).maxStars, dir === 'v');
  return { y, x, dir, letter, stars };
}

/** Every legal pick that takes a star, in board order. */
export function scoringPicks(state: StarsState): ScoringPick[] {
  const { directions } = currentPicker(state);
  const picks: ScoringPick[] = [];
  for (const { y, x } of state.board.stars()) {
    for (const dir of directions) picks.push(scorePick(state, { y, x, dir })!);
  }
  return picks;
}

export function legalSwaps(state: StarsState): Swap[] {
  const rows = maySwap(state) ? range(state.board.height) : [];
  return rows.flatMap((r1) => rows.slice(r1 + 1).map((r2) => ({ swap: [r1, r2] as const })));
}

/** Stands for every pick that takes nothing. */
export const MISS: Pick = { y: -1, x: -1, dir: 'h' };

/**
 * Whether no pick can ever again take two stars from this board. Rows never change inside, but a
 * Master can bring any two of them together.
 */
export function onlySinglesRemain({ board, pickers }: StarsState): boolean {
  const everyone = [...pickers.sith, ...pickers.jedi];
  const rowsCanMove = everyone.some((picker) => picker instanceof Master);
  const takesTwo = (dir: Direction): boolean =>
    everyone.some(({ maxStars, directions }) => maxStars > 1 && directions.includes(dir));
  const [across, down] = [takesTwo('h'), takesTwo('v')];
  return board.stars().every(({ y, x }) => {
    const letter = board.letterAt(y, x);
    if (across && board.letterAt(y, x + 1) === letter) return false;
    const partners = rowsCanMove ? board.rows.slice(0, y) : board.rows.slice(Math.max(0, y - 1), y);
    return !down || partners.every((row) => row[x] !== letter);
  });
}

/** Whether the rest of the leg can be played out with no choice that matters. */
export function mayFinish(state: StarsState): boolean {
  // In sudden death even a single star decides when the game ends.
  return !rulesOf(state.setup).isSuddenDeath && onlySinglesRemain(state);
}

/** Picks that take the first star left, one after another, until this leg ends. */
export function closingPicks(start: StarsState): Pick[] {
  const picks: Pick[] = [];
  for (let state = start; !state.over && state.leg === start.leg;) {
    const [star] = state.board.stars();
    if (!star) break;
    const pick: Pick = { ...star, dir: 'h' };
    picks.push(pick);
    state = unwrap(playMove(state, pick));
  }
  return picks;
}
