import { botIsMissing } from '../../chat/bot-permissions.js';
import type { Place } from '../../chat/place.js';
import type { NewThread, ThreadWish } from '../../chat/poster.js';
import { refusal, Refused } from '../../chat/refusal.js';
import type { Origin } from '../../chat/request.js';
import type { Plan } from '../../tables/plan.js';
import type { Table } from '../../tables/table.js';
import type { Services } from '../services.js';
import { doubtThreads, spareThreads, withThreads } from './spare-threads.js';

/** `none` is for `findOnly`. */
export type NoThread = Exclude<NewThread, { kind: 'done' }> | { readonly kind: 'none' };

export interface ThreadPlan extends ThreadWish {
  readonly plan: Plan;
  /** An earlier try may have made a thread and not heard so. With `findOnly`, no other is made. */
  readonly retry?: 'findOrMake' | 'findOnly';
}

/** Refuses someone whose game would be in a thread that they could not play in. */
export function requireThreadAccess({ venue }: Origin): void {
  if (venue.barsThreads) throw refusal('refusal.barredFromThreads');
}

/** Where the bot user is missing, that is the reason for whatever it cannot do. */
export function requireBot(origin: Origin): void {
  const missing = botIsMissing(origin);
  if (missing) throw new Refused('permission.noBot', missing);
}

async function firstSpare(place: Place, services: Services): Promise<NewThread | NoThread> {
  const spares = await spareThreads(place, services);
  const channelId = spares?.[0];
  return channelId ? { kind: 'done', channelId } : { kind: spares ? 'none' : 'failed' };
}

async function openOne(
  place: Place,
  wish: ThreadPlan,
  services: Services,
): Promise<Table | NoThread> {
  const [{ scopeId }, { plan, messageId, retry }, { tables, poster }] = [place, wish, services];
  const threadFor = async (): Promise<NewThread | NoThread> => {
    // A message has one thread however often it is asked for.
    const found = retry && !messageId ? await firstSpare(place, services) : undefined;
    if (found && (found.kind !== 'none' || retry === 'findOnly')) return found;
    const made = await poster.openThread(place, wish);
    if (!messageId || made.kind !== 'blocked') return made;
    // An earlier try may have made it while that was still allowed. It has its message's id.
    const failure = await poster.check({ scopeId, channelId: messageId });
    if (!failure || failure.kind === 'blocked') return { kind: 'done', channelId: messageId };
    return failure.kind === 'failed' ? failure : made;
  };
  if (retry) await doubtThreads(place, plan.language, services);
  const thread = (await tables.get({ scopeId, id: plan.id })) ?? (await threadFor());
  return 'channelId' in thread
    ? tables.open({ scopeId, channelId: thread.channelId }, { ...plan, thread: 'new' })
    : thread;
}

/**
 * Opens tables, each in a thread of its own. The caller first stores that it means to, and after a failure
 * calls again for each alone, as a retry.
 */
export function openInThreads(
  place: Place,
  wishes: readonly ThreadPlan[],
  services: Services,
): Promise<PromiseSettledResult<Table | NoThread>[]> {
  return withThreads(place, services, () =>
    Promise.allSettled(wishes.map((wish) => openOne(place, wish, services))),
  );
}

export function outcomeOf<Value>(result: PromiseSettledResult<Value> | undefined): Value {
  if (result?.status !== 'fulfilled') throw result?.reason;
  return result.value;
}
