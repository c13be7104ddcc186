import { within } from '../../chat/place.js';
import { collect } from '../../store/storage.js';
import { TABLE_RECORD } from '../../app/core-records.js';
import type { Services } from '../../handlers/services.js';
import { markForgotten } from './marks.js';

/** Removes a person from every scope's records. Interrupted, it carries on where it stopped. */
export async function forget(userId: string, services: Services): Promise<void> {
  const { records, tables } = services;
  await markForgotten(userId, services);
  const byScope = new Map<string, string[]>();
  // A table leaves traces only once it is archived, which a damaged one never is.
  for (const key of await records.keysNaming(TABLE_RECORD, '', userId)) {
    const [scopeId = ''] = key.split(':');
    byScope.set(scopeId, []);
    const table = await records.readable(TABLE_RECORD, key);
    // Or a game that a crash left half recorded would bring the person back.
    if (table) await tables.finish(table);
  }
  const traces = records.traces(userId);
  for (const { member } of await collect(traces.all())) {
    const [scopeId = '', id = ''] = member.split(':');
    byScope.set(scopeId, [...(byScope.get(scopeId) ?? []), id]);
  }
  for (const [scopeId, ids] of byScope) {
    for (const { forget: how } of records.kinds.toReversed())
      if (how !== 'namesNobody') await how.erase({ userId, scopeId, ids }, services);
    await Promise.all(ids.map((id) => traces.set(within(scopeId, id), undefined)));
  }
  await records.eraseFromCopies(userId);
}
