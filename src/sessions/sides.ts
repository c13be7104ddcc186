import { MINUTE, SECOND } from '../ports/clock.js';
import { requireTurn } from './guards.js';
import { type Exclusion, Refused } from './refusal.js';
import { sideToMove } from './replay.js';
import {
  including,
  otherSide,
  type Owner,
  type Session,
  type Side,
  type SideIndex,
  SIDES,
  without,
  withSide,
} from './session.js';

export interface Person {
  readonly id: string;
  hasRole(roleId: string): boolean;
  /** False only when the role is known to have been deleted from the person's server. */
  roleExists(roleId: string): boolean;
}

const STEP_IN_AFTER = 2 * MINUTE;

export function sameOwner(one: Owner, other: Owner): boolean {
  return 'id' in one && 'id' in other && other.kind === one.kind && other.id === one.id;
}

export function isPractice({ soloist, sides }: Session): boolean {
  return soloist !== undefined || sameOwner(sides[0].owner, sides[1].owner);
}

export function playsFor({ owner, players }: Side, userId: string): boolean {
  return players.includes(userId) || (owner.kind === 'user' && owner.id === userId);
}

/** Playing both sides lets a host onto a side only while nobody else plays for it. */
function isEmptyBut({ owner, players }: Side, userId: string | undefined): boolean {
  return owner.kind !== 'computer' && players.every((player) => player === userId);
}

export function isCommittedElsewhere(session: Session, index: SideIndex, userId: string): boolean {
  const { sides, soloist } = session;
  if (soloist === userId || sameOwner(sides[0].owner, sides[1].owner)) return false;
  return playsFor(sides[otherSide(index)], userId);
}

/** Undefined if the person has a place on this side. */
export function exclusionFrom(
  session: Session,
  index: SideIndex,
  person: Person,
): Exclusion | undefined {
  if (session.soloist === person.id && isEmptyBut(session.sides[index], person.id))
    return undefined;
  if (isCommittedElsewhere(session, index, person.id)) return 'playsForOtherSide';
  const { owner, joined, players } = session.sides[index];
  const firstCome = (takers: readonly string[]): Exclusion | undefined =>
    takers.length === 0 || takers.includes(person.id) ? undefined : 'sideIsTaken';
  switch (owner.kind) {
    case 'user':
      return owner.id === person.id ? undefined : 'sideIsClosed';
    case 'computer':
      return 'sideIsClosed';
    case 'open':
      return firstCome(joined);
    case 'role':
      if (person.hasRole(owner.id)) return undefined;
      return person.roleExists(owner.id) ? 'lacksRole' : firstCome(players);
  }
}

/** The side that a person plays for or whose role they hold; of two, the one to move. */
export function sideOfPerson(session: Session, person: Person): SideIndex | undefined {
  const first = sideToMove(session) ?? 0;
  const order = [first, otherSide(first)];
  const isTheirs = (side: Side): boolean =>
    playsFor(side, person.id) || (session.soloist === person.id && isEmptyBut(side, person.id));
  const holdsRole = ({ owner }: Side): boolean => owner.kind === 'role' && person.hasRole(owner.id);
  return (
    order.find((index) => isTheirs(session.sides[index])) ??
    order.find((index) => holdsRole(session.sides[index]))
  );
}

/** Whom a side's next move falls to: the person up in its rotation, or else its owner. */
export function dueToMove(session: Session, index: SideIndex): Owner {
  const side = session.sides[index];
  const id =
    side.joined[side.up] ?? (isEmptyBut(side, session.soloist) ? session.soloist : undefined);
  return id === undefined ? side.owner : { kind: 'user', id };
}

function stepInTime({ turnStartedAt, clock }: Session): number {
  return turnStartedAt + Math.min(STEP_IN_AFTER, clock > 0 ? (clock * SECOND) / 2 : Infinity);
}

/** The side to move, if this person may make its move now. */
export function requireMover(session: Session, person: Person, now: number): SideIndex {
  const side = requireTurn(session);
  const why = exclusionFrom(session, side, person);
  if (why) throw new Refused({ code: 'mayNotMove', why, session, side });
  const { joined, up } = session.sides[side];
  const due = joined[up];
  const stepInAt = stepInTime(session);
  if (due !== undefined && due !== person.id && now < stepInAt) {
    throw new Refused({ code: 'teammatesMove', due, stepInAt, session, side });
  }
  return side;
}

/** Binds a person to a side. The first on an open side takes it. */
export function enlist<Game extends Session>(
  session: Game,
  index: SideIndex,
  userId: string,
): Game {
  const { owner, players, joined, asking } = session.sides[index];
  return withSide(session, index, {
    players: including(players, userId),
    asking: without(asking, userId),
    joined: owner.kind === 'open' && joined.length === 0 ? [userId] : joined,
  });
}

export function rotate<Game extends Session>(session: Game, index: SideIndex): Game {
  const { joined, up } = session.sides[index];
  return withSide(session, index, { up: up + 1 < joined.length ? up + 1 : 0 });
}

export function mayPlayBothSides(session: Session, index: SideIndex): boolean {
  return isEmptyBut(session.sides[index], undefined);
}

export function playBothSides(session: Session, side: SideIndex, userId: string): Session {
  if (!mayPlayBothSides(session, side))
    throw new Refused({ code: 'sideHasPlayers', session, side });
  return SIDES.filter((index) => mayPlayBothSides(session, index)).reduce<Session>(
    (game, index) => (game.sides[index].owner.kind === 'open' ? enlist(game, index, userId) : game),
    { ...session, soloist: userId },
  );
}
