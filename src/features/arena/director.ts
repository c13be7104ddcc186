import { keyOf, type Place } from '../../chat/place.js';
import { KeyedQueue } from '../../tasks/keyed-queue.js';
import { MINUTE, SECOND } from '../../tasks/clock.js';
import { UnreadableRecord } from '../../store/storage.js';
import type { Services } from '../../handlers/services.js';
import { newId } from '../../tables/plan.js';
import { languageOf } from '../../text/languages.js';
import { render, say } from '../../text/words.js';
import { tendGames, voidGame } from './games.js';
import { pairUp } from './pairing.js';
import { type Arena, ARENA_RECORD, changeArena, readArena } from './record.js';
import { showStandings } from './scoreboard.js';

// Runs an arena. Each round works from the stored record alone, so a crash only delays the next.

const ROUND_EVERY = 4 * SECOND;
export const VOID_AFTER = 15 * MINUTE;
const NO_THREADS_FOR = 30 * SECOND;
/** A thread is replaced only when it is lost, so this is reached only where they keep being lost. */
const MAX_THREADS_MADE = 200;

const rounds = new KeyedQueue();

function freeThreads({ threads, pairings }: Arena): string[] {
  return threads.filter((threadId) => !pairings.some((one) => one.threadId === threadId));
}

function withPairings(arena: Arena, { clock, random }: Services): Arena {
  const now = clock.now();
  const threads = now < arena.endsAt ? freeThreads(arena) : [];
  const pairs = pairUp(arena, now, random);
  const added = threads.flatMap((threadId, index) => {
    const players = pairs[index];
    const id = newId(`${arena.id}:${arena.pairingsMade + index}`);
    return players ? [{ id, players, threadId, isOpen: false }] : [];
  });
  if (added.length === 0) return arena;
  return {
    ...arena,
    pairings: [...arena.pairings, ...added],
    pairingsMade: arena.pairingsMade + added.length,
  };
}

/** Undefined if no thread can be had just now. */
async function withNewThread(arena: Arena, services: Services): Promise<Arena | undefined> {
  const { poster, timers, clock } = services;
  const pause = `arena:threads:${arena.id}`;
  if (timers.has(pause) || arena.threadsMade >= MAX_THREADS_MADE) return undefined;
  const name = say('arena.threadName', { number: arena.threadsMade + 1 });
  const made = await poster.openThread(arena, [render(name, languageOf(arena.language))]);
  if (made.kind !== 'done') {
    timers.set(pause, clock.now() + NO_THREADS_FOR, async () => {});
    return undefined;
  }
  return changeArena(arena, services, (latest) => ({
    ...latest,
    threads: [...latest.threads, made.channelId],
    threadsMade: latest.threadsMade + 1,
  }));
}

/** Seats every pair that is waiting, at the free tables first. */
async function seatWaiting(start: Arena, services: Services): Promise<void> {
  const { clock, random } = services;
  for (let arena: Arena | undefined = start; arena; arena = await withNewThread(arena, services)) {
    arena = await changeArena(arena, services, (latest) => withPairings(latest, services));
    if (arena.pairings.some(({ isOpen }) => !isOpen)) arena = await tendGames(arena, services);
    if (clock.now() >= arena.endsAt || pairUp(arena, clock.now(), random).length === 0) return;
  }
}

async function playRound(found: Arena, services: Services): Promise<void> {
  const { clock, poster } = services;
  const arena = await tendGames(found, services);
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

/** Plays a round of the channel's arena at that time, and goes on until it is over. */
export function directSoon(
  { scopeId, channelId }: Place,
  services: Services,
  at: number = services.clock.now(),
): void {
  const { timers, clock, log } = services;
  const place = { scopeId, channelId };
  const round = async (): Promise<void> => {
    try {
      const arena = await readArena(place, services);
      if (!arena || arena.stage === 'over') return;
      showStandings(arena, services);
      if (arena.stage === 'running') await playRound(arena, services);
    } catch (err) {
      log.error({ err, ...place }, 'Could not move an arena on');
      if (err instanceof UnreadableRecord) return;
    }
    directSoon(place, services, clock.now() + ROUND_EVERY);
  };
  timers.set(`arena:${keyOf(place)}`, at, () => rounds.run(keyOf(place), round));
}

export async function directAll(services: Services): Promise<void> {
  for await (const arena of services.records.of(ARENA_RECORD).values(''))
    if (arena.stage !== 'over' && services.poster.serves(arena.scopeId))
      directSoon(arena, services);
}
