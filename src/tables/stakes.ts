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

/** A changed table, still rated only if those who are beginning it allow that. */
export async function withStakes(
  before: Table | undefined,
  table: Table,
  privacy: { isJustForgotten(userId: string): Promise<boolean> },
): Promise<Table> {
  if (!table.rated || table.isCommitted) return table;
  if (before && isUnderWay(before)) return { ...table, isCommitted: true };
  const people = table.sides.flatMap(({ owner, players }) =>
    owner.kind === 'user' ? [owner.id, ...players] : players,
  );
  const starters = table.notices.flatMap(({ kind, userId, revision }) =>
    kind === 'started' && revision > (before?.revision ?? 0) ? [userId] : [],
  );
  const forgotten = await Promise.all(
    [
      ...new Set([
        ...people,
        ...starters,
        ...(!before && table.startedBy ? [table.startedBy] : []),
      ]),
    ].map((userId) => privacy.isJustForgotten(userId)),
  );
  if (!isBetweenPeople(table) || forgotten.includes(true)) return { ...table, rated: false };
  return isUnderWay(table) ? { ...table, isCommitted: true } : table;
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
