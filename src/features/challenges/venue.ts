import { refusal } from '../../chat/refusal.js';
import type { Origin } from '../../chat/request.js';
import { isHost } from '../../handlers/hosts.js';
import type { Services } from '../../handlers/services.js';
import { requireFreeChannel } from '../../tables/guards.js';
import { isLive } from '../../tables/replay.js';

/** Nobody else would see the boards of a person whose answers are private. */
export function requirePublicAnswers({ venue }: Origin): void {
  if (!venue.answersPublicly) throw refusal('challenge.private');
}

/** Whether this person's game would get a thread of its own. Refuses if it could be played nowhere. */
export async function needsThread(origin: Origin, services: Services): Promise<boolean> {
  const { kind, canMakeThread } = origin.venue;
  requirePublicAnswers(origin);
  const isOutside = kind === 'outside';
  const asHost = !isOutside && (await isHost(origin, services));
  if (!isOutside && !asHost && (await services.settings.read(origin.scopeId)).challenges === false)
    throw refusal('challenge.hostsOnly');
  if (canMakeThread) return true;

  // A channel's own game belongs to its hosts.
  if (kind !== 'thread' && !isOutside && !asHost)
    throw refusal(kind === 'channel' ? 'challenge.needsPermission' : 'challenge.noThreadsHere');
  const current = await services.tables.read(origin);
  // Someone who plays alone has no other channel, and may end the game.
  if (origin.playsAlone) requireFreeChannel(current);
  if (current && isLive(current))
    throw refusal(kind === 'channel' ? 'challenge.busyChannel' : 'challenge.busy');
  return false;
}
