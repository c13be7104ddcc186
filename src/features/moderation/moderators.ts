import type { Reply } from '../../chat/reply.js';
import type { Origin } from '../../chat/request.js';
import { requireMay } from '../../handlers/actor.js';
import type { Services } from '../../handlers/services.js';

/** Checked at every step, since a permission may have been lost since the last. */
export function forModerators<From extends Origin, Args>(
  run: (origin: From, services: Services, args: Args) => Promise<Reply>,
): typeof run {
  return async (origin, services, args) => {
    await requireMay({ kind: 'moderate' }, origin, services);
    return run(origin, services, args);
  };
}
