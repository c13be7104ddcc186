import type { Style } from '../../chat/message.js';
import { refusal, Refused } from '../../chat/refusal.js';
import type { Person } from '../../chat/request.js';
import { MINUTE, SECOND } from '../../tasks/clock.js';
import { countdown } from '../../text/markdown.js';
import { say, sentences, shortList, type Words } from '../../text/words.js';
import { requireRunning, requireStarted, requireTurn } from '../guards.js';
import { sideToMove } from '../state.js';
import {
  including,
  otherSide,
  type Owner,
  type Side,
  type SideIndex,
  SIDES,
  type Table,
  without,
  withSide,
} from '../table.js';
import { ownerName, personName, sideName, speaksOfPeople } from '../view/names.js';

// Who has a place on which side, and whose move it is.

/** Why a person has no place on a side. */
export type Exclusion =
  'playsForOtherSide' | 'lacksRole' | 'computersSide' | 'sideIsClosed' | 'sideIsTaken';

function whyExcluded(
  attempt: 'move' | 'join',
  why: Exclusion,
  table: Table,
  side: SideIndex,
): Words {
  const { owner, joined } = table.sides[side];
  const names = { side: sideName(table, side), other: sideName(table, otherSide(side)) };
  if (speaksOfPeople(table)) {
    const isWaiting = attempt === 'move' && why === 'playsForOtherSide';
    return isWaiting ? say('side.wait', names) : say('side.betweenOthers', names);
  }
  const reason = say(`${attempt}.${why}`, {
    ...names,
    owner: ownerName(owner, table),
    takers: shortList(gatekeepersOf(table, side).map(personName)),
  });
  const mayBeWaitedFor = why === 'lacksRole' && joined.length > 0;
  return sentences(reason, mayBeWaitedFor && say('side.leaveSparesWait'));
}

/** The refusal of someone who has no place on a side. */
export class Excluded extends Refused {
  constructor(
    private readonly attempt: 'move' | 'join',
    private readonly why: Exclusion,
    readonly table: Table,
    readonly side: SideIndex,
  ) {
    super(`${attempt}.${why}`, whyExcluded(attempt, why, table, side));
  }

  /** The same, calling the sides what a board of this style does. */
  inStyle(style: Style): Excluded {
    return new Excluded(this.attempt, this.why, { ...this.table, style }, this.side);
  }
}

const STEP_IN_AFTER = 2 * MINUTE;

export function sameOwner(one: Owner, other: Owner): boolean {
  return 'id' in one && 'id' in other && other.kind === one.kind && other.id === one.id;
}

export function isPractice({ practiceUser, sides }: Table): boolean {
  return practiceUser !== undefined || sameOwner(sides[0].owner, sides[1].owner);
}

export function playsFor({ owner, players }: Side, userId: string): boolean {
  return players.includes(userId) || (owner.kind === 'user' && owner.id === userId);
}

/** The sides that are a person's whatever roles they hold. */
export function sidesHeldByName({ sides, practiceUser }: Table, userId: string): SideIndex[] {
  return SIDES.filter((index) => {
    const { owner, joined } = sides[index];
    if (practiceUser === userId && isEmptyBut(sides[index], userId)) return true;
    return owner.kind === 'open'
      ? joined.includes(userId)
      : sameOwner(owner, { kind: 'user', id: userId });
  });
}

/** Playing both sides lets a host onto a side only while nobody else plays for it. */
export function isEmptyBut({ owner, players }: Side, userId: string | undefined): boolean {
  return owner.kind !== 'computer' && players.every((player) => player === userId);
}

export function isCommittedElsewhere(table: Table, index: SideIndex, userId: string): boolean {
  const { sides, practiceUser } = table;
  if (practiceUser === userId || sameOwner(sides[0].owner, sides[1].owner)) return false;
  return playsFor(sides[otherSide(index)], userId);
}

/** Undefined if the person has a place on this side. */
export function exclusionFrom(
  table: Table,
  index: SideIndex,
  person: Person,
): Exclusion | undefined {
  if (table.practiceUser === person.id && isEmptyBut(table.sides[index], person.id))
    return undefined;
  if (isCommittedElsewhere(table, index, person.id)) return 'playsForOtherSide';
  const { owner, joined, players, guests } = table.sides[index];
  const firstCome = (takers: readonly string[]): Exclusion | undefined =>
    takers.length === 0 || takers.includes(person.id) ? undefined : 'sideIsTaken';
  switch (owner.kind) {
    case 'user':
      return owner.id === person.id ? undefined : 'sideIsClosed';
    case 'computer':
      return 'computersSide';
    case 'open':
      return firstCome(joined);
    case 'role':
      if (person.hasRole(owner.id) || guests?.includes(person.id)) return undefined;
      return person.roleExists(owner.id) ? 'lacksRole' : firstCome(players);
  }
}

/** The side that a person plays for or whose role they hold; of two, the one to move. */
export function sideOfPerson(table: Table, person: Person): SideIndex | undefined {
  const first = sideToMove(table) ?? 0;
  const order = [first, otherSide(first)];
  const isTheirs = (side: Side): boolean =>
    playsFor(side, person.id) || (table.practiceUser === person.id && isEmptyBut(side, person.id));
  const holdsRole = ({ owner }: Side): boolean => owner.kind === 'role' && person.hasRole(owner.id);
  return (
    order.find((index) => isTheirs(table.sides[index])) ??
    order.find((index) => holdsRole(table.sides[index]))
  );
}

/** Whom a side's next move falls to: the person up in its rotation, or else its owner. */
export function dueToMove(table: Table, index: SideIndex): Owner {
  const side = table.sides[index];
  const id =
    side.joined[side.up] ?? (isEmptyBut(side, table.practiceUser) ? table.practiceUser : undefined);
  return id === undefined ? side.owner : { kind: 'user', id };
}

function stepInTime({ turnStartedAt, clock }: Table): number {
  return turnStartedAt + Math.min(STEP_IN_AFTER, clock > 0 ? (clock * SECOND) / 2 : Infinity);
}

/** The side to move, if this person may make its move now. */
export function requireMover(table: Table, person: Person, now: number): SideIndex {
  const side = requireRunning(table);
  const why = exclusionFrom(table, side, person);
  // Someone who holds the other side's role has only to wait, though they have not moved yet.
  const { owner } = table.sides[otherSide(side)];
  const waits = why !== 'computersSide' && owner.kind === 'role' && person.hasRole(owner.id);
  if (why) throw new Excluded('move', waits ? 'playsForOtherSide' : why, table, side);
  const { joined, up } = table.sides[side];
  const due = joined[up];
  const stepInAt = stepInTime(table);
  if (due !== undefined && due !== person.id && now < stepInAt && now >= table.turnStartedAt) {
    throw refusal('side.teammatesMove', {
      person: personName(due),
      side: sideName(table, side),
      when: countdown(stepInAt),
    });
  }
  return side;
}

/** Binds a person to a side. The first on an open side takes it. */
export function enlist<One extends Table>(table: One, index: SideIndex, userId: string): One {
  const { owner, players, joined, asking, gone } = table.sides[index];
  return withSide(table, index, {
    players: including(players, userId),
    asking: without(asking, userId),
    gone: gone && without(gone, userId),
    joined: owner.kind === 'open' && joined.length === 0 ? [userId] : joined,
  });
}

/** Those whose Accept lets a newcomer onto a taken side. */
export function gatekeepersOf(table: Table, side: SideIndex): readonly string[] {
  const { joined, players } = table.sides[side];
  return joined.length > 0 ? joined : players;
}

export function requireSide(table: Table, person: Person): SideIndex {
  requireTurn(table);
  requireStarted(table);
  const side = sideOfPerson(table, person);
  if (side === undefined) throw refusal('refusal.notPlaying');
  return side;
}
