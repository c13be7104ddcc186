import type { Message } from '../chat/reply.js';
import { type Odds, oddsOf } from '../games/ring/odds.js';
import type { RatingChange } from '../records/schemas.js';
import { settle } from '../records/settle.js';
import { isLive, replayRing } from '../sessions/replay.js';
import type { Session } from '../sessions/session.js';
import { isRated } from '../sessions/stakes.js';
import { gameMessage, type Occasion } from '../views/game.js';
import type { Services } from './services.js';

// Odds and rating changes are extras: a saved move is announced even when they cannot be had.

async function oddsFor(session: Session, { workers, log }: Services): Promise<Odds | undefined> {
  if (session.game !== 'ring' || !isLive(session)) return undefined;
  try {
    return oddsOf(replayRing(session).game, await workers.once('solveOdds'));
  } catch (err) {
    log.warn({ err }, 'Showing no odds, since they could not be worked out');
    return undefined;
  }
}

async function changesFor(
  session: Session,
  { shelves, clock, log }: Services,
): Promise<readonly RatingChange[] | undefined> {
  if (isLive(session) || !isRated(session)) return [];
  try {
    return (await settle(shelves, session, clock.now())).changes;
  } catch (err) {
    log.warn({ err }, 'Showing a result before its ratings could be saved');
    return undefined;
  }
}

export async function show(
  session: Session,
  occasion: Occasion,
  services: Services,
): Promise<Message> {
  const style = session.game === 'stars' ? await services.styles.of(session) : 'plain';
  return gameMessage(session, occasion, {
    style,
    odds: await oddsFor(session, services),
    changes: await changesFor(session, services),
  });
}
