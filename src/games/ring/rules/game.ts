import { fail, ok, type Result } from '../../result.js';
import { Board, type PlayerId } from './board.js';
import { Player } from './player.js';

export const DIE_FACES: readonly number[] = [1, 2, 3, 4, 5, 6];

export type RingOutcome = PlayerId | 'draw';

export interface RingState {
  readonly board: Board;
  readonly players: Readonly<Record<PlayerId, Player>>;
  readonly toMove: PlayerId;
  readonly outcome: RingOutcome | undefined;
}

export type RollFault = { readonly code: 'gameOver' } | { readonly code: 'notADie' };

export const NEW_RING_STATE: RingState = {
  board: new Board(),
  players: { A: new Player('A', 'clockwise'), B: new Player('B', 'counter-clockwise') },
  toMove: 'A',
  outcome: undefined,
};

export function playRoll(state: RingState, die: number): Result<RingState, RollFault> {
  if (state.outcome) return fail({ code: 'gameOver' });
  if (!DIE_FACES.includes(die)) return fail({ code: 'notADie' });
  const player = state.players[state.toMove].move(die);
  const board = player.claimOwnership(state.board);
  return ok({
    board,
    players: { ...state.players, [player.id]: player },
    toMove: player.id === 'A' ? 'B' : 'A',
    outcome: player.wins(board) ? player.id : board.isFull() ? 'draw' : undefined,
  });
}
