import { isPractice } from './seats/sides.js';
import { replay, sideMovedFor } from './state.js';
import { type Ending, type SideIndex, SIDES, type Table } from './table.js';

export function hasComputer({ sides }: Pick<Table, 'sides'>): boolean {
  return sides.some(({ owner }) => owner.kind === 'computer');
}

export function isBetweenPeople(table: Pick<Table, 'sides' | 'practiceUser'>): boolean {
  return !isPractice(table as Table) && !hasComputer(table);
}

/** Until both sides have moved, a game can be given up with nothing won or lost. */
export function isUnderWay(table: Table): boolean {
  if (table.isCommitted) return true;
  const chosen = replay(table).steps.filter(({ entry }) => entry.by ?? entry.auto === 'computer');
  return SIDES.every((side) => chosen.some((step) => step.side === side));
}

/** A changed table, still rated only if it is still between people, or was when both sides had moved. */
export function withStakes(before: Table, table: Table): Table {
  if (!table.rated || table.isCommitted) return table;
  if (!isUnderWay(before) && !isBetweenPeople(table)) return { ...table, rated: false };
  return isUnderWay(before) || isUnderWay(table) ? { ...table, isCommitted: true } : table;
}

/** An event's game counts only once both people have moved for themselves. */
export function mayGoUnplayed(table: Table): boolean {
  return table.event !== undefined && !isUnderWay(table);
}

/** Walking out of a rated game is a loss, or nobody would ever lose one. */
function losing(table: Table, side: SideIndex | undefined): SideIndex | undefined {
  return table.rated && isUnderWay(table) ? side : undefined;
}

export function resetEnding(table: Table, by: string): Ending {
  return { how: 'reset', by, side: losing(table, sideMovedFor(table, by)) };
}

/** A game that was paused, or waited because the bot could not reach it, is nobody's loss. */
export function expiryEnding(table: Table, sideToMove: SideIndex, couldPlay: boolean): Ending {
  const hasWaited = table.isPaused || !couldPlay;
  return { how: 'expired', side: hasWaited ? undefined : losing(table, sideToMove) };
}
