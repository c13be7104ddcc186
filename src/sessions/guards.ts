import { Refused } from './refusal.js';
import { sideToMove } from './replay.js';
import type { GameKind, Session, SessionOf, SideIndex } from './session.js';

/** What a control remembers of the game that it was posted for. */
export interface Stamp {
  readonly game: string;
  /** Moves made so far. Left out by controls that are safe to use later in the same game. */
  readonly moves?: number;
}

export function requireGame(session: Session | undefined, stamp?: Stamp): Session {
  if (stamp && stamp.game !== session?.id) throw new Refused({ code: 'oldGame' });
  if (!session) throw new Refused({ code: 'noGame' });
  return session;
}

export function requireTurn(session: Session): SideIndex {
  const side = sideToMove(session);
  if (side === undefined) throw new Refused({ code: 'gameOver' });
  return side;
}

export function requireLive(current: Session | undefined, stamp?: Stamp): Session {
  const session = requireGame(current, stamp);
  requireTurn(session);
  if (stamp?.moves !== undefined && stamp.moves !== session.log.length) {
    throw new Refused({ code: 'tooLate' });
  }
  return session;
}

export function requireKind<Kind extends GameKind>(session: Session, kind: Kind): SessionOf<Kind> {
  if (session.game !== kind) throw new Refused({ code: 'otherGame', session });
  return session as SessionOf<Kind>;
}

/** One interaction changes a game only once, however often and to however many processes it comes. */
export function requireUnseen(current: Session | undefined, interactionId: string): void {
  if (current?.recent.includes(interactionId)) throw new Refused({ code: 'repeated' });
}
