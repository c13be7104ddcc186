import { chooseFrom, type Random } from '../games/random.js';
import { scoringPicks } from '../games/stars/picks.js';
import { DAY, SECOND } from '../ports/clock.js';
import { computerToMove } from './computer.js';
import { requireTurn } from './guards.js';
import { recordMove, recordRoll } from './moves.js';
import { lapsesOf, replayStars, sideToMove } from './replay.js';
import type { Session, SideIndex } from './session.js';
import { expiryEnding } from './stakes.js';

export const IDLE_LIMIT = 3 * DAY;
export const LAPSES_TO_FORFEIT = 6;
export const MIN_CLOCK = 10;
export const MAX_CLOCK = DAY / SECOND;
const AUTO_ROLL_DELAY = 2 * SECOND;
/** Long enough for the reply to a person's move to arrive first. */
const COMPUTER_DELAY = 0.7 * SECOND;

/** The next thing that will happen to a game if nobody acts. */
export interface Alarm {
  readonly kind: 'lapse' | 'autoRoll' | 'computer' | 'expiry';
  readonly at: number;
}

export function deadlineOf(session: Session): number | undefined {
  const { clock, paused, turnStartedAt } = session;
  return clock > 0 && !paused && !computerToMove(session)
    ? turnStartedAt + clock * SECOND
    : undefined;
}

/** Who the side's next roll would be made for, if they have asked for that. */
export function autoRollerOf(session: Session, side: SideIndex): string | undefined {
  const { joined, up, autoRollers } = session.sides[side];
  return autoRollers.find((userId) => joined.length === 0 || joined[up] === userId);
}

/** `downtime` is how long the bot has been away since the game was last active. */
export function nextAlarm(session: Session, downtime: number): Alarm | undefined {
  const side = sideToMove(session);
  if (side === undefined) return undefined;
  if (!session.paused && computerToMove(session)) {
    return { kind: 'computer', at: session.turnStartedAt + COMPUTER_DELAY };
  }
  if (!session.paused && autoRollerOf(session, side)) {
    return { kind: 'autoRoll', at: session.turnStartedAt + AUTO_ROLL_DELAY };
  }
  const deadline = deadlineOf(session);
  const expiry = session.activeAt + IDLE_LIMIT + downtime;
  return deadline !== undefined && deadline < expiry
    ? { kind: 'lapse', at: deadline }
    : { kind: 'expiry', at: expiry };
}

export function actOnAlarm(session: Session, alarm: Alarm, now: number, random: Random): Session {
  const side = requireTurn(session);
  if (alarm.kind === 'expiry') return { ...session, ending: expiryEnding(session, side) };
  // The computer needs time to think, so its move comes separately.
  if (alarm.kind === 'computer') return session;
  if (alarm.kind === 'autoRoll' && session.game === 'ring') {
    return recordRoll(session, { by: autoRollerOf(session, side), auto: 'switch' }, now);
  }
  if (lapsesOf(session, side) + 1 >= LAPSES_TO_FORFEIT) {
    return { ...session, ending: { how: 'forfeited', side } };
  }
  if (session.game === 'ring') return recordRoll(session, { auto: 'clock' }, now);
  const { y, x, dir } = chooseFrom(scoringPicks(replayStars(session).game), random);
  return recordMove(session, { y, x, dir }, { auto: 'clock' }, now);
}

/** Gives back the whole of the current move's time, after a spell when nobody could have moved. */
export function withFreshClock(session: Session, now: number): Session {
  return { ...session, paused: false, turnStartedAt: now };
}
