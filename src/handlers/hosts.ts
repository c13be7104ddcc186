import { refusal } from '../chat/refusal.js';
import type { Origin } from '../chat/request.js';
import { playsFor } from '../tables/seats/sides.js';
import { isArranged, type Table } from '../tables/table.js';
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

/** What a host may do with a table, from most to least. */
export type Authority = 'any' | 'own' | 'none';

/** Where everyone is a host, being one gives no say over other people's games. */
export async function authorityOf(origin: Origin, services: Services): Promise<Authority> {
  if (origin.person.isAdmin) return 'any';
  if (origin.venue.kind === 'outside' || !(await isHost(origin, services))) return 'none';
  const { hostRole } = await services.settings.read(origin.scopeId);
  return hostRole === origin.scopeId ? 'own' : 'any';
}

/** Whether this person may pause, resume, start or remove from a table as its host. */
export function mayDirect(table: Table, { person }: Origin, authority: Authority): boolean {
  if (isArranged(table)) return person.isAdmin;
  const isOwn =
    table.startedBy === person.id || table.sides.some((side) => playsFor(side, person.id));
  return authority === 'any' || (authority === 'own' && isOwn);
}
