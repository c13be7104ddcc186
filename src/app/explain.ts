import type { Message } from '../chat/reply.js';
import type { Origin } from '../chat/request.js';
import { StoreFailure, UnreadableRecord } from '../ports/storage.js';
import { type Refusal, Refused } from '../sessions/refusal.js';
import { mayPlayBothSides } from '../sessions/sides.js';
import { storeFailureText, UNEXPECTED_FAILURE, unreadableText } from '../views/failures.js';
import { refusalMessage, withOfferOfBothSides } from '../views/refusals.js';
import { requireHost } from './hosts.js';
import type { Services } from './services.js';

/** Turns whatever a handler threw into words for the person who asked. */
export async function explain(
  error: unknown,
  origin: Origin,
  services: Services,
): Promise<Message> {
  if (error instanceof Refused) return explainRefusal(error.refusal, origin, services);
  const { guildId, channelId } = origin;
  services.log.error({ err: error, guildId, channelId }, 'A request failed');
  if (error instanceof StoreFailure) return { text: storeFailureText(error) };
  if (error instanceof UnreadableRecord) return { text: unreadableText(error) };
  return { text: UNEXPECTED_FAILURE };
}

async function explainRefusal(
  refusal: Refusal,
  origin: Origin,
  services: Services,
): Promise<Message> {
  const message = refusalMessage(refusal, origin.guildId);
  if (!('why' in refusal) || !mayPlayBothSides(refusal.session, refusal.side)) return message;
  return requireHost(origin, services).then(
    () => withOfferOfBothSides(message, refusal.session, refusal.side),
    () => message,
  );
}
