import { isOutside, within } from '../../chat/place.js';
import { passes, refusal } from '../../chat/refusal.js';
import type { Origin } from '../../chat/request.js';
import { isHost, requireMay } from '../../handlers/actor.js';
import type { Services } from '../../handlers/services.js';
import { channelGone } from '../../handlers/tables/alarms.js';
import { requireBot, requireThreadAccess } from '../../handlers/tables/threads.js';
import { keyIn, scopeIn } from '../../records/kind.js';
import type { Records } from '../../records/records.js';
import { requireFreeChannel } from '../../tables/guards.js';
import { isLive } from '../../tables/state.js';
import { TABLE_RECORD } from '../../tables/stored/record.js';
import type { TableId } from '../../tables/table.js';
import { personName } from '../../tables/view/names.js';
import { compact } from '../../text/words.js';
import { type Challenge, CHALLENGE_RECORD, challengeKey } from './record.js';

export const MAX_OPEN_A_PERSON = 5;
export const MAX_OPEN_A_SCOPE = 200;

/** Nobody else would see the boards of a person whose answers are private. */
export function requirePublicAnswers({ venue }: Origin): void {
  if (!venue.answersPublicly) throw refusal('challenge.private');
}

/** Whether this person's game would get a thread of its own. Refuses if it could be played nowhere. */
export async function needsThread(origin: Origin, services: Services): Promise<boolean> {
  const { kind, canMakeThread } = origin.venue;
  requirePublicAnswers(origin);
  await requireMay({ kind: 'challenge' }, origin, services);
  if (canMakeThread) {
    requireThreadAccess(origin);
    return true;
  }

  // A channel's own game belongs to its hosts.
  if (kind !== 'thread' && !isOutside(origin) && !(await isHost(origin, services))) {
    requireBot(origin);
    throw refusal(kind === 'channel' ? 'challenge.needsPermission' : 'challenge.noThreadsHere');
  }
  const current = await services.tables.in(origin);
  // Someone who plays alone has no other channel, and may end the game.
  if (origin.playsAlone) requireFreeChannel(current);
  if (current && isLive(current))
    throw refusal(kind === 'channel' ? 'challenge.busyChannel' : 'challenge.busy');
  return false;
}

/** Threads go unannounced with their channel, or while the bot is away. So look before saying "five". */
export async function freeDeleted({ scopeId, person }: Origin, services: Services): Promise<void> {
  const { records, poster, rateLimiter } = services;
  const held = await records.atLeast('holdsPlace', records.withPerson(person.id));
  const here = held.filter((address) => scopeIn(address) === scopeId);
  if (here.length < MAX_OPEN_A_PERSON || !passes(() => rateLimiter.take(person.id))) return;
  await Promise.all(
    here.map(async (address) => {
      const table = await records.readableAt(TABLE_RECORD, address);
      if (table && (await poster.check(table))?.kind === 'channelGone')
        await channelGone(table, services);
    }),
  );
}

/** Being challenged counts for nothing until it is accepted, or anyone could fill another's five. */
async function requireRoom(
  userId: string,
  { scopeId, id }: Challenge,
  records: Records,
): Promise<void> {
  const held = new Set<string>();
  for (const address of await records.atLeast('holdsPlace', records.withPerson(userId))) {
    const key = keyIn(address);
    if (scopeIn(address) !== scopeId || key === within(scopeId, id)) continue;
    const other =
      records.kindOf(address) === CHALLENGE_RECORD &&
      (await records.readable(CHALLENGE_RECORD, key));
    if (other === false || other?.by === userId || other?.accepted?.by === userId) held.add(key);
  }
  if (held.size >= MAX_OPEN_A_PERSON)
    throw refusal('challenge.tooManyOwn', { person: personName(userId), max: MAX_OPEN_A_PERSON });
}

/** Changes a challenge, within the limits on each person and on its scope. */
export function changeChallenge(
  id: TableId,
  { records }: Services,
  change: (current: Challenge | undefined) => Challenge | undefined,
): Promise<Challenge | undefined> {
  const holders = (one: Challenge | undefined): string[] =>
    one && !one.outcome ? compact([one.by, one.accepted?.by]) : [];
  return records.queue.run(`challenges:${id.scopeId}`, () =>
    records.of(CHALLENGE_RECORD).update(challengeKey(id), async (current) => {
      const next = change(current);
      for (const userId of new Set(holders(next)))
        if (next && !holders(current).includes(userId)) await requireRoom(userId, next, records);
      if (
        next &&
        !current &&
        (await records.countAtLeast('holdsPlace', records.openIn(id.scopeId))) >= MAX_OPEN_A_SCOPE
      )
        throw refusal('challenge.tooManyHere', { max: MAX_OPEN_A_SCOPE });
      return next;
    }),
  );
}
