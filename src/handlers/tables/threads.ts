import type { Place } from '../../chat/place.js';
import type { NewThread } from '../../chat/poster.js';
import type { Plan } from '../../tables/plan.js';
import type { Table } from '../../tables/table.js';
import type { Services } from '../services.js';

export interface ThreadWish {
  /** The first that Discord allows is used. */
  readonly names: readonly string[];
  /** The message that it is to hang from. */
  readonly messageId?: string;
  /** An earlier try may have made a thread and not heard so. With `findOnly`, no other is made. */
  readonly retry?: 'findOrMake' | 'findOnly';
}

/** `none` is for `findOnly`. */
export type NoThread = Exclude<NewThread, { kind: 'done' }> | { readonly kind: 'none' };

async function leftOver(place: Place, { poster, tables }: Services): Promise<NewThread | NoThread> {
  const empty = await poster.emptyThreads(place);
  for (const channelId of empty ?? [])
    if (!(await tables.idIn({ scopeId: place.scopeId, channelId })))
      return { kind: 'done', channelId };
  return { kind: empty ? 'none' : 'failed' };
}

async function threadFor(
  place: Place,
  { names, messageId, retry }: ThreadWish,
  services: Services,
): Promise<NewThread | NoThread> {
  // A message has one thread however often it is asked for.
  const found = retry && !messageId ? await leftOver(place, services) : undefined;
  if (found && (found.kind !== 'none' || retry === 'findOnly')) return found;
  return services.poster.openThread(place, names, messageId);
}

/**
 * Opens a table in a thread of its own. The caller first stores that it means to, and after a failure
 * calls again as a retry. One at a time in a channel, so that an empty thread can only be a left-over.
 */
export function openInThread(
  place: Place,
  plan: Plan,
  wish: ThreadWish,
  services: Services,
): Promise<Table | NoThread> {
  const { records, tables } = services;
  return records.queue.run(`threads:${place.channelId}`, async () => {
    const { scopeId } = place;
    const thread =
      (await tables.get({ scopeId, id: plan.id })) ?? (await threadFor(place, wish, services));
    return 'channelId' in thread
      ? tables.open({ scopeId, channelId: thread.channelId }, plan)
      : thread;
  });
}
