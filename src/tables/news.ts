import { dueToMove, sameOwner } from './seats/sides.js';
import { isLive, sideToMove } from './state.js';
import { isStopped, type Notice, type Table } from './table.js';

const NOTICES_KEPT = 20;

/** Adds a notice to a table that is being changed, for its next board. */
export function noting(table: Table, notice: Omit<Notice, 'revision' | 'position'>): Table {
  const stamped = { ...notice, revision: table.revision + 1, position: table.position };
  return { ...table, notices: [...table.notices, stamped].slice(-NOTICES_KEPT) };
}

/** A table as some board showed it. */
export type Seen = Pick<Table, 'revision' | 'position'>;

export const NOTHING_SEEN: Seen = { revision: 0, position: 0 };

/** What a board has to tell. */
export interface News {
  /** Where the moves to tell of begin in the log. */
  readonly from: number;
  readonly notices: readonly Notice[];
  readonly hasTurnPassed: boolean;
  readonly hasEnded: boolean;
  /** The clock is starting again after an interruption. */
  readonly isResumed?: boolean;
}

/** It follows from the two alone, so no change can be left untold. */
export function newsSince(seen: Seen, table: Table): News {
  const notices = table.notices.filter(({ revision }) => revision > seen.revision);
  const { position } = notices.findLast(({ kind }) => kind === 'tookBack') ?? seen;
  return {
    from: Math.max(0, table.log.length - (table.position - position)),
    notices,
    hasTurnPassed: table.turnRevision > seen.revision,
    hasEnded: table.revision > seen.revision && !isLive(table),
  };
}

function hasTurnPassed(before: Table, after: Table): boolean {
  const [was, side] = [sideToMove(before), sideToMove(after)];
  if (was === undefined || side === undefined) return false;
  if (isStopped(before) && !isStopped(after)) return true;
  if (after.log.length < before.log.length) return true;
  const [wasDue, due] = [dueToMove(before, was), dueToMove(after, side)];
  return !sameOwner(wasDue, due) && !(was === side && wasDue.kind === due.kind && !('id' in due));
}

/** A changed table, with the revisions that tell what its channel is owed. */
export function revised(before: Table, after: Table, now: number): Table {
  const hasMoved = after.log !== before.log;
  const isVisible =
    hasMoved ||
    after.notices !== before.notices ||
    after.lobby !== before.lobby ||
    after.ending !== before.ending;
  const revision = before.revision + Number(isVisible);
  return {
    ...after,
    revision,
    turnRevision: hasTurnPassed(before, after) ? revision : after.turnRevision,
    asked: hasMoved ? undefined : after.asked,
    activeAt: hasMoved && after.log.at(-1)?.auto !== 'clock' ? now : after.activeAt,
    endedAt: after.endedAt ?? (isLive(after) ? undefined : now),
  };
}
