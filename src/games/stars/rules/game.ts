import { fail, ok, type Result, unwrap } from '../../result.js';
import { Board, CLASSIC_ROWS } from './board.js';
import { parseLineup, STANDARD_LINEUP } from './lineup.js';
import { DEFAULT_MODE, type Mode, rulesOf } from './modes.js';
import {
  type Direction,
  Master,
  opponentOf,
  type PickerKind,
  type PickFault,
  type RowFault,
  type StarPicker,
  type Team,
} from './pickers.js';

export const DEFAULT_ROUNDS = 100;
export const MAX_ROUNDS = 1000;

export interface StarsSetup {
  readonly rows: readonly string[];
  /** The round limit; in a match, of each leg. */
  readonly rounds: number;
  readonly mode: Mode;
  readonly first: Team;
  readonly lineups: Readonly<Record<Team, string>>;
}

export const CLASSIC_SETUP: StarsSetup = {
  rows: CLASSIC_ROWS,
  rounds: DEFAULT_ROUNDS,
  mode: DEFAULT_MODE,
  first: 'sith',
  lineups: { sith: STANDARD_LINEUP, jedi: STANDARD_LINEUP },
};

export interface Pick {
  readonly y: number;
  readonly x: number;
  readonly dir: Direction;
}

export interface Swap {
  readonly swap: readonly [number, number];
}

export type StarsMove = Pick | Swap;

export type MoveFault =
  | PickFault
  | RowFault
  | { readonly code: 'gameOver' }
  | { readonly code: 'swapNotAllowed'; readonly picker: PickerKind }
  | { readonly code: 'missNotAllowed' }
  | { readonly code: 'alreadySwapped' };

/** Once `over`, the turn fields still describe the last pick. */
export interface StarsState {
  readonly setup: StarsSetup;
  readonly pickers: Readonly<Record<Team, readonly StarPicker[]>>;
  readonly board: Board;
  readonly scores: Readonly<Record<Team, number>>;
  readonly leg: 1 | 2;
  readonly round: number;
  readonly team: Team;
  /** The moving picker's place in its team's line-up. */
  readonly slot: number;
  readonly hasSwapped: boolean;
  readonly over: boolean;
}

/** Whether a board leaves nothing to play for. */
export function isSpent(setup: { readonly mode: Mode }, board: Board): boolean {
  return (rulesOf(setup).isSuddenDeath ? board.touchingPairs() : board.starCount) === 0;
}

export function newStarsState(setup: StarsSetup): StarsState {
  const pickers = {
    sith: unwrap(parseLineup(setup.lineups.sith, 'sith')),
    jedi: unwrap(parseLineup(setup.lineups.jedi, 'jedi')),
  };
  const board = new Board(setup.rows);
  return {
    setup,
    pickers,
    board,
    scores: { sith: 0, jedi: 0 },
    leg: 1,
    round: 1,
    team: setup.first,
    slot: rulesOf(setup).opensWithOnePick ? pickers[setup.first].length - 1 : 0,
    hasSwapped: false,
    over: isSpent(setup, board),
  };
}

export function currentPicker(state: StarsState): StarPicker {
  const picker = state.pickers[state.team][state.slot];
  if (!picker) throw new RangeError(`The line-up has no picker ${state.slot}`);
  return picker;
}

export function maySwap(state: StarsState): boolean {
  return !state.over && !state.hasSwapped && currentPicker(state) instanceof Master;
}

/** The team with more stars; undefined when they are level. */
export function leaderOf({ scores }: StarsState): Team | undefined {
  if (scores.sith === scores.jedi) return undefined;
  return scores.sith > scores.jedi ? 'sith' : 'jedi';
}

/** Of a game that is over; undefined for a draw. */
export function winnerOf(state: StarsState): Team | undefined {
  return leaderOf(state) ?? (rulesOf(state.setup).isSuddenDeath ? state.team : undefined);
}

export function playMove(state: StarsState, move: StarsMove): Result<StarsState, MoveFault> {
  if (state.over) return fail({ code: 'gameOver' });
  return 'swap' in move ? playSwap(state, move) : playPick(state, move);
}

/** For moves that are known to be legal. */
export function afterMoves(state: StarsState, moves: readonly StarsMove[]): StarsState {
  return moves.reduce((now, move) => unwrap(playMove(now, move)), state);
}

function playSwap(state: StarsState, { swap: [r1, r2] }: Swap): Result<StarsState, MoveFault> {
  const picker = currentPicker(state);
  if (!(picker instanceof Master)) return fail({ code: 'swapNotAllowed', picker: picker.kind });
  if (state.hasSwapped) return fail({ code: 'alreadySwapped' });
  const swapped = picker.magicSwap(state.board, r1, r2);
  if (!swapped.ok) return swapped;
  return ok(r1 === r2 ? state : { ...state, board: swapped.value, hasSwapped: true });
}

function playPick(state: StarsState, { y, x, dir }: Pick): Result<StarsState, MoveFault> {
  const wipe = currentPicker(state).pick(state.board, y, x, dir);
  if (!wipe.ok) return wipe;
  const { board, taken } = wipe.value;
  if (taken === 0 && rulesOf(state.setup).isSuddenDeath) return fail({ code: 'missNotAllowed' });
  const scores = { ...state.scores, [state.team]: state.scores[state.team] + taken };
  return ok(passTurn({ ...state, board, scores, hasSwapped: false }));
}

function passTurn(state: StarsState): StarsState {
  const { setup, team, slot, round } = state;
  if (!isSpent(setup, state.board)) {
    if (slot + 1 < state.pickers[team].length) return { ...state, slot: slot + 1 };
    if (round < setup.rounds)
      return { ...state, round: round + 1, team: opponentOf(team), slot: 0 };
  }
  if (state.leg < rulesOf(setup).legs) {
    const board = new Board(setup.rows);
    return { ...state, board, leg: 2, round: 1, team: opponentOf(setup.first), slot: 0 };
  }
  return { ...state, over: true };
}
