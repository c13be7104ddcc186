import { STANDARD_LINEUP } from '../games/stars/lineup.js';
import { TEAMS } from '../games/stars/pickers.js';
import { sideMovedFor, stepsOf } from './replay.js';
import { type Ending, type Session, type SideIndex, SIDES } from './session.js';
import { isPractice } from './sides.js';

export function isRated(session: Session): boolean {
  if (session.game !== 'stars' || isPractice(session)) return false;
  const { mode, lineups, isRandom } = session.setup;
  return (
    mode !== 'classic' &&
    isRandom &&
    TEAMS.every((team) => lineups[team] === STANDARD_LINEUP) &&
    session.sides.every(({ owner }) => owner.kind !== 'computer')
  );
}

/** Until both sides have moved, a game can be given up with nothing won or lost. */
export function isUnderWay(session: Session): boolean {
  const chosen = stepsOf(session).filter(({ entry }) => entry.by ?? entry.auto === 'computer');
  return SIDES.every((side) => chosen.some((step) => step.side === side));
}

/** Walking out of a rated game is a loss, or nobody would ever lose one. */
function losing(session: Session, side: SideIndex | undefined): SideIndex | undefined {
  return isRated(session) && isUnderWay(session) ? side : undefined;
}

export function resetEnding(session: Session, by: string): Ending {
  return { how: 'reset', by, side: losing(session, sideMovedFor(session, by)) };
}

/** A game that waited because the bot could not reach it is nobody's loss. */
export function expiryEnding(session: Session, sideToMove: SideIndex): Ending {
  return { how: 'expired', side: session.paused ? undefined : losing(session, sideToMove) };
}
