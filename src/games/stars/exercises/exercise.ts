import type { Origin } from '../../../chat/request.js';
import { newId, newSide, newTable } from '../../../tables/plan.js';
import { DAY, HOUR } from '../../../tasks/clock.js';
import { STARS } from '../game.js';
import { type Ending, isWon, startOf } from '../rules/ending.js';
import { afterMoves } from '../rules/game.js';
import type { StarsTable } from '../table.js';
import type { Exercise, Kind } from './record.js';

// What follows from an exercise as it is stored.

/** All that a puzzle allows. After so many, any exercise shows its solution. */
export const TRIES = 3;
/** A try at the day's puzzle may be finished for so long after midnight. */
const GRACE = HOUR;

export function newExercise(origin: Origin, kind: Kind, number: number, ending: Ending): Exercise {
  return {
    id: newId(origin.interactionId),
    kind,
    number,
    ending,
    tries: 1,
    moves: [],
    position: 0,
  };
}

export function afresh(exercise: Exercise): Exercise {
  const { tries, position } = exercise;
  return { ...exercise, tries: tries + 1, moves: [], slip: undefined, position: position + 1 };
}

/** Of the current try. */
export function outcomeOf({ ending, moves, wasSolved }: Exercise): 'live' | 'solved' | 'failed' {
  const state = afterMoves(startOf(ending), moves);
  if (wasSolved || isWon(state, ending)) return 'solved';
  return state.over ? 'failed' : 'live';
}

/** Solved, or failed three times. */
export function isSettled(exercise: Exercise): boolean {
  const outcome = outcomeOf(exercise);
  return outcome === 'solved' || (outcome === 'failed' && exercise.tries >= TRIES);
}

export function isOfEarlierDay({ kind, number }: Exercise, now: number): boolean {
  return kind === 'daily' && now >= (number + 1) * DAY;
}

export function hasLapsed(exercise: Exercise, now: number): boolean {
  return isOfEarlierDay(exercise, now - GRACE);
}

export function mayTryAgain(exercise: Exercise, now: number): boolean {
  if (outcomeOf(exercise) !== 'failed' || isOfEarlierDay(exercise, now)) return false;
  return exercise.kind === 'mistake' || exercise.tries < TRIES;
}

/** The exercise in the shape that boards are drawn from. It is never stored, and no door knows it. */
export function asTable({ id, ending, moves, position }: Exercise, origin: Origin): StarsTable {
  const side = newSide({ kind: 'user', id: origin.person.id });
  const table = newTable(
    origin,
    {
      id,
      game: { ...STARS, start: () => startOf(ending) },
      setup: { ...ending.setup, isRandom: true },
      sides: [side, side],
      clock: 0,
      language: origin.language,
      style: 'picture',
    },
    0,
  );
  // Copies, since a replay is remembered by its entries.
  return { ...table, log: moves.map((move) => ({ ...move })), position };
}
