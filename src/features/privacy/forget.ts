import { within } from '../../chat/place.js';
import { collect } from '../../ports/storage.js';
import type { Services } from '../../runtime/services.js';

/** Removes a person from every scope's records. Interrupted, it carries on where it stopped. */
export async function forget(userId: string, services: Services): Promise<void> {
  const { records, tables } = services;
  const traces = records.traces(userId);
  const byScope = new Map<string, string[]>();
  for (const { member } of await collect(traces.all())) {
    const [scopeId = '', id = ''] = member.split(':');
    byScope.set(scopeId, [...(byScope.get(scopeId) ?? []), id]);
  }
  for (const [scopeId, ids] of byScope) {
    // Or a game that a crash left half recorded would bring the person back.
    for (const listed of await tables.live.of(scopeId))
      if (ids.includes(listed.id)) await tables.finish(listed);
    // In reverse, so that each kind can still read the ones that it was made from.
    for (const { forget: how } of records.kinds.toReversed())
      if (how !== 'namesNobody') await how.erase({ userId, scopeId, ids }, services);
    await Promise.all(ids.map((id) => traces.set(within(scopeId, id), undefined)));
  }
}
