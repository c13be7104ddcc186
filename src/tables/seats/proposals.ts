import { refusal } from '../../chat/refusal.js';
import type { Person } from '../../chat/request.js';
import { MINUTE } from '../../tasks/clock.js';
import { requireStarted } from '../guards.js';
import { noting } from '../news.js';
import { replay, sideMovedFor } from '../state.js';
import { otherSide, type Proposal, type SideIndex, SIDES, type Table } from '../table.js';
import { sideName } from '../view/names.js';
import { withAsking } from './asking.js';
import { exclusionFrom, isEmptyBut, playsFor, requireSide, sideOfPerson } from './sides.js';
import { rewound, undoPoint } from './undo.js';

// Pauses and take-backs, which one side asks for and the other accepts.

export const ANSWER_WITHIN = 5 * MINUTE;

export function hasPlaceOn(table: Table, side: SideIndex, person: Person): boolean {
  const { owner, players, joined, gone } = table.sides[side];
  // Once a side has a rotation, someone who only holds its role is watching.
  const isOnIt = joined.length > 0 ? players.includes(person.id) : owner.kind !== 'open';
  return isOnIt && !gone?.includes(person.id) && !exclusionFrom(table, side, person);
}

/** The side that someone speaks for, if they still have a place on it. */
export function playingSide(table: Table, person: Person): SideIndex | undefined {
  const side = sideOfPerson(table, person);
  return side !== undefined && hasPlaceOn(table, side, person) ? side : undefined;
}

/** Whether someone has moved in a game, even if they have left it since, or has joined or been named for a side. */
export function isPlayer(table: Table, person: Person): boolean {
  if (sideMovedFor(table, person.id) !== undefined) return true;
  const side = playingSide(table, person);
  return side !== undefined && playsFor(table.sides[side], person.id);
}

export function requirePlayingSide(table: Table, person: Person): SideIndex {
  const side = requireSide(table, person);
  if (!hasPlaceOn(table, side, person))
    throw refusal(isPlayer(table, person) ? 'refusal.hasLeft' : 'refusal.notPlaying');
  return side;
}

/** False for the computer, a side that nobody has taken, and the asker's own other side. */
function hasSomeoneToAsk(table: Table, side: SideIndex, person: Person): boolean {
  const { owner, joined } = table.sides[side];
  if (owner.kind === 'computer' || (owner.kind === 'open' && joined.length === 0)) return false;
  return !(hasPlaceOn(table, side, person) && isEmptyBut(table.sides[side], person.id));
}

function requirePossible(table: Table, kind: Proposal['kind']): void {
  requireStarted(table);
  if (table.event) throw refusal('proposal.inEvent');
  if (kind === 'pause' && table.isPaused) throw refusal('pause.already');
  if (kind === 'undo' && !table.game.takesSkill) throw refusal('undo.noChoices');
}

function requireUndoPoint(table: Table, side: SideIndex): number {
  const length = undoPoint(table, side);
  if (length === undefined) throw refusal('undo.nothing', { side: sideName(table, side) });
  return length;
}

export function pause(table: Table, userId: string): Table {
  requirePossible(table, 'pause');
  return noting({ ...table, isPaused: true, proposal: undefined }, { kind: 'paused', userId });
}

/** The move that was waiting gets all its time again. */
export function resume(table: Table, userId: string, now: number): Table {
  requireStarted(table);
  if (!table.isPaused) throw refusal('pause.notPaused');
  const resumed = {
    ...table,
    isPaused: undefined,
    isHostsPause: undefined,
    turnStartedAt: now,
    activeAt: now,
  };
  return noting(resumed, { kind: 'unpaused', userId });
}

function carryOut(table: Table, { kind, by, side }: Proposal, now: number): Table {
  if (kind === 'pause') return pause(table, by);
  const back = rewound({ ...table, proposal: undefined }, requireUndoPoint(table, side), now);
  return noting(back, { kind: 'tookBack', userId: by, side });
}

/** A take-back is of one position, but a pause is as welcome after another move. */
export function isOpen(table: Table, { kind, position, at }: Proposal, now: number): boolean {
  return now < at + ANSWER_WITHIN && (kind === 'pause' || position === table.position);
}

export function propose(table: Table, kind: Proposal['kind'], person: Person, now: number): Table {
  requirePossible(table, kind);
  const own = requirePlayingSide(table, person);
  // Someone who plays both sides means the last move of either.
  const playsBoth = SIDES.every((side) => hasPlaceOn(table, side, person));
  const side = playsBoth ? (replay(table).steps.at(-1)?.side ?? own) : own;
  if (kind === 'undo') requireUndoPoint(table, side);
  const { position, proposal: last } = table;
  const number = table.proposalsMade + 1;
  const proposal = { kind, number, by: person.id, side, position, at: now };
  if (!hasSomeoneToAsk(table, otherSide(side), person)) return carryOut(table, proposal, now);
  if (last?.kind === kind && last.side === side && isOpen(table, last, now))
    throw refusal('proposal.alreadyAsked', { other: sideName(table, otherSide(side)) });
  return { ...withAsking(table, person.id, kind, now), proposal, proposalsMade: number };
}

/** A newer proposal takes the place of one that is still waiting. */
export function requireProposal(table: Table, number: number, now: number): Proposal {
  const { proposal } = table;
  if (proposal?.number !== number || !isOpen(table, proposal, now))
    throw refusal('proposal.over', { minutes: ANSWER_WITHIN / MINUTE });
  return proposal;
}

export function answer(table: Table, number: number, isAccepted: boolean, now: number): Table {
  const proposal = requireProposal(table, number, now);
  return isAccepted ? carryOut(table, proposal, now) : { ...table, proposal: undefined };
}
