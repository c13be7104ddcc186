import type { Block, Message } from '../../../chat/message.js';
import { isOutsideScope } from '../../../chat/place.js';
import { refusal } from '../../../chat/refusal.js';
import type { Origin } from '../../../chat/request.js';
import type * as generator from '../engine/puzzle.js';
import type { StarsMove } from '../rules/game.js';
import { puzzleSetup } from '../rules/puzzle.js';
import { STARS } from '../game.js';
import { makeMove } from '../moves.js';
import type { StarsTable } from '../table.js';
import { dayOf } from '../../../tasks/clock.js';
import { forgottenAt } from '../../../handlers/fair-play.js';
import type { Services } from '../../../handlers/services.js';
import { styleOf } from '../../../handlers/show.js';
import type { Stamp } from '../../../tables/guards.js';
import { newSide, newTable } from '../../../tables/plan.js';
import { isLive, stateOf } from '../../../tables/replay.js';
import {
  NEW_PLAYER,
  PLAYER_RECORD,
  playerKey,
  traceOwnRecord,
} from '../../../features/ratings/player.js';
import { rankStreak, streakOn, withPuzzleResult } from '../../../features/ratings/streaks.js';
import { noteTry } from './daily.js';
import { PUZZLE_OF_DAY } from './today.js';
import { extendTry, movesOn } from './tries.js';
import { puzzleMessage, puzzleResult, sharedPuzzle } from './view.js';

/** A person's try at today's puzzle, as a game of one round. */
interface Attempt {
  readonly day: number;
  readonly puzzle: generator.Puzzle;
  readonly moves: readonly StarsMove[];
  /** False on the day of a `/forget`, which may have wiped a first try. */
  readonly counts: boolean;
}

function tableOf(origin: Origin, { day, puzzle, moves }: Attempt): StarsTable {
  const side = newSide({ kind: 'user', id: origin.person.id });
  const setup = { ...puzzleSetup(puzzle.rows), isRandom: true };
  const table = newTable(
    origin,
    { game: STARS, setup, sides: [side, side], clock: 0, language: origin.language },
    0,
  );
  return { ...table, id: String(day), log: moves, position: moves.length };
}

function requireOpen(table: StarsTable, stamp: Stamp): StarsTable {
  if (stamp.id !== table.id || !isLive(table)) throw refusal('puzzle.closed');
  if (stamp.position !== undefined && stamp.position !== table.position)
    throw refusal('puzzle.movedOn');
  return table;
}

async function attemptOf({ scopeId, person }: Origin, services: Services): Promise<Attempt> {
  const { clock, workers, records } = services;
  const day = dayOf(clock.now());
  const key = playerKey(scopeId, person.id);
  await records.of(PLAYER_RECORD).setAside(key);
  const player = await records.of(PLAYER_RECORD).get(key);
  // The first release allowed a try in each server, and each of its results stands.
  const old = player?.streak?.day === day ? player.puzzle : undefined;
  return {
    day,
    counts: dayOf((await forgottenAt(person.id, services)) ?? 0) !== day,
    puzzle: await workers.once(PUZZLE_OF_DAY, day),
    moves: old?.day === day ? old.moves : await movesOn(day, records, scopeId, person.id),
  };
}

/** Enters the day's result where it is being looked at, once, and gives the streak there. */
async function enterResult(
  { scopeId, person }: Origin,
  services: Services,
  day: number,
  isSolved: boolean,
): Promise<number> {
  const { records, clock } = services;
  await traceOwnRecord(records, scopeId, person.id, clock.now());
  const player = await records
    .of(PLAYER_RECORD)
    .update(playerKey(scopeId, person.id), async (current) => {
      if (current?.streak && current.streak.day >= day) return current;
      await noteTry(scopeId, day, isSolved ? person.id : undefined, services);
      // An earlier release's unfinished try is outdated by now.
      return withPuzzleResult({ ...(current ?? NEW_PLAYER), puzzle: undefined }, day, isSolved);
    });
  if (!isOutsideScope(scopeId)) await rankStreak(records, scopeId, person.id, player?.streak);
  return streakOn(day, player);
}

async function present(origin: Origin, services: Services, attempt: Attempt): Promise<Message> {
  const { day, puzzle, counts } = attempt;
  const table = tableOf(origin, attempt);
  const style = await styleOf(origin, services);
  if (isLive(table)) return puzzleMessage(table, day, puzzle, style);
  const isSolved = stateOf(table).scores.sith >= puzzle.optimum;
  const streak = counts ? await enterResult(origin, services, day, isSolved) : undefined;
  return puzzleResult(table, day, puzzle, streak, style);
}

export async function showPuzzle(origin: Origin, services: Services): Promise<Message> {
  return present(origin, services, await attemptOf(origin, services));
}

/** What a finished try shows to others. */
export async function sharePuzzle(
  origin: Origin,
  services: Services,
  day: number,
): Promise<Block[]> {
  const attempt = await attemptOf(origin, services);
  const table = tableOf(origin, attempt);
  if (day !== attempt.day || isLive(table) || !attempt.counts) throw refusal('puzzle.closed');
  const [stars, { optimum }] = [stateOf(table).scores.sith, attempt.puzzle];
  const streak = await enterResult(origin, services, day, stars >= optimum);
  return sharedPuzzle(day, stars, optimum, streak);
}

export async function openPuzzle(
  origin: Origin,
  services: Services,
  id: string,
): Promise<StarsTable> {
  return requireOpen(tableOf(origin, await attemptOf(origin, services)), { id });
}

export async function playPuzzle(
  origin: Origin,
  services: Services,
  move: StarsMove,
  stamp: Stamp,
): Promise<Message> {
  const { person } = origin;
  const attempt = await attemptOf(origin, services);
  const moves = await extendTry(attempt.day, services.records, person.id, (stored) => {
    const before = requireOpen(
      tableOf(origin, { ...attempt, moves: stored ?? attempt.moves }),
      stamp,
    );
    makeMove(before, person, move, 0);
    return [...before.log, move];
  });
  if (moves.length === 1) await noteTry(origin.scopeId, attempt.day, undefined, services);
  return present(origin, services, { ...attempt, moves });
}
