import type { Place } from '../../chat/place.js';
import { unlessRefused } from '../../chat/refusal.js';
import type { Services } from '../../handlers/services.js';
import { openInThread } from '../../handlers/tables/threads.js';
import { newId } from '../../tables/plan.js';
import { including } from '../../tables/table.js';
import { SECOND } from '../../tasks/clock.js';
import { languageOf } from '../../text/languages.js';
import { render, say } from '../../text/words.js';
import { planOf, tendGames, voidGame } from './games.js';
import { pairUp } from './pairing.js';
import { type Arena, changeArena, type Pairing, readArena, VOID_AFTER } from './record.js';

// Runs an arena. Each round works from the stored record alone, so a crash only delays the next.

const NO_THREADS_FOR = 30 * SECOND;
/** A thread is replaced only when it is lost, so this is reached only where they keep being lost. */
const MAX_THREADS_MADE = 200;

function claimOf({ pairings }: Arena): Pairing | undefined {
  return pairings.find(({ threadId }) => threadId === undefined);
}

/** Seats the pairs that wait at the free tables, and one more at a table that is yet to be made. */
function withPairings(arena: Arena, { clock, random }: Services): Arena {
  const { threads, pairings, noThreadsUntil = 0, threadsMade, pairingsMade } = arena;
  const now = clock.now();
  const free = threads.filter((threadId) => !pairings.some((one) => one.threadId === threadId));
  const mayMake = now >= noThreadsUntil && threadsMade < MAX_THREADS_MADE && !claimOf(arena);
  const added = (now < arena.endsAt ? pairUp(arena, now, random) : [])
    .slice(0, free.length + Number(mayMake))
    .map((players, index) => ({
      id: newId(`${arena.id}:${pairingsMade + index}`),
      players,
      threadId: free[index],
      isOpen: false,
    }));
  if (added.length === 0) return arena;
  return { ...arena, pairings: [...pairings, ...added], pairingsMade: pairingsMade + added.length };
}

/** Gives a pairing its thread, or sends its players back to wait. While that is unknown, it stays. */
async function makeTable(
  arena: Arena,
  claim: Pairing,
  isRetry: boolean,
  services: Services,
): Promise<Arena> {
  const name = render(
    say('arena.threadName', { number: arena.threadsMade + 1 }),
    languageOf(arena.language),
  );
  const wish = { names: [name], retry: isRetry ? 'findOnly' : undefined } as const;
  const made = await openInThread(arena, planOf(arena, claim, services), wish, services).catch(
    unlessRefused,
  );
  return changeArena(arena, services, (latest) => {
    if (made && !('kind' in made))
      return {
        ...latest,
        pairings: latest.pairings.map((one) =>
          one.id === claim.id ? { ...one, threadId: made.channelId, isOpen: true } : one,
        ),
        threads: including(latest.threads, made.channelId),
        threadsMade: latest.threadsMade + 1,
      };
    if (made?.kind === 'failed' && made.retryAt === undefined) return latest;
    const noThreadsUntil =
      made?.kind === 'none'
        ? undefined
        : (made?.kind === 'failed' && made.retryAt) || services.clock.now() + NO_THREADS_FOR;
    return {
      ...latest,
      noThreadsUntil,
      pairings: latest.pairings.filter(({ id }) => id !== claim.id),
    };
  });
}

async function seatWaiting(start: Arena, services: Services): Promise<void> {
  for (let arena = start; ;) {
    const isStuck = claimOf(arena) !== undefined;
    arena = await changeArena(arena, services, (latest) => withPairings(latest, services));
    if (arena.pairings.some(({ isOpen, threadId }) => threadId && !isOpen))
      arena = await tendGames(arena, services);
    const claim = claimOf(arena);
    if (!claim || isStuck) return;
    arena = await makeTable(arena, claim, false, services);
  }
}

export async function playRound(place: Place, services: Services): Promise<void> {
  const { clock, poster } = services;
  const found = await readArena(place, services);
  if (found?.stage !== 'running') return;
  const claim = claimOf(found);
  const arena = await tendGames(
    claim ? await makeTable(found, claim, true, services) : found,
    services,
  );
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
