import { SECOND } from '../ports/clock.js';
import { computerToMove, recordComputerRound } from '../sessions/computer.js';
import { requireGame } from '../sessions/guards.js';
import { recordRoll } from '../sessions/moves.js';
import type { Session } from '../sessions/session.js';
import type { Transition } from '../sessions/sessions.js';
import type { Services } from './services.js';

const THINKING_A_ROUND = 1.2 * SECOND;

/**
 * Plays the computer's whole round. It thinks outside the channel's queue, so that the game can be
 * reset meanwhile; an answer for a position that has gone is dropped.
 */
export async function playForComputer(
  session: Session,
  { sessions, workers, random }: Services,
): Promise<Transition> {
  const level = computerToMove(session);
  const moves =
    level && session.game === 'stars'
      ? await workers.run('playRound', {
          setup: session.setup,
          moves: session.log,
          level,
          ms: THINKING_A_ROUND,
          dueAt: Date.now() + THINKING_A_ROUND,
          seed: Math.floor(random() * 2 ** 30),
        })
      : [];
  return sessions.change(session, (current, now) => {
    const latest = requireGame(current);
    if (
      latest.id !== session.id ||
      latest.log.length !== session.log.length ||
      !computerToMove(latest)
    )
      return latest;
    return latest.game === 'stars'
      ? recordComputerRound(latest, moves, now)
      : recordRoll(latest, { auto: 'computer' }, now);
  });
}
