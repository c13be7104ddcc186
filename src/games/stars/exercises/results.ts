import type { Origin } from '../../../chat/request.js';
import {
  changePlayer,
  NEW_PLAYER,
  type Player,
  PLAYER_RECORD,
  playerKey,
} from '../../../features/ratings/player.js';
import { isSolvedOn, streakOn, withPuzzleResult } from '../../../features/ratings/streaks.js';
import type { Services } from '../../../handlers/services.js';
import { noteTry } from './daily.js';
import { outcomeOf } from './exercise.js';
import type { Exercise, Tries } from './record.js';
import { levelOfDay, PUZZLE_LEVELS } from './searches.js';

// What puzzles leave in a player's record. Each result can be entered any number of times.

/** Enters a settled day where it is being looked at, and gives the streak there. */
export async function enterDay(
  exercise: Exercise,
  { scopeId, person }: Origin,
  services: Services,
): Promise<number> {
  const day = exercise.number;
  const tries = outcomeOf(exercise) === 'solved' ? exercise.tries : undefined;
  const player = await changePlayer(scopeId, person.id, services, async (current) => {
    const lastDay = current?.streak?.day ?? -Infinity;
    // A failure at an earlier release's puzzle gives way to a solve of this one.
    if (lastDay > day || (lastDay === day && (!tries || isSolvedOn(day, current)))) return current;
    await noteTry(scopeId, day, tries ? { userId: person.id, tries } : undefined, services);
    return withPuzzleResult(current ?? NEW_PLAYER, day, tries);
  });
  return streakOn(day, player);
}

function levelAfter(exercise: Exercise): number {
  const level = exercise.kind === 'daily' ? levelOfDay(exercise.number) : exercise.number;
  const step = outcomeOf(exercise) === 'solved' ? 1 : -1;
  return Math.min(PUZZLE_LEVELS - 1, Math.max(0, level + step));
}

export async function enterPractice(
  exercise: Exercise,
  { scopeId, person }: Origin,
  services: Services,
): Promise<void> {
  const [{ id }, isSolved] = [exercise, outcomeOf(exercise) === 'solved'];
  await changePlayer(scopeId, person.id, services, (current) => {
    const { tried = 0, solved = 0, last } = current?.practice ?? {};
    if (last?.id === id && (last.isSolved || !isSolved)) return current;
    const practice = {
      tried: tried + Number(last?.id !== id),
      solved: solved + Number(isSolved),
      level: levelAfter(exercise),
      last: { id, isSolved },
    };
    return { ...(current ?? NEW_PLAYER), practice };
  });
}

function playerOf({ scopeId, person }: Origin, { records }: Services): Promise<Player | undefined> {
  return records.readable(PLAYER_RECORD, playerKey(scopeId, person.id));
}

/** Someone's first practice goes by how they did at the puzzle before it. */
export async function practiceLevel(
  before: Exercise | undefined,
  origin: Origin,
  services: Services,
): Promise<number> {
  return (await playerOf(origin, services))?.practice?.level ?? (before ? levelAfter(before) : 0);
}

/** Whether a player's record has the day as solved. An earlier release's try is looked for in every server. */
export async function hasSolved(
  day: number,
  tries: Tries | undefined,
  origin: Origin,
  services: Services,
): Promise<boolean> {
  const { records } = services;
  if (isSolvedOn(day, await playerOf(origin, services))) return true;
  if (tries?.earlierTry !== day) return false;
  for await (const { member } of records.withPerson(origin.person.id).all()) {
    const isOwn = member.endsWith(`:${origin.person.id}`);
    if (isOwn && isSolvedOn(day, await records.readableAt(PLAYER_RECORD, member))) return true;
  }
  return false;
}
