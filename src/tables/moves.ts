import { requireRunning } from './guards.js';
import { absenceIn, rotate, takeOut } from './seats/rotation.js';
import { enlist } from './seats/sides.js';
import type { Author, Table } from './table.js';

/** Logs a move that is known to be legal, and passes the turn on within its side. */
export function recordMove<Setup, Move extends object, State>(
  table: Table<Setup, Move, State>,
  move: Move,
  author: Author,
  now: number,
): Table<Setup, Move, State> {
  const side = requireRunning(table);
  const isPartial = table.game.isPartial?.(move);
  const absence = isPartial ? {} : absenceIn(table, side, author);
  const logged = {
    ...(author.by === undefined ? table : enlist(table, side, author.by)),
    // Not a spread, which on Node 20 would give every entry a hidden class of its own.
    log: [...table.log, Object.assign({}, author, absence, move)],
    position: table.position + 1,
  };
  if (isPartial) return logged;
  const { absent, droppedFrom } = absence;
  const passed =
    absent !== undefined && droppedFrom !== undefined
      ? takeOut(logged, side, absent)
      : rotate(logged, side);
  const pace = table.game.takesSkill ? {} : { lastTurnStartedAt: table.turnStartedAt };
  return { ...passed, ...pace, turnStartedAt: now };
}
