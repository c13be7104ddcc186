import { fail, ok, type Result, unwrap } from '../result.js';
import { Board, CLASSIC_ROWS } from './board.js';
import { parseLineup, STANDARD_LINEUP } from './lineup.js';
import {
  type Direction,
  Master,
  opponentOf,
  type PickFault,
  type RowFault,
  type StarPicker,
  type Team,
} from './pickers.js';

export const MODES = ['classic', 'fair', 'match'] as const;
export type Mode = (typeof MODES)[number];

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
  mode: 'classic',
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
  | { readonly code: 'swapNotAllowed'; readonly picker: string }
  | { readonly code: 'alreadySwapped' };

/** Once `over`, the turn fields still describe the last pick. */
export interface StarsGame {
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

export function newStarsGame(setup: StarsSetup): StarsGame {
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
    slot: setup.mode === 'fair' ? pickers[setup.first].length - 1 : 0,
    hasSwapped: false,
    over: board.starCount === 0,
  };
}

export function currentPicker(game: StarsGame): StarPicker {
  const picker = game.pickers[game.team][game.slot];
  if (!picker) throw new RangeError(`The line-up has no picker ${game.slot}`);
  return picker;
}

export function maySwap(game: StarsGame): boolean {
  return !game.over && !game.hasSwapped && currentPicker(game) instanceof Master;
}

/** The team with more stars; undefined when they are level. */
export function leaderOf({ scores }: StarsGame): Team | undefined {
  if (scores.sith === scores.jedi) return undefined;
  return scores.sith > scores.jedi ? 'sith' : 'jedi';
}

export function playMove(game: StarsGame, move: StarsMove): Result<StarsGame, MoveFault> {
  if (game.over) return fail({ code: 'gameOver' });
  return 'swap' in move ? playSwap(game, move) : playPick(game, move);
}

/** For moves that are known to be legal. */
export function afterMoves(game: StarsGame, moves: readonly StarsMove[]): StarsGame {
  return moves.reduce((now, move) => unwrap(playMove(now, move)), game);
}

function playSwap(game: StarsGame, { swap: [r1, r2] }: Swap): Result<StarsGame, MoveFault> {
  const picker = currentPicker(game);
  if (!(picker instanceof Master)) return fail({ code: 'swapNotAllowed', picker: picker.title });
  if (game.hasSwapped) return fail({ code: 'alreadySwapped' });
  const swapped = picker.magicSwap(game.board, r1, r2);
  if (!swapped.ok) return swapped;
  return ok(r1 === r2 ? game : { ...game, board: swapped.value, hasSwapped: true });
}

function playPick(game: StarsGame, { y, x, dir }: Pick): Result<StarsGame, MoveFault> {
  const wipe = currentPicker(game).pick(game.board, y, x, dir);
  if (!wipe.ok) return wipe;
  const { board, taken } = wipe.value;
  const scores = { ...game.scores, [game.team]: game.scores[game.team] + taken };
  return ok(passTurn({ ...game, board, scores, hasSwapped: false }));
}

function passTurn(game: StarsGame): StarsGame {
  const { setup, team, slot, round } = game;
  if (game.board.starCount > 0) {
    if (slot + 1 < game.pickers[team].length) return { ...game, slot: slot + 1 };
    if (round < setup.rounds) return { ...game, round: round + 1, team: opponentOf(team), slot: 0 };
  }
  if (setup.mode === 'match' && game.leg === 1) {
    const board = new Board(setup.rows);
    return { ...game, board, leg: 2, round: 1, team: opponentOf(setup.first), slot: 0 };
  }
  return { ...game, over: true };
}
