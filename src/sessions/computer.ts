import type { StarsMove } from '../games/stars/game.js';
import type { Level } from '../games/stars/levels.js';
import { recordMove } from './moves.js';
import { Refused } from './refusal.js';
import { sideToMove } from './replay.js';
import { otherSide, type Session, type SideIndex, type StarsSession, withSide } from './session.js';

export const DEFAULT_LEVEL: Level = 'easy';

/** The computer's level, if it is the computer's move. */
export function computerToMove(session: Session): Level | undefined {
  const side = sideToMove(session);
  const owner = side === undefined ? undefined : session.sides[side].owner;
  return owner?.kind === 'computer' ? owner.level : undefined;
}

export function mayInviteComputer({ sides }: Session, side: SideIndex): boolean {
  const { owner, players } = sides[side];
  return (
    owner.kind === 'open' &&
    players.length === 0 &&
    sides[otherSide(side)].owner.kind !== 'computer'
  );
}

export function inviteComputer(session: Session, side: SideIndex, now: number): Session {
  if (!mayInviteComputer(session, side)) throw new Refused({ code: 'noRoomForComputer' });
  const seated = withSide(session, side, { owner: { kind: 'computer', level: DEFAULT_LEVEL } });
  return sideToMove(session) === side ? { ...seated, turnStartedAt: now } : seated;
}

export function recordComputerRound(
  session: StarsSession,
  moves: readonly StarsMove[],
  now: number,
): StarsSession {
  return moves.reduce((game, move) => recordMove(game, move, { auto: 'computer' }, now), session);
}
