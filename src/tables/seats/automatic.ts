import { refusal } from '../../chat/refusal.js';
import type { Person } from '../../chat/request.js';
import type { Level } from '../../games/levels.js';
import { requireTurn } from '../guards.js';
import { noting } from '../news.js';
import { sideToMove } from '../state.js';
import {
  including,
  isStopped,
  otherSide,
  type SideIndex,
  SIDES,
  type Table,
  without,
  withSide,
} from '../table.js';
import { enlist, exclusionFrom, sideOfPerson } from './sides.js';

// Sides that the bot moves for: the computer's, and those of people who have asked.

export const DEFAULT_LEVEL: Level = 'easy';

/** The computer's level, if it is the computer's move. */
export function computerToMove(table: Table): Level | undefined {
  const side = sideToMove(table);
  const owner = side === undefined ? undefined : table.sides[side].owner;
  return owner?.kind === 'computer' && !isStopped(table) ? owner.level : undefined;
}

export function mayInviteComputer({ sides, lobby }: Table, side: SideIndex): boolean {
  const { owner, players } = sides[side];
  return (
    !lobby &&
    owner.kind === 'open' &&
    players.length === 0 &&
    sides[otherSide(side)].owner.kind !== 'computer'
  );
}

export function inviteComputer(table: Table, side: SideIndex, userId: string, now: number): Table {
  if (!mayInviteComputer(table, side)) throw refusal('refusal.noRoomForComputer');
  const seated = withSide(table, side, { owner: { kind: 'computer', level: DEFAULT_LEVEL } });
  const timed = sideToMove(table) === side ? { ...seated, turnStartedAt: now } : seated;
  return noting(timed, { kind: 'invitedComputer', side, userId });
}

/** Who the side's next move would be made for, if they have asked for that. */
export function autoMoverOf(table: Table, side: SideIndex): string | undefined {
  const { joined, up, autoMovers } = table.sides[side];
  return autoMovers?.find((userId) => joined.length === 0 || joined[up] === userId);
}

export function movesAutomatically(table: Table, userId: string): boolean {
  return table.sides.some(({ autoMovers }) => autoMovers?.includes(userId));
}

/** Flips a person's switch. Turning it on takes an open side, as a move would. */
export function switchAutoMove(table: Table, person: Person): Table {
  const wasOn = movesAutomatically(table, person.id);
  const hasPlace = (side: SideIndex): boolean => !exclusionFrom(table, side, person);
  const own = sideOfPerson(table, person) ?? [requireTurn(table), ...SIDES].find(hasPlace);
  if (!wasOn && (own === undefined || !hasPlace(own))) throw refusal('refusal.notPlaying');

  const switched = SIDES.reduce(
    (next, side) => {
      const { autoMovers } = next.sides[side];
      if (wasOn) return withSide(next, side, { autoMovers: without(autoMovers, person.id) });
      if (exclusionFrom(next, side, person)) return next;
      return withSide(next, side, { autoMovers: including(autoMovers, person.id) });
    },
    wasOn || own === undefined ? table : enlist(table, own, person.id),
  );
  return noting(switched, { kind: 'switchedAutoMove', userId: person.id });
}

/** Whether anything at a table happens by itself, and so has to be posted. */
export function needsPosts({ clock, sides }: Table): boolean {
  return (
    clock > 0 ||
    sides.some(({ owner, autoMovers = [] }) => owner.kind === 'computer' || autoMovers.length > 0)
  );
}
