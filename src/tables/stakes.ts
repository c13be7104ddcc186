import { replay, sideMovedFor } from './replay.js';
import { isPractice } from './seats/sides.js';
import { type Ending, type SideIndex, SIDES, type Table } from './table.js';

export function isRated(table: Table): boolean {
  return table.rated;
}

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

/** Whether a game that this person begins now must be unrated. */
export type IsBarred = (userId: string) => Promise<boolean>;

/** A changed table, still rated only if those who are beginning it allow that. */
export async function withStakes(
  before: Table | undefined,
  table: Table,
  starter: string | undefined,
  isBarred: IsBarred,
): Promise<Table> {
  if (!table.rated || table.isCommitted) return table;
  if (before && isUnderWay(before)) return { ...table, isCommitted: true };
  const people = table.sides.flatMap(({ owner, players }) =>
    owner.kind === 'user' ? [owner.id, ...players] : players,
  );
  const barred = await Promise.all([...new Set(people.concat(starter ?? []))].map(isBarred));
  if (!isBetweenPeople(table) || barred.includes(true)) return { ...table, rated: false };
  return isUnderWay(table) ? { ...table, isCommitted: true } : table;
}

/** Walking out of a rated game is a loss, or nobody would ever lose one. */
function losing(table: Table, side: SideIndex | undefined): SideIndex | undefined {
  return isRated(table) && isUnderWay(table) ? side : undefined;
}

export function resetEnding(table: Table, by: string): Ending {
  return { how: 'reset', by, side: losing(table, sideMovedFor(table, by)) };
}

/** A game that was paused, or waited because the bot could not reach it, is nobody's loss. */
export function expiryEnding(table: Table, sideToMove: SideIndex): Ending {
  const hasWaited = table.isPaused || table.held || table.unposted !== undefined;
  return { how: 'expired', side: hasWaited ? undefined : losing(table, sideToMove) };
}
