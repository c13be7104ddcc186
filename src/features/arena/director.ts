import type { Place } from '../../chat/place.js';
import { THREADS_AT_ONCE } from '../../chat/poster.js';
import { Refused } from '../../chat/refusal.js';
import type { Services } from '../../handlers/services.js';
import {
  type NoThread,
  openInThreads,
  outcomeOf,
  type ThreadPlan,
} from '../../handlers/tables/threads.js';
import { including, type Table } from '../../tables/table.js';
import { SECOND } from '../../tasks/clock.js';
import { languageOf } from '../../text/languages.js';
import { render, say } from '../../text/words.js';
import { planOf, tendGames, voidGame } from './games.js';
import { pairUp } from './pairing.js';
import {
  type Arena,
  changeArena,
  type Pairing,
  pairingId,
  readArena,
  VOID_AFTER,
} from './record.js';

// Runs an arena. Each round works from the stored record alone, so a crash only delays the next.

const NO_THREADS_FOR = 30 * SECOND;
/** A thread is replaced only when it is lost, so this is reached only where they keep being lost. */
const MAX_THREADS_MADE = 200;

/** The pairings whose threads are yet to be made. */
function claimsOf({ pairings }: Arena): Pairing[] {
  return pairings.filter(({ threadId }) => threadId === undefined);
}

/** Seats the pairs that wait at the free tables, and some more at tables that are yet to be made. */
function withPairings(arena: Arena, { clock, random }: Services): Arena {
  const { threads, pairings, noThreadsUntil = 0, threadsMade, pairingsMade, shortage } = arena;
  const now = clock.now();
  const free = threads.filter((threadId) => !pairings.some((one) => one.threadId === threadId));
  // After a failure, one thread is enough to find out whether it has passed.
  const room = Math.min(shortage ? 1 : THREADS_AT_ONCE, MAX_THREADS_MADE - threadsMade);
  const toMake = now >= noThreadsUntil && claimsOf(arena).length === 0 ? room : 0;
  const added = (now < arena.endsAt ? pairUp(arena, now, random) : [])
    .slice(0, free.length + toMake)
    .map((players, index) => ({
      id: pairingId(arena, pairingsMade + index),
      players,
      threadId: free[index],
      isOpen: false,
    }));
  if (added.length === 0) return arena;
  return { ...arena, pairings: [...pairings, ...added], pairingsMade: pairingsMade + added.length };
}

/** Gives a pairing its thread, or sends its players back to wait. While that is unknown, it stays. */
function withThread(
  arena: Arena,
  id: string,
  made: Table | NoThread,
  number: number,
  now: number,
): Arena {
  const { pairings, threads } = arena;
  if (!('kind' in made)) {
    const threadId = made.channelId;
    const threadsMade = Math.max(arena.threadsMade, number);
    return {
      ...arena,
      pairings: pairings.map((one) => (one.id === id ? { ...one, threadId, isOpen: true } : one)),
      threads: including(threads, threadId),
      threadsMade,
      shortage: threadsMade >= MAX_THREADS_MADE ? 'tooMany' : undefined,
    };
  }
  const rest = { ...arena, pairings: pairings.filter((one) => one.id !== id) };
  if (made.kind === 'none') return rest;
  if (made.kind !== 'failed')
    return { ...rest, shortage: made.kind, noThreadsUntil: now + NO_THREADS_FOR };
  return made.retryAt === undefined
    ? { ...arena, shortage: 'failed' }
    : { ...rest, shortage: 'limited', noThreadsUntil: made.retryAt };
}

async function makeTables(
  arena: Arena,
  claims: readonly Pairing[],
  retry: ThreadPlan['retry'],
  services: Services,
): Promise<Arena> {
  const first = arena.threadsMade + 1;
  const wishes = claims.map((claim, index): ThreadPlan => {
    const name = say('arena.threadName', { number: first + index });
    const names = [render(name, languageOf(arena.language))];
    return { plan: planOf(arena, claim, services), names, life: 'hour', retry };
  });
  const outcomes = (await openInThreads(arena, wishes, services)).map((result, index) => ({
    id: claims[index]?.id ?? '',
    number: first + index,
    // A refusal means that the thread has been taken for another game.
    made:
      result.status === 'rejected' && result.reason instanceof Refused
        ? ({ kind: 'none' } as const)
        : outcomeOf(result),
  }));
  // Failures last, since a success would clear the note of them.
  outcomes.sort((a, b) => Number('kind' in a.made) - Number('kind' in b.made));
  return changeArena(arena, services, (latest) =>
    outcomes.reduce(
      (next, { id, made, number }) => withThread(next, id, made, number, services.clock.now()),
      latest,
    ),
  );
}

async function seatWaiting(start: Arena, services: Services): Promise<void> {
  for (let arena = start; ;) {
    const isStuck = claimsOf(arena).length > 0;
    arena = await changeArena(arena, services, (latest) => withPairings(latest, services));
    if (arena.pairings.some(({ isOpen, threadId }) => threadId && !isOpen))
      arena = await tendGames(arena, services);
    const claims = claimsOf(arena);
    if (claims.length === 0 || isStuck) return;
    arena = await makeTables(arena, claims, undefined, services);
  }
}

export async function playRound(place: Place, services: Services): Promise<void> {
  const { clock, poster } = services;
  let arena = await readArena(place, services);
  if (arena?.stage !== 'running') return;
  for (const claim of claimsOf(arena))
    arena = await makeTables(arena, [claim], 'findOnly', services);
  arena = await tendGames(arena, services);
  if (clock.now() < arena.endsAt) {
    // Nobody is given a game that they could not hear of, or move in.
    if (poster.isConnected(arena.scopeId) && poster.pausedUntil() <= clock.now())
      await seatWaiting(arena, services);
    return;
  }
  if (clock.now() >= arena.endsAt + VOID_AFTER)
    for (const pairing of arena.pairings) await voidGame(arena, pairing, services);
  await changeArena(arena, services, (latest) =>
    latest.stage === 'running' && latest.pairings.length === 0
      ? { ...latest, stage: 'decided' }
      : latest,
  );
}

/** Ends a deleted channel's arena with no winner. Its threads went with it, unannounced. */
export async function closeDeleted(found: Arena, services: Services): Promise<void> {
  const endsAt = Math.min(found.endsAt, services.clock.now());
  const arena = await changeArena(found, services, (latest) => ({ ...latest, endsAt }));
  for (const pairing of arena.pairings) await voidGame(arena, pairing, services);
  await changeArena(arena, services, (latest) => ({ ...latest, stage: 'over' }));
}
