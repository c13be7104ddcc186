import { replay, sideMovedFor } from './replay.js';
import { isPractice } from './sides.js';
import { type Ending, type SideIndex, SIDES, type Table } from './table.js';

export function isRated(table: Table): boolean {
  return (
    (table.game.isRatable?.(table.setup) ?? false) &&
    !isPractice(table) &&
    table.sides.every(({ owner }) => owner.kind !== 'computer')
  );
}

/** Until both sides have moved, a game can be given up with nothing won or lost. */
export function isUnderWay(table: Table): boolean {
  const chosen = replay(table).steps.filter(({ entry }) => entry.by ?? entry.auto === 'computer');
  return SIDES.every((side) => chosen.some((step) => step.side === side));
}

/** Walking out of a rated game is a loss, or nobody would ever lose one. */
function losing(table: Table, side: SideIndex | undefined): SideIndex | undefined {
  return isRated(table) && isUnderWay(table) ? side : undefined;
}

export function resetEnding(table: Table, by: string): Ending {
  return { how: 'reset', by, side: losing(table, sideMovedFor(table, by)) };
}

/** A game that waited because the bot could not reach it is nobody's loss. */
export function expiryEnding(table: Table, sideToMove: SideIndex): Ending {
  return {
    how: 'expired',
    side: table.held || table.unposted !== undefined ? undefined : losing(table, sideToMove),
  };
}
