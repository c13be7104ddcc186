import { refusal, Refused } from '../../../chat/refusal.js';
import type { Origin } from '../../../chat/request.js';
import type { Services } from '../../../handlers/services.js';
import type { Stamp } from '../../../tables/guards.js';
import { stateOf } from '../../../tables/state.js';
import { dayOf } from '../../../tasks/clock.js';
import { say } from '../../../text/words.js';
import { afterMove } from '../moves.js';
import type { StarsMove } from '../rules/game.js';
import { noteTry } from './daily.js';
import { afresh, asTable, hasLapsed, mayTryAgain, outcomeOf } from './exercise.js';
import { type Exercise, type Tries, TRY_RECORD } from './record.js';
import { ask } from './searches.js';

// Every change to an exercise is one write of its person's record, made before anything of it is shown.

/** Stores the exercise that `choose` gives, in place of the person's other one of its kind. */
export async function keep(
  { person }: Origin,
  { records, clock }: Services,
  choose: (tries: Tries | undefined) => Exercise | Promise<Exercise>,
): Promise<Exercise> {
  const saved = await records.of(TRY_RECORD).update(person.id, async (tries) => {
    const [chosen, exercises] = [await choose(tries), tries?.exercises ?? []];
    if (chosen === exercises.at(-1)) return tries;
    const others = exercises.filter(({ kind }) => kind !== chosen.kind);
    return { ...tries, format: 2, day: dayOf(clock.now()), exercises: [...others, chosen] };
  });
  return saved!.exercises.at(-1)!;
}

export function triesOf({ person }: Origin, { records }: Services): Promise<Tries | undefined> {
  return records.of(TRY_RECORD).update(person.id, (same) => same);
}

/** The exercise that a control belongs to, as the control left it. */
export function requireExercise(
  tries: Tries | undefined,
  { id, position }: Stamp,
  now: number,
): Exercise {
  const exercise = tries?.exercises.find((one) => one.id === id);
  if (!exercise || hasLapsed(exercise, now)) throw refusal('exercise.closed');
  if (position !== undefined && position !== exercise.position) throw new MovedOn(exercise);
  return exercise;
}

/** The refusal of a control that its exercise has left behind, as in another window. */
export class MovedOn extends Refused {
  constructor(readonly exercise: Exercise) {
    super('exercise.movedOn', say('exercise.movedOn'));
  }
}

export function requireLive(tries: Tries | undefined, stamp: Stamp, now: number): Exercise {
  const exercise = requireExercise(tries, stamp, now);
  if (outcomeOf(exercise) !== 'live') throw new MovedOn(exercise);
  return exercise;
}

/** With the person's moves, and then the defence's round if that is due. */
async function withMoves(
  before: Exercise,
  own: readonly StarsMove[],
  origin: Origin,
  services: Services,
): Promise<Exercise> {
  const { ending, kind, position } = before;
  let moves = before.moves;
  for (const move of own) {
    afterMove(asTable({ ...before, moves }, origin), move);
    moves = [...moves, move];
  }
  const { over, team } = stateOf(asTable({ ...before, moves }, origin));
  if (!over && team !== ending.team)
    moves = [...moves, ...(await ask('defend', services, { ending, moves }))];
  const after = { ...before, moves, position: position + 1 };
  // A lesson stops at a wrong pick. Anything else keeps it to itself until the duel is over.
  return kind === 'lesson' || outcomeOf(after) === 'failed'
    ? { ...after, ...(await ask('findSlip', services, { ending, moves })) }
    : after;
}

/** `wrong` is the try at a lesson that has just been taken back. */
export async function playExercise(
  origin: Origin,
  services: Services,
  moves: readonly StarsMove[],
  stamp: Stamp,
): Promise<{ exercise: Exercise; wrong?: Exercise }> {
  const now = services.clock.now();
  let wrong: Exercise | undefined;
  const exercise = await keep(origin, services, async (tries) => {
    const after = await withMoves(requireLive(tries, stamp, now), moves, origin, services);
    wrong = after.kind === 'lesson' && after.slip !== undefined ? after : undefined;
    return wrong ? afresh(after) : after;
  });
  if (exercise.kind === 'daily' && exercise.position === 1)
    await noteTry(origin.scopeId, exercise.number, undefined, services);
  return { exercise, wrong };
}

export function tryAgain(origin: Origin, services: Services, stamp: Stamp): Promise<Exercise> {
  const now = services.clock.now();
  return keep(origin, services, (tries) => {
    const exercise = requireExercise(tries, stamp, now);
    if (!mayTryAgain(exercise, now)) throw refusal('exercise.closed');
    return afresh(exercise);
  });
}
