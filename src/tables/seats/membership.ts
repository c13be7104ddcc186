import { refusal } from '../../chat/refusal.js';
import type { Person } from '../../chat/request.js';
import { requireStarted } from '../guards.js';
import { noting } from '../news.js';
import { moversOf } from '../state.js';
import { including, type SideIndex, SIDES, type Table, without, withSide } from '../table.js';
import { sideName } from '../view/names.js';
import { withAsking } from './asking.js';
import { enterLobby, leaveLobby } from './lobby.js';
import { takeOut } from './rotation.js';
import {
  enlist,
  Excluded,
  exclusionFrom,
  isCommittedElsewhere,
  isEmptyBut,
  sideOfPerson,
} from './sides.js';

// Joining and leaving.

/** For a `/join` that names no side: the person's own, or else the emptier that would have them. */
function likeliestSide(table: Table, person: Person): SideIndex {
  const crowd = (side: SideIndex): number => {
    const why = exclusionFrom(table, side, person);
    const { owner, joined, asking } = table.sides[side];
    if (asking.includes(person.id)) return -Infinity;
    if (why && why !== 'sideIsTaken') return Infinity;
    return joined.length + asking.length + (owner.kind === 'role' ? 0 : 0.5);
  };
  return crowd(1) < crowd(0) ? 1 : 0;
}

/** Joins at once, or asks those who have taken an open side. */
export function join(
  table: Table,
  wanted: SideIndex | undefined,
  person: Person,
  now: number,
): Table {
  if (table.lobby) return enterLobby(table, person);
  const side = wanted ?? likeliestSide(table, person);
  const { owner, joined, asking } = table.sides[side];
  const why = exclusionFrom(table, side, person);
  if (joined.includes(person.id) || (!why && owner.kind === 'user')) {
    throw refusal('side.alreadyJoined', { side: sideName(table, side) });
  }
  if (!why) return admit(table, side, person.id);
  if (why !== 'sideIsTaken') throw new Excluded('join', why, table, side);
  if (asking.includes(person.id))
    throw refusal('side.alreadyAsked', { side: sideName(table, side) });
  return withSide(withAsking(table, person.id, 'join', now), side, {
    asking: [...asking, person.id],
  });
}

export function accept(table: Table, side: SideIndex, userId: string): Table {
  if (!table.sides[side].asking.includes(userId) || isCommittedElsewhere(table, side, userId)) {
    throw refusal('side.notAsking', { side: sideName(table, side) });
  }
  return admit(table, side, userId);
}

function admit(table: Table, side: SideIndex, userId: string): Table {
  const { players, joined, asking, gone } = table.sides[side];
  const admitted = withSide(table, side, {
    players: including(players, userId),
    joined: including(joined, userId),
    asking: without(asking, userId),
    gone: gone && without(gone, userId),
  });
  return noting(admitted, { kind: 'joined', side, userId });
}

function sideToLeave(table: Table, person: Person): SideIndex {
  const joinedSide = SIDES.find((index) => table.sides[index].joined.includes(person.id));
  if (joinedSide !== undefined) return joinedSide;
  const side = sideOfPerson(table, person);
  if (side !== undefined && table.sides[side].owner.kind === 'user') {
    throw refusal('side.cannotLeave', { side: sideName(table, side) });
  }
  throw refusal('refusal.notJoined');
}

export function unseat(table: Table, side: SideIndex, userId: string): Table {
  const { players, asking } = table.sides[side];
  return withSide(takeOut(table, side, userId), side, {
    // A tap on the wrong Join button can be undone, but nobody moves for both sides.
    players: moversOf(table, side).includes(userId) ? players : without(players, userId),
    asking: without(asking, userId),
  });
}

export function leave(table: Table, person: Person): Table {
  if (table.lobby?.some(({ id }) => id === person.id)) return leaveLobby(table, person.id);
  const side = sideToLeave(table, person);
  return noting(unseat(table, side, person.id), { kind: 'left', side, userId: person.id });
}

export function mayPlayBothSides(table: Table, index: SideIndex): boolean {
  return isEmptyBut(table.sides[index], undefined);
}

export function playBothSides(table: Table, side: SideIndex, userId: string): Table {
  requireStarted(table);
  if (!mayPlayBothSides(table, side))
    throw refusal('side.hasPlayers', { side: sideName(table, side) });
  const seated = SIDES.filter((index) => mayPlayBothSides(table, index)).reduce<Table>(
    (next, index) => (next.sides[index].owner.kind === 'open' ? enlist(next, index, userId) : next),
    { ...table, practiceUser: userId },
  );
  return noting(seated, { kind: 'playsBothSides', userId });
}
