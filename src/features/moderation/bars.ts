import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { message } from '../../chat/message.js';
import type { Mention } from '../../chat/options.js';
import { within } from '../../chat/place.js';
import { refusal } from '../../chat/refusal.js';
import { privately, type Reply } from '../../chat/reply.js';
import type { Origin } from '../../chat/request.js';
import { upTo } from '../../config/cache-size.js';
import { type Surface, unseen } from '../../delivery/surface.js';
import type { Bars, Services } from '../../handlers/services.js';
import { addressOf, nobody, type RecordKind } from '../../records/kind.js';
import type { Records } from '../../records/records.js';
import { unlessUnreadable } from '../../store/storage.js';
import { personName } from '../../tables/view/names.js';
import { type Clock, DAY, MINUTE, SECOND } from '../../tasks/clock.js';
import { countdown } from '../../text/markdown.js';
import { say, sentences } from '../../text/words.js';
import { endPasses } from '../links/pass.js';
import { changePlayer } from '../ratings/player.js';
import { logAct } from './log.js';
import { withdrawFromAll } from './withdraw.js';

export const MAX_BAR_DAYS = 3650;
const PEOPLE_REMEMBERED = 20_000;
const TRY_AGAIN_AFTER = 15 * SECOND;

const schema = z.object({
  format: z.literal(1),
  at: z.number(),
  /** Left out, it lasts until it is lifted. */
  until: z.number().optional(),
  /** Set once the person has left their games and the leaderboards. */
  isApplied: z.boolean(),
});

type Bar = Readonly<z.output<typeof schema>>;

/** A person's bar in a server. Its key ends in their id. */
export const BAR_RECORD: RecordKind<Bar> = {
  name: 'bar',
  format: 1,
  schema: () => schema,
  onDamage: 'delete',
  export: 'always',
  purge: 'withScope',
  // So that it outlives `/forget`.
  peopleIn: nobody,
  openness: ({ isApplied, until }) => (isApplied && until === undefined ? 'closed' : 'open'),
};

export function barsSource(records: Records, clock: Clock): Bars {
  const ends = new LRUCache<string, number>({
    ...upTo(PEOPLE_REMEMBERED),
    ttl: MINUTE,
    ignoreFetchAbort: true,
    async fetchMethod(key) {
      const bar = await records.readable(BAR_RECORD, key);
      return bar ? (bar.until ?? Infinity) : -Infinity;
    },
  });
  return {
    has: async (scopeId, userId) => clock.now() < (await ends.forceFetch(within(scopeId, userId))),
    changed: (scopeId, userId) => void ends.delete(within(scopeId, userId)),
  };
}

/** Does what follows from a bar's beginning or its end. It can be repeated. */
function carryOut(key: string, services: Services): Promise<void> {
  const { records, clock } = services;
  const [scopeId = '', userId = ''] = key.split(':');
  return records.queue.run(addressOf(BAR_RECORD, key), async () => {
    const bar = await records.of(BAR_RECORD).get(key);
    if (!bar) return;
    const isBarred = clock.now() < (bar.until ?? Infinity) || undefined;
    if (isBarred) {
      await endPasses(userId, scopeId, services);
      await withdrawFromAll(userId, 'barred', services, scopeId);
    }
    await changePlayer(
      scopeId,
      userId,
      services,
      (player) => player && { ...player, isBarred },
    ).catch(unlessUnreadable);
    await records.of(BAR_RECORD).update(key, (latest) => {
      if (latest?.at !== bar.at || latest.until !== bar.until) return latest;
      return isBarred && { ...bar, isApplied: true };
    });
  });
}

/** A bar shows nothing, but has to be carried out after a crash, and to end by itself. */
export function barSurface(services: Services): Surface<Bar> {
  return {
    kind: BAR_RECORD,
    async wants({ at, until, isApplied }, { key, actedAt }) {
      const due = isApplied ? until : Math.max(at, actedAt) + TRY_AGAIN_AFTER;
      return due === undefined
        ? undefined
        : unseen(key, { at: due, act: () => carryOut(key, services) });
    },
  };
}

async function setBar(
  origin: Origin,
  userId: string,
  until: number | undefined,
  services: Services,
): Promise<void> {
  const key = within(origin.scopeId, userId);
  const bar: Bar = { format: 1, at: services.clock.now(), until, isApplied: false };
  await services.records
    .of(BAR_RECORD)
    .update(key, () => bar)
    .finally(() => services.bars.changed(origin.scopeId, userId));
}

export async function bar(
  origin: Origin,
  services: Services,
  { user, days }: { user: Mention; days: number | undefined },
): Promise<Reply> {
  const person = personName(user.id);
  if (user.bot) throw refusal('mod.bar.bot');
  if (user.isModerator || user.id === origin.person.id)
    throw refusal('mod.bar.moderator', { person });
  if (days !== undefined && (days < 1 || days > MAX_BAR_DAYS))
    throw refusal('arena.outOfRange', { option: 'days', min: 1, max: MAX_BAR_DAYS });
  const until = days && services.clock.now() + days * DAY;
  await setBar(origin, user.id, until, services);
  await logAct(origin, services, { kind: 'bar', userId: user.id, detail: String(days ?? 0) });
  await carryOut(within(origin.scopeId, user.id), services);
  const span = until ? say('mod.bar.until', { when: countdown(until) }) : say('mod.bar.forGood');
  return privately(message(sentences(say('mod.bar.done', { person }), span)));
}

export async function unbar(
  origin: Origin,
  services: Services,
  { user }: { user: Mention },
): Promise<Reply> {
  const person = personName(user.id);
  if (!(await services.bars.has(origin.scopeId, user.id)))
    throw refusal('mod.unbar.notBarred', { person });
  await setBar(origin, user.id, services.clock.now(), services);
  await logAct(origin, services, { kind: 'unbar', userId: user.id });
  await carryOut(within(origin.scopeId, user.id), services);
  return privately(message(say('mod.unbar.done', { person })));
}
