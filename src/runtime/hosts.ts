import { refusal } from '../chat/refusal.js';
import type { Origin } from '../chat/request.js';
import { roleTag } from '../text/markdown.js';
import type { Services } from './services.js';

/** Admins pass without a look at the settings, so that they can reset whatever else is broken. */
export async function isHost({ person, scopeId }: Origin, services: Services): Promise<boolean> {
  if (person.isAdmin) return true;
  const { hostRole } = await services.settings.read(scopeId);
  return hostRole !== undefined && person.hasRole(hostRole);
}

export async function requireHost(origin: Origin, services: Services): Promise<void> {
  if (await isHost(origin, services)) return;
  const { hostRole } = await services.settings.read(origin.scopeId);
  throw hostRole
    ? refusal('refusal.notHostRole', { role: roleTag(hostRole, origin.scopeId) })
    : refusal('refusal.notHost');
}

/** Where everyone is a host, being one gives no say over other people's games. */
export async function mayMeddleIn(
  { person, scopeId }: Origin,
  services: Services,
): Promise<boolean> {
  return person.isAdmin || (await services.settings.read(scopeId)).hostRole !== scopeId;
}
