import { canPost } from '../chat/bot-permissions.js';
import { isOutside } from '../chat/place.js';
import { unlessRefused } from '../chat/refusal.js';
import type { Origin } from '../chat/request.js';
import type { Action } from '../tables/actions.js';
import { type Actor, type Deed, NEEDS_SETTINGS, requireAllowed } from '../tables/permissions.js';
import type { Services } from './services.js';

/** Enough for whatever does not depend on the settings. */
export function plainActor(origin: Origin): Actor {
  const { person, scopeId, interactionId, isOnPage } = origin;
  return { person, scopeId, interactionId, isOnPage, canPost: canPost(origin) };
}

/** An admin needs no look at the settings, and so can reset whatever else is broken. */
export async function actorFor(
  kind: (Action | Deed)['kind'],
  origin: Origin,
  { settings }: Services,
): Promise<Actor> {
  const actor = plainActor(origin);
  if (origin.person.isAdmin || isOutside(origin) || !NEEDS_SETTINGS.has(kind)) return actor;
  const { hostRole, challenges } = await settings.read(origin.scopeId);
  return {
    ...actor,
    hostRole: hostRole && origin.person.roleExists(hostRole) ? hostRole : undefined,
    challenges,
  };
}

/** Throws `Refused` unless this person may do this here. */
export async function requireMay(deed: Deed, origin: Origin, services: Services): Promise<void> {
  const actor = await actorFor(deed.kind, origin, services);
  requireAllowed(await services.tables.vetted(actor), deed);
}

export function isHost(origin: Origin, services: Services): Promise<boolean> {
  return may({ kind: 'host' }, origin, services);
}

export function may(deed: Deed, origin: Origin, services: Services): Promise<boolean> {
  return requireMay(deed, origin, services).then(
    () => true,
    (error: unknown) => Boolean(unlessRefused(error)),
  );
}
