import type { Message } from '../chat/reply.js';
import type { Odds } from '../games/ring/odds.js';
import { isLive, replayRing } from '../sessions/replay.js';
import type { Style } from '../sessions/server-settings.js';
import type { Session } from '../sessions/session.js';
import { gameMessage, type Occasion } from '../views/game.js';
import { ringOdds } from './ring-odds.js';
import type { Services } from './services.js';

// Colour and odds are extras: a saved move is announced even when they cannot be had.

export async function styleFor({ guildId }: Session, { settings, log }: Services): Promise<Style> {
  try {
    return (await settings.get(guildId))?.style ?? 'plain';
  } catch (err) {
    log.warn({ err, guildId }, 'Showing a plain board, since the settings could not be read');
    return 'plain';
  }
}

async function oddsFor(session: Session, { log }: Services): Promise<Odds | undefined> {
  if (session.game !== 'ring' || !isLive(session)) return undefined;
  try {
    return await ringOdds(replayRing(session).game);
  } catch (err) {
    log.warn({ err }, 'Showing no odds, since they could not be worked out');
    return undefined;
  }
}

export async function show(
  session: Session,
  occasion: Occasion,
  services: Services,
): Promise<Message> {
  const style = session.game === 'stars' ? await styleFor(session, services) : 'plain';
  return gameMessage(session, occasion, { style, odds: await oddsFor(session, services) });
}
