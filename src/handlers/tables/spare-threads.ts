import { z } from 'zod';
import { keyOf, type Place } from '../../chat/place.js';
import { LANDS_WITHIN } from '../../delivery/stragglers.js';
import { fixed, type Surface, type Wanted } from '../../delivery/surface.js';
import { nobody, type RecordKind } from '../../records/kind.js';
import { DAY } from '../../tasks/clock.js';
import { languageOf } from '../../text/languages.js';
import { say } from '../../text/words.js';
import type { Services } from '../services.js';

// A request for a thread may take effect unheard, or late. Whatever then becomes of its game, the
// channel is looked at once such requests have landed, and any thread with no game is closed.

const GIVE_UP_AFTER = DAY;

const schema = z.object({
  format: z.literal(1),
  scopeId: z.string(),
  channelId: z.string(),
  at: z.number(),
  language: z.string().optional(),
  /** What the look found. */
  spares: z.array(z.string()).optional(),
});
type Doubt = Readonly<z.output<typeof schema>>;

/** A channel in which the bot may have made a thread that it does not know of. */
export const THREADS_RECORD: RecordKind<Doubt> = {
  name: 'threads',
  format: 1,
  schema: () => schema,
  onDamage: 'delete',
  export: 'never',
  purge: 'withScope',
  peopleIn: nobody,
  openness: () => 'open',
};

/** One piece of work on a channel's threads at a time, so that an empty thread can only be a spare. */
export function withThreads<Value>(
  { channelId }: Place,
  { records }: Services,
  work: () => Promise<Value>,
): Promise<Value> {
  return records.queue.run(`making threads:${channelId}`, work);
}

async function withoutGames(
  { scopeId }: Place,
  threadIds: readonly string[],
  { tables }: Services,
): Promise<string[]> {
  const games = await Promise.all(
    threadIds.map((channelId) => tables.idIn({ scopeId, channelId })),
  );
  return threadIds.filter((_, index) => !games[index]);
}

/** The ids of the bot's threads in a channel that hold no message and no game. Undefined if unknown. */
export async function spareThreads(
  place: Place,
  services: Services,
): Promise<string[] | undefined> {
  const empty = await services.poster.emptyThreads(place);
  return empty && withoutGames(place, empty, services);
}

export async function doubtThreads(
  { scopeId, channelId }: Place,
  language: string | undefined,
  { records, clock }: Services,
): Promise<void> {
  const doubt: Doubt = { format: 1, scopeId, channelId, at: clock.now(), language };
  await records.of(THREADS_RECORD).update(keyOf(doubt), () => doubt);
}

/** Leaves alone a doubt that has been raised since. */
function replace(doubt: Doubt, next: Doubt | undefined, { records }: Services): Promise<unknown> {
  return records
    .of(THREADS_RECORD)
    .update(keyOf(doubt), (latest) => (latest?.at === doubt.at ? next : latest));
}

async function look(doubt: Doubt, services: Services): Promise<void> {
  // Discord lists no thread of a channel that the bot cannot see.
  const failure = await services.poster.check(doubt);
  const spares = failure ? undefined : await spareThreads(doubt, services);
  if (spares) await replace(doubt, { ...doubt, spares }, services);
  else if (failure?.kind === 'channelGone' || services.clock.now() >= doubt.at + GIVE_UP_AFTER)
    await replace(doubt, undefined, services);
}

/** Deleting a thread would need Manage Threads. It is archived last, since a post reopens it. */
function closing(channelId: string, { language }: Doubt, isTold: boolean): Wanted[] {
  const note = { blocks: [say('challenge.thread.spare')], language: languageOf(language) };
  const told: Wanted = { ...fixed(channelId, () => note), channelId, needsPoster: true };
  const draw = (): { threadLife: 'none' } => ({ threadLife: 'none' });
  return isTold ? [told, { ...told, name: `archiving ${channelId}`, draw }] : [told];
}

export function spareThreadsSurface(services: Services): Surface<Doubt> {
  return {
    kind: THREADS_RECORD,
    async wants(doubt, { now, shown, actedAt }) {
      const spares = await withoutGames(doubt, doubt.spares ?? [], services);
      // Ever more rarely, since each refusal counts against the bot.
      const waitFrom = (time: number): number => Math.max(LANDS_WITHIN, (time - doubt.at) / 2);
      const last = Math.max(doubt.at, actedAt);
      const act = (): Promise<void> => withThreads(doubt, services, () => look(doubt, services));
      return {
        place: doubt,
        messages: spares.flatMap((id) => closing(id, doubt, id in shown)),
        alarm: doubt.spares ? undefined : { at: last + waitFrom(last), act },
        triesBlockedEvery: waitFrom(now),
        close: doubt.spares && (() => replace(doubt, undefined, services)),
        givesUpAt: doubt.at + GIVE_UP_AFTER,
      };
    },
  };
}
