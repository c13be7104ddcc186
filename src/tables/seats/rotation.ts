import type { Step } from '../game.js';
import { replay } from '../state.js';
import { type Author, including, type SideIndex, type Table, without, withSide } from '../table.js';

// The order in which a side's people move.

export function rotate<One extends Table>(table: One, index: SideIndex): One {
  const { joined, up } = table.sides[index];
  return withSide(table, index, { up: up + 1 < joined.length ? up + 1 : 0 });
}

/** Whoever was next stays next. */
export function takeOut<One extends Table>(table: One, index: SideIndex, userId: string): One {
  const { joined, up, gone, autoMovers } = table.sides[index];
  const staying = without(joined, userId);
  const next = joined.slice(0, up).includes(userId) ? up - 1 : up;
  return withSide(table, index, {
    joined: staying,
    up: next < staying.length ? next : 0,
    gone: including(gone, userId),
    autoMovers: autoMovers && without(autoMovers, userId),
  });
}

/** What to log of the person who was up, if a teammate or the clock is making their move. */
export function absenceIn(table: Table, index: SideIndex, { by, auto }: Author): Author {
  const { joined, up } = table.sides[index];
  const absent = joined[up];
  // The clock leaves a side its last player, whose lapses lead to a forfeit instead.
  const isSteppedIn = by === undefined ? auto === 'clock' && joined.length > 1 : by !== absent;
  if (absent === undefined || !isSteppedIn) return {};
  const last = replay(table).steps.findLast(
    ({ side, entry }) => side === index && (entry.by === absent || entry.absent === absent),
  )?.entry;
  const isSecond = last?.absent === absent && last.droppedFrom === undefined;
  return isSecond ? { absent, droppedFrom: up } : { absent };
}

/** Puts the rotation back to where it was before a move, with anyone whom that move dropped. */
export function unrotate(table: Table, { side, entry }: Step): Table {
  if (entry.auto === 'finish' || table.game.isPartial?.(entry)) return table;
  const { absent, droppedFrom, by } = entry;
  const { players, joined, up, gone } = table.sides[side];
  const isStillOut = absent !== undefined && players.includes(absent) && !joined.includes(absent);
  if (isStillOut && droppedFrom !== undefined)
    return withSide(table, side, {
      joined: joined.toSpliced(droppedFrom, 0, absent),
      up: Math.min(droppedFrom, joined.length),
      gone: without(gone, absent),
    });
  const place = joined.indexOf(absent ?? by ?? '');
  return withSide(table, side, { up: place < 0 ? up : place });
}
