import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Services } from '../../../handlers/services.js';
import { dayOf, SECOND } from '../../../tasks/clock.js';
import { type Job, jobsOf } from '../../../tasks/workers.js';
import type * as defence from '../engine/defence.js';
import type * as generator from '../engine/puzzle.js';

// The engine's part in exercises. An answer depends on its question alone, so everyone shares it.

const SEARCH = jobsOf<typeof generator>('games/stars/engine/puzzle')('searchForPuzzle');
const defenceJob = jobsOf<typeof defence>('games/stars/engine/defence');
/** Of the day's puzzle from Monday to Sunday, and of practice. */
export const PUZZLE_LEVELS = 7;
/** A start has better things to do than a puzzle that nobody has asked for. */
const UNASKED_AFTER = 10 * SECOND;
const LOOK_AGAIN_AFTER = SECOND / 10;

function memory(max: number): LRUCache<string, object, () => Promise<object>> {
  return new LRUCache({
    max,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => context(),
  });
}

const [dailyPuzzles, answers] = [memory(4), memory(2000)];
/** A practice puzzle for each level that someone is likely to ask for. */
const stock = memory(PUZZLE_LEVELS);

export function ask<Name extends 'defend' | 'findSlip' | 'solve'>(
  name: Name,
  { workers }: Services,
  ...question: Parameters<(typeof defence)[Name]>
): Promise<ReturnType<(typeof defence)[Name]>> {
  const job = { ...defenceJob(name), isApart: true } as Job<(question: unknown) => object>;
  const context = (): Promise<object> => workers.run(job, question[0]);
  return answers.forceFetch(JSON.stringify([name, question]), { context }) as never;
}

/** Day 0 was a Thursday. */
export function levelOfDay(day: number): number {
  return (day + 3) % PUZZLE_LEVELS;
}

/** The days whose puzzle somebody is waiting for. */
const awaited = new Set<number>();

/** In small jobs, between which any defence goes first. */
async function makePuzzle(order: generator.Order, { workers }: Services): Promise<object> {
  const job = { ...SEARCH, isSlow: true, isApart: true };
  for (let batch = 0; ; batch++) {
    // A day's puzzle has hours to spare, and is not worth one more thread.
    while (workers.isBusy && !order.isPractice && !awaited.has(order.seed))
      await sleep(LOOK_AGAIN_AFTER, 0, { signal: workers.stopped });
    const puzzle = await workers.run(job, { ...order, batch });
    if (puzzle) return puzzle;
  }
}

export function puzzleOfDay(day: number, services: Services): Promise<generator.Puzzle> {
  awaited.add(day);
  return daily(day, services).finally(() => awaited.delete(day));
}

function daily(day: number, services: Services): Promise<generator.Puzzle> {
  const context = (): Promise<object> =>
    makePuzzle({ seed: day, level: levelOfDay(day) }, services);
  return dailyPuzzles.forceFetch(String(day), { context }) as Promise<generator.Puzzle>;
}

function stocked(level: number, services: Services): Promise<generator.Puzzle> {
  const context = (): Promise<object> => {
    // No day has so high a seed.
    const seed = Math.floor((1 + services.random()) * 2 ** 31);
    return makePuzzle({ seed, level, isPractice: true }, services);
  };
  return stock.forceFetch(String(level), { context }) as Promise<generator.Puzzle>;
}

/** What fails here is made again when it is needed. */
function ahead(work: Promise<unknown>, { log }: Services): void {
  work.catch((err: unknown) => log.debug({ err }, 'A puzzle was not made ahead'));
}

/** Today's puzzle, and then tomorrow's. */
export function prepareDays(isInUse: boolean, services: Services): void {
  const prepare = async (): Promise<void> => {
    if (!isInUse) await sleep(UNASKED_AFTER, 0, { ref: false, signal: services.workers.stopped });
    const today = dayOf(services.clock.now());
    for (const day of [today, today + 1]) await daily(day, services);
  };
  ahead(prepare(), services);
}

export function preparePractice(level: number, services: Services): void {
  ahead(stocked(level, services), services);
}

/** All who are waiting for a level get the same one, so a crowd costs no more searches than one person. */
export async function practicePuzzle(level: number, services: Services): Promise<generator.Puzzle> {
  const puzzle = await stocked(level, services);
  if (stock.peek(String(level)) === puzzle) stock.delete(String(level));
  return puzzle;
}
