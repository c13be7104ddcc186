import { refusal } from '../../../chat/refusal.js';
import type { Origin } from '../../../chat/request.js';
import { findFinished } from '../../../features/history/find.js';
import type { Services } from '../../../handlers/services.js';
import { inBatches } from '../../../records/indexing.js';
import { keyIn } from '../../../records/kind.js';
import type { Records } from '../../../records/records.js';
import { unlessUnreadable } from '../../../store/storage.js';
import { dayOf } from '../../../tasks/clock.js';
import { positionBeforeMistake } from '../review/mistake.js';
import { endingAt } from '../rules/ending.js';
import { hasLapsed, newExercise, outcomeOf } from './exercise.js';
import { LESSONS } from './lessons.js';
import { keep, triesOf } from './play.js';
import { type Exercise, type Kind, type Tries, TRY_RECORD } from './record.js';
import { hasSolved, practiceLevel } from './results.js';
import { practicePuzzle, puzzleOfDay } from './searches.js';

// Where each kind of exercise comes from, and when it goes.

function ofKind(kind: Kind, tries: Tries | undefined): Exercise | undefined {
  return tries?.exercises.find((one) => one.kind === kind);
}

/** Today's, unless a try at yesterday's is under way and may still be finished. */
export function openPuzzle(origin: Origin, services: Services): Promise<Exercise> {
  const now = services.clock.now();
  const day = dayOf(now);
  return keep(origin, services, async (tries) => {
    const last = ofKind('daily', tries);
    if (last && last.number >= day) return last;
    if (last?.moves.length && outcomeOf(last) === 'live' && !hasLapsed(last, now)) return last;
    const { ending } = await puzzleOfDay(day, services);

    const wasSolved = await hasSolved(day, tries, origin, services);
    return { ...newExercise(origin, 'daily', day, ending), wasSolved };
  });
}

/** A try that is under way has to be finished first. */
export function openPractice(origin: Origin, services: Services): Promise<Exercise> {
  return keep(origin, services, async (tries) => {
    const last = ofKind('practice', tries);
    if (last && outcomeOf(last) === 'live') return last;
    services.rateLimiter.take(origin.person.id);
    const level = await practiceLevel(last ?? ofKind('daily', tries), origin, services);
    return newExercise(origin, 'practice', level, (await practicePuzzle(level, services)).ending);
  });
}

export function openLesson(origin: Origin, services: Services, number: number): Promise<Exercise> {
  const lesson = LESSONS[number];
  if (!lesson) throw refusal('refusal.outOfDate');
  return keep(origin, services, () => newExercise(origin, 'lesson', number, lesson.ending));
}

export async function openMistake(
  origin: Origin,
  services: Services,
  tableId: string,
  move: number,
): Promise<Exercise> {
  const state = await positionBeforeMistake(
    await findFinished(origin, services, tableId),
    move,
    services,
  );
  services.rateLimiter.take(origin.person.id);
  return keep(origin, services, () => newExercise(origin, 'mistake', move, endingAt(state)));
}

/** The one that the person last used, or else the first lesson. */
export async function openLatest(origin: Origin, services: Services): Promise<Exercise> {
  const last = (await triesOf(origin, services))?.exercises.at(-1);
  if (last?.kind === 'daily') return openPuzzle(origin, services);
  return last ?? openLesson(origin, services, 0);
}

/** Tries run out only at midnight, so one sweep a day finds them all. */
const sweptOn = new WeakMap<Records, number>();

/** Deletes what was left alone all yesterday. Says whether anything is left. */
export async function sweepTries(services: Services): Promise<boolean> {
  const { records, clock } = services;
  const today = dayOf(clock.now());
  if (sweptOn.get(records) === today) return true;
  const isKept = (tries: Tries | undefined): boolean => !!tries && tries.day >= today - 1;
  let isInUse = false as boolean;
  await inBatches(records.storage.entries(`${TRY_RECORD.name}:`), async ({ key, record }) => {
    if (isKept(records.parse(TRY_RECORD, record))) isInUse = true;
    else
      await records.storage.erasing(() =>
        records
          .of(TRY_RECORD)
          .update(keyIn(key), (stored) => (isKept(stored) ? stored : undefined))
          .catch(unlessUnreadable),
      );
  });
  if (isInUse) sweptOn.set(records, today);
  return isInUse;
}
