import { refusal } from '../chat/refusal.js';
import type { Game } from './game.js';
import { isLive, sideToMove } from './state.js';
import type { SideIndex, Table } from './table.js';

/** What a control remembers of the table that it was posted for. */
export interface Stamp {
  readonly id: string;
  /** Left out by controls that are safe to use later at the same table. */
  readonly position?: number;
}

export function requireTable(table: Table | undefined, stamp?: Stamp): Table {
  if (stamp && stamp.id !== table?.id) throw refusal('refusal.oldGame');
  if (!table) throw refusal('refusal.noGame');
  return table;
}

export function requireTurn(table: Table): SideIndex {
  const side = sideToMove(table);
  if (side === undefined) throw refusal('refusal.gameOver');
  return side;
}

export function requireStarted({ lobby }: Table): void {
  if (lobby) throw refusal('lobby.notStarted');
}

/** The side to move, unless the game is in its lobby or paused. */
export function requireRunning(table: Table): SideIndex {
  const side = requireTurn(table);
  requireStarted(table);
  if (table.isPaused) throw refusal(table.isHostsPause ? 'pause.isHosts' : 'pause.noMoves');
  return side;
}

export function requireLive(current: Table | undefined, stamp?: Stamp): Table {
  const table = requireTable(current, stamp);
  requireTurn(table);
  if (stamp?.position !== undefined && stamp.position !== table.position)
    throw refusal('refusal.tooLate');
  return table;
}

export function isOfGame<Setup, Move extends object, State>(
  table: Table,
  game: Game<Setup, Move, State>,
): table is Table<Setup, Move, State> {
  return table.game === game;
}

/** A live table of this game. */
export function requirePlaying<Setup, Move extends object, State>(
  game: Game<Setup, Move, State>,
  current: Table | undefined,
  stamp?: Stamp,
): Table<Setup, Move, State> {
  const table = requireLive(current, stamp);
  const { title, moveCommand } = table.game.view;
  if (isOfGame(table, game)) return table;
  throw refusal('refusal.otherGame', { game: title, command: moveCommand });
}

export function requireFreeChannel(current: Table | undefined): void {
  if (current && isLive(current))
    throw refusal('refusal.gameRunning', { game: current.game.view.title });
}

/** One interaction changes a table only once, however often and to however many processes it comes. */
export function requireUnseen(current: Table | undefined, interactionId: string): void {
  if (current?.recent.includes(interactionId)) throw refusal('refusal.repeated');
}
