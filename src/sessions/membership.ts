import { requireTurn } from './guards.js';
import { Refused } from './refusal.js';
import { moversOf } from './replay.js';
import { including, type Session, type SideIndex, SIDES, without, withSide } from './session.js';
import { exclusionFrom, isCommittedElsewhere, type Person, sideOfPerson } from './sides.js';

/** For a `/join` that names no side: the person's own, or else the emptier that would have them. */
export function likeliestSide(session: Session, person: Person): SideIndex {
  const crowd = (side: SideIndex): number => {
    const why = exclusionFrom(session, side, person);
    const { owner, joined } = session.sides[side];
    if (why && why !== 'sideIsTaken') return Infinity;
    return joined.length + (owner.kind === 'role' ? 0 : 0.5);
  };
  return crowd(1) < crowd(0) ? 1 : 0;
}

/** Joins at once, or asks those who have taken an open side. */
export function join(session: Session, side: SideIndex, person: Person): Session {
  const { owner, joined, asking } = session.sides[side];
  const why = exclusionFrom(session, side, person);
  if (joined.includes(person.id) || (!why && owner.kind === 'user')) {
    throw new Refused({ code: 'alreadyJoined', session, side });
  }
  if (!why) return admit(session, side, person.id);
  if (why !== 'sideIsTaken') throw new Refused({ code: 'mayNotJoin', why, session, side });
  if (asking.includes(person.id)) throw new Refused({ code: 'alreadyAsked', session, side });
  return withSide(session, side, { asking: [...asking, person.id] });
}

/** Those whose Accept lets a newcomer onto a taken side. */
export function gatekeepersOf(session: Session, side: SideIndex): readonly string[] {
  const { joined, players } = session.sides[side];
  return joined.length > 0 ? joined : players;
}

export function accept(session: Session, side: SideIndex, userId: string, by: Person): Session {
  if (!gatekeepersOf(session, side).includes(by.id)) {
    throw new Refused({ code: 'mayNotAccept', session, side });
  }
  if (!session.sides[side].asking.includes(userId) || isCommittedElsewhere(session, side, userId)) {
    throw new Refused({ code: 'notAsking', session, side });
  }
  return admit(session, side, userId);
}

function admit(session: Session, side: SideIndex, userId: string): Session {
  const { players, joined, asking } = session.sides[side];
  return withSide(session, side, {
    players: including(players, userId),
    joined: including(joined, userId),
    asking: without(asking, userId),
  });
}

export function sideToLeave(session: Session, person: Person): SideIndex {
  const joinedSide = SIDES.find((index) => session.sides[index].joined.includes(person.id));
  if (joinedSide !== undefined) return joinedSide;
  const side = sideOfPerson(session, person);
  if (side !== undefined && session.sides[side].owner.kind === 'user') {
    throw new Refused({ code: 'cannotLeaveOwnSide', session, side });
  }
  throw new Refused({ code: 'notJoined' });
}

export function leave(session: Session, side: SideIndex, userId: string): Session {
  const { joined, up, autoRollers, players } = session.sides[side];
  const staying = without(joined, userId);
  const next = joined.indexOf(userId) < up ? up - 1 : up;
  return withSide(session, side, {
    joined: staying,
    // A tap on the wrong Join button can be undone, but nobody moves for both sides.
    players: moversOf(session, side).includes(userId) ? players : without(players, userId),
    up: next < staying.length ? next : 0,
    autoRollers: without(autoRollers, userId),
  });
}

export function requireSide(session: Session, person: Person): SideIndex {
  requireTurn(session);
  const side = sideOfPerson(session, person);
  if (side === undefined) throw new Refused({ code: 'notPlaying' });
  return side;
}

/** More than half of those who have moved for the side. */
export function votesToResign(session: Session, side: SideIndex): number {
  return Math.floor(moversOf(session, side).length / 2) + 1;
}

export function resign(session: Session, side: SideIndex, userId: string): Session {
  const movers = moversOf(session, side);
  const { owner, joined } = session.sides[side];
  if (owner.kind === 'open' && joined.length > 0 && !joined.includes(userId)) {
    throw new Refused({ code: 'notPlaying' });
  }
  if (movers.length > 0 && !movers.includes(userId)) {
    throw new Refused({ code: 'hasNotMoved', session, side });
  }
  if (session.sides[side].resigning.includes(userId)) {
    throw new Refused({ code: 'alreadyResigning', session, side });
  }
  const resigning = [...session.sides[side].resigning, userId];
  const voted = withSide(session, side, { resigning });
  const carried = resigning.length >= votesToResign(session, side);
  return carried ? { ...voted, ending: { how: 'resigned', side } } : voted;
}
