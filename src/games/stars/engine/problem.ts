import type { Pick, StarsMove, StarsState } from '../rules/game.js';
import { rulesOf } from '../rules/modes.js';
import { Master, opponentOf, type StarPicker } from '../rules/pickers.js';

/** One picker's turn, as far as the search cares. */
export interface Turn {
  /** 1 for the team that moves first, -1 for the other. */
  readonly sign: 1 | -1;
  readonly cap: number;
  readonly vertical: boolean;
  readonly swaps: boolean;
}

/** A turn as a small number, which also says whether the `next` is the other team's. */
export function codeOf({ sign, cap, vertical, swaps }: Turn, next: Turn): number {
  return (cap << 3) | (+vertical << 2) | (+swaps << 1) | +(next.sign !== sign);
}

/** A board and the turns left on it. Line-ups, modes and round limits all come down to this. */
export interface Problem {
  readonly rows: readonly string[];
  readonly turns: readonly Turn[];
  /** Only in a duel: the moving team's stars so far, minus the other team's. */
  readonly lead?: number;
}

/** A whole turn: a pick, after a swap if there is one. */
export interface Play extends Pick {
  readonly swap: readonly [number, number] | null;
}

export interface Analysis extends Play {
  /** The stars that the moving team will still take, minus the other team's. */
  readonly value: number;
  /** Whether `value` is proven, given that nobody misses on purpose; in a duel, whether `chance` is. */
  readonly exact: boolean;
  /** Only in a duel: that the moving team wins. It is 0 or 1 only when proven. */
  readonly chance?: number;
}

export function movesOf({ swap, y, x, dir }: Play): StarsMove[] {
  return swap ? [{ swap }, { y, x, dir }] : [{ y, x, dir }];
}

/** The rest of the current leg. What happens in one leg of a match cannot affect the other. */
export function problemOf(state: StarsState): Problem {
  const { board, pickers, setup } = state;
  const turnOf = (picker: StarPicker, index: number): Turn => ({
    sign: picker.team === state.team ? 1 : -1,
    cap: Math.min(picker.maxStars, Math.max(board.height, board.width)),
    vertical: picker.directions.includes('v'),
    swaps: picker instanceof Master && !(index === 0 && state.hasSwapped),
  });
  const stars = board.starCount;
  const order = pickers[state.team].slice(state.slot);
  for (
    let round = state.round, team = state.team;
    round < setup.rounds && order.length < stars;
    round++
  ) {
    team = opponentOf(team);
    order.push(...pickers[team]);
  }
  const problem = { rows: board.rows, turns: order.slice(0, stars).map(turnOf) };
  const lead = state.scores[state.team] - state.scores[opponentOf(state.team)];
  return rulesOf(setup).isSuddenDeath ? { ...problem, lead } : problem;
}
