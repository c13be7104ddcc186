import { refusal } from '../../chat/refusal.js';
import { noting } from '../news.js';
import { moversOf } from '../state.js';
import {
  including,
  otherSide,
  type SideIndex,
  SIDES,
  type Table,
  without,
  withSide,
} from '../table.js';
import { personName, sideName } from '../view/names.js';
import { leaveLobby } from './lobby.js';
import { unseat } from './membership.js';

// Taking someone out of a game who has not asked to leave it.

/** Those who play for a side now. */
function activeOn(table: Table, index: SideIndex): string[] {
  const { owner, players, gone = [] } = table.sides[index];
  return owner.kind === 'user' ? [owner.id] : players.filter((one) => !gone.includes(one));
}

function sideHolding(table: Table, userId: string): SideIndex | undefined {
  return SIDES.find(
    (side) => activeOn(table, side).includes(userId) || table.sides[side].asking.includes(userId),
  );
}

export function isAtTable(table: Table, userId: string): boolean {
  return (
    sideHolding(table, userId) !== undefined || (table.lobby ?? []).some(({ id }) => id === userId)
  );
}

function takenOut(table: Table, side: SideIndex, userId: string): Table {
  const { guests } = table.sides[side];
  return unseat(withSide(table, side, { guests: guests && without(guests, userId) }), side, userId);
}

/** For a host: takes someone out of the lobby, a side, or the wait for an Accept, for good. */
export function remove(table: Table, userId: string, by: string): Table {
  const closed = { ...table, removed: including(table.removed, userId) };
  if (table.lobby?.some(({ id }) => id === userId)) return leaveLobby(closed, userId);
  const side = sideHolding(table, userId);
  if (side === undefined || table.sides[side].owner.kind === 'user')
    throw refusal('remove.notJoined', { person: personName(userId) });
  // They would lose by forfeit, or by whatever a successor did.
  if (table.rated && activeOn(table, side).join() === userId && moversOf(table, side).length > 0)
    throw refusal('remove.lastPlayer', { person: personName(userId), side: sideName(table, side) });
  return noting(takenOut(closed, side, userId), { kind: 'removed', side, userId, by });
}

/** For someone who is barred or forgotten. A game that cannot go on without them is void, or resigned. */
export function withdraw(table: Table, userId: string, orElse: 'void' | 'resign'): Table {
  if (table.lobby?.some(({ id }) => id === userId)) return leaveLobby(table, userId);
  const side = sideHolding(table, userId);
  if (side === undefined) return table;
  const isAlone = activeOn(table, side).join() === userId;
  const isNamed = table.sides[side].owner.kind === 'user';
  const hasMoved = moversOf(table, side).includes(userId);
  const isDuel = activeOn(table, otherSide(side)).length <= 1;
  if (isAlone && (isNamed || (hasMoved && (isDuel || orElse === 'resign'))))
    return orElse === 'resign' && !table.lobby
      ? { ...table, ending: { how: 'resigned', side } }
      : { ...table, ending: { how: 'voided', why: 'removed' } };
  return noting(takenOut(table, side, userId), { kind: 'left', side, userId });
}
