import { LRUCache } from 'lru-cache';
import type { Services } from '../../../handlers/services.js';
import { type Job, jobsOf } from '../../../tasks/workers.js';
import type * as defence from '../engine/defence.js';
import type * as generator from '../engine/puzzle.js';

// The engine's part in exercises. An answer depends on its question alone, so everyone shares it.

const MAKE_PUZZLE = jobsOf<typeof generator>('games/stars/engine/puzzle')('makePuzzle');
const defenceJob = jobsOf<typeof defence>('games/stars/engine/defence');
/** Of the day's puzzle from Monday to Sunday, and of practice. */
export const PUZZLE_LEVELS = 7;

function memory(max: number): LRUCache<string, object, () => Promise<object>> {
  return new LRUCache({
    max,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => context(),
  });
}

const [dailyPuzzles, answers] = [memory(4), memory(2000)];
/** A practice puzzle for each level that someone is likely to ask for. */
const stock = new Map<number, Promise<generator.Puzzle | undefined>>();

export function ask<Name extends 'defend' | 'findSlip' | 'solve'>(
  name: Name,
  { workers }: Services,
  ...question: Parameters<(typeof defence)[Name]>
): Promise<ReturnType<(typeof defence)[Name]>> {
  const job = defenceJob(name) as Job<(question: unknown) => object>;
  const context = (): Promise<object> => workers.run(job, question[0]);
  return answers.forceFetch(JSON.stringify([name, question]), { context }) as never;
}

/** Day 0 was a Thursday. */
export function levelOfDay(day: number): number {
  return (day + 3) % PUZZLE_LEVELS;
}

/** One that nobody waits for yet gives way to other work. */
export function puzzleOfDay(
  day: number,
  { workers }: Services,
  isSlow: boolean = false,
): Promise<generator.Puzzle> {
  const context = (): Promise<object> =>
    workers.run({ ...MAKE_PUZZLE, isSlow }, { seed: day, level: levelOfDay(day) });
  return dailyPuzzles.forceFetch(String(day), { context }) as Promise<generator.Puzzle>;
}

function newPractice(
  level: number,
  { workers, random }: Services,
  isSlow: boolean,
): Promise<generator.Puzzle> {
  // No day has so high a seed.
  const seed = Math.floor((1 + random()) * 2 ** 31);
  return workers.run({ ...MAKE_PUZZLE, isSlow }, { seed, level });
}

/** What fails here is made again when it is needed. */
function ahead<Value>(work: Promise<Value>, { log }: Services): Promise<Value | undefined> {
  return work.catch((err: unknown) => {
    log.debug({ err }, 'A puzzle was not made ahead');
    return undefined;
  });
}

export function prepareDay(day: number, services: Services): void {
  void ahead(puzzleOfDay(day, services, true), services);
}

export function preparePractice(level: number, services: Services): void {
  if (!stock.has(level)) stock.set(level, ahead(newPractice(level, services, true), services));
}

export async function practicePuzzle(level: number, services: Services): Promise<generator.Puzzle> {
  const ready = stock.get(level);
  stock.delete(level);
  return (await ready) ?? newPractice(level, services, false);
}
