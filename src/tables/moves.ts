import { requireTurn } from './guards.js';
import { enlist, rotate } from './sides.js';
import type { Author, Table } from './table.js';

/** Logs a move that is known to be legal, and passes the turn on within its side. */
export function recordMove<Setup, Move extends object, State>(
  table: Table<Setup, Move, State>,
  move: Move,
  author: Author,
  now: number,
): Table<Setup, Move, State> {
  const side = requireTurn(table);
  const logged = {
    ...(author.by === undefined ? table : enlist(table, side, author.by)),
    // Not a spread, which on Node 20 would give every entry a hidden class of its own.
    log: [...table.log, Object.assign({}, author, move)],
    position: table.position + 1,
  };
  return table.game.isPartial?.(move) ? logged : { ...rotate(logged, side), turnStartedAt: now };
}
