import { refusal } from '../chat/refusal.js';
import type { Person } from '../chat/request.js';
import { type Outcome, outcome } from './events.js';
import { sideName } from './names.js';
import { moversOf } from './replay.js';
import {
  enlist,
  Excluded,
  exclusionFrom,
  gatekeepersOf,
  isCommittedElsewhere,
  isEmptyBut,
  requireSide,
  sideOfPerson,
} from './sides.js';
import { including, type SideIndex, SIDES, type Table, without, withSide } from './table.js';

// Joining, leaving and resigning.

/** For a `/join` that names no side: the person's own, or else the emptier that would have them. */
function likeliestSide(table: Table, person: Person): SideIndex {
  const crowd = (side: SideIndex): number => {
    const why = exclusionFrom(table, side, person);
    const { owner, joined } = table.sides[side];
    if (why && why !== 'sideIsTaken') return Infinity;
    return joined.length + (owner.kind === 'role' ? 0 : 0.5);
  };
  return crowd(1) < crowd(0) ? 1 : 0;
}

/** Joins at once, or asks those who have taken an open side. */
export function join(table: Table, wanted: SideIndex | undefined, person: Person): Outcome {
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
  const asked = withSide(table, side, { asking: [...asking, person.id] });
  return outcome(asked, { kind: 'askedToJoin', side, userId: person.id });
}

export function accept(table: Table, side: SideIndex, userId: string, by: Person): Outcome {
  if (!gatekeepersOf(table, side).includes(by.id)) {
    throw refusal('side.mayNotAccept', { side: sideName(table, side) });
  }
  if (!table.sides[side].asking.includes(userId) || isCommittedElsewhere(table, side, userId)) {
    throw refusal('side.notAsking', { side: sideName(table, side) });
  }
  return admit(table, side, userId);
}

function admit(table: Table, side: SideIndex, userId: string): Outcome {
  const { players, joined, asking } = table.sides[side];
  const admitted = withSide(table, side, {
    players: including(players, userId),
    joined: including(joined, userId),
    asking: without(asking, userId),
  });
  return outcome(admitted, { kind: 'joined', side, userId });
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

export function leave(table: Table, person: Person): Outcome {
  const [side, userId] = [sideToLeave(table, person), person.id];
  const { joined, up, autoMovers, players } = table.sides[side];
  const staying = without(joined, userId);
  const next = joined.indexOf(userId) < up ? up - 1 : up;
  const left = withSide(table, side, {
    joined: staying,
    // A tap on the wrong Join button can be undone, but nobody moves for both sides.
    players: moversOf(table, side).includes(userId) ? players : without(players, userId),
    up: next < staying.length ? next : 0,
    autoMovers: autoMovers && without(autoMovers, userId),
  });
  return outcome(left, { kind: 'left', side, userId });
}

/** More than half of those who have moved for the side. */
export function votesToResign(table: Table, side: SideIndex): number {
  return Math.floor(moversOf(table, side).length / 2) + 1;
}

export function resign(table: Table, person: Person): Outcome {
  const [side, userId] = [requireSide(table, person), person.id];
  const movers = moversOf(table, side);
  const { owner, joined } = table.sides[side];
  if (owner.kind === 'open' && joined.length > 0 && !joined.includes(userId)) {
    throw refusal('refusal.notPlaying');
  }
  if (movers.length > 0 && !movers.includes(userId)) {
    throw refusal('side.hasNotMoved', { side: sideName(table, side) });
  }
  if (table.sides[side].resigning.includes(userId)) {
    throw refusal('side.alreadyResigning', { side: sideName(table, side) });
  }
  const resigning = [...table.sides[side].resigning, userId];
  const voted = withSide(table, side, { resigning });
  const carried = resigning.length >= votesToResign(table, side);
  return carried
    ? outcome({ ...voted, ending: { how: 'resigned', side } })
    : outcome(voted, { kind: 'votedToResign', side, userId });
}

export function mayPlayBothSides(table: Table, index: SideIndex): boolean {
  return isEmptyBut(table.sides[index], undefined);
}

export function playBothSides(table: Table, side: SideIndex, userId: string): Outcome {
  if (!mayPlayBothSides(table, side))
    throw refusal('side.hasPlayers', { side: sideName(table, side) });
  const seated = SIDES.filter((index) => mayPlayBothSides(table, index)).reduce<Table>(
    (next, index) => (next.sides[index].owner.kind === 'open' ? enlist(next, index, userId) : next),
    { ...table, practiceUser: userId },
  );
  return outcome(seated, { kind: 'playsBothSides', userId });
}
