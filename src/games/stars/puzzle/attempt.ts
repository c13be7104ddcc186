import type * as generator from '../engine/puzzle.js';
import type { Block, Message } from '../../../chat/message.js';
import { refusal } from '../../../chat/refusal.js';
import type { Origin } from '../../../chat/request.js';
import { changePlayer, NEW_PLAYER } from '../../../features/ratings/player.js';
import { streakOn, withPuzzleResult } from '../../../features/ratings/streaks.js';
import type { Services } from '../../../handlers/services.js';
import { styleOf } from '../../../handlers/tables/show.js';
import type { Stamp } from '../../../tables/guards.js';
import { newSide, newTable } from '../../../tables/plan.js';
import { isLive, stateOf } from '../../../tables/state.js';
import { dayOf } from '../../../tasks/clock.js';
import { STARS } from '../game.js';
import { afterMove } from '../moves.js';
import type { StarsMove } from '../rules/game.js';
import { puzzleSetup } from '../rules/puzzle.js';
import type { StarsTable } from '../table.js';
import { noteTry } from './daily.js';
import { PUZZLE_OF_DAY } from './today.js';
import { extendTry, movesOn } from './tries.js';
import { puzzleMessage, puzzleResult, sharedPuzzle } from './view.js';

/** A person's try at today's puzzle, as a game of one round. */
interface Attempt {
  readonly day: number;
  readonly puzzle: generator.Puzzle;
  readonly moves: readonly StarsMove[];
}

function tableOf(origin: Origin, { day, puzzle, moves }: Attempt): StarsTable {
  const side = newSide({ kind: 'user', id: origin.person.id });
  const setup = { ...puzzleSetup(puzzle.rows), isRandom: true };
  const table = newTable(
    origin,
    {
      id: String(day),
      game: STARS,
      setup,
      sides: [side, side],
      clock: 0,
      language: origin.language,
    },
    0,
  );
  return { ...table, log: moves, position: moves.length };
}

function requireOpen(table: StarsTable, stamp: Stamp): StarsTable {
  if (stamp.id !== table.id || !isLive(table)) throw refusal('puzzle.closed');
  if (stamp.position !== undefined && stamp.position !== table.position)
    throw refusal('puzzle.movedOn');
  return table;
}

async function attemptOf({ person }: Origin, services: Services): Promise<Attempt> {
  const { clock, workers, records } = services;
  const day = dayOf(clock.now());
  return {
    day,

    puzzle: await workers.once(PUZZLE_OF_DAY, day),
    moves: await movesOn(day, records, person.id),
  };
}

/** Enters the day's result where it is being looked at, once, and gives the streak there. */
async function enterResult(
  { scopeId, person }: Origin,
  services: Services,
  day: number,
  isSolved: boolean,
): Promise<number> {
  const player = await changePlayer(scopeId, person.id, services, async (current) => {
    if (current?.streak && current.streak.day >= day) return current;
    await noteTry(scopeId, day, isSolved ? person.id : undefined, services);
    return withPuzzleResult(current ?? NEW_PLAYER, day, isSolved);
  });
  return streakOn(day, player);
}

async function present(origin: Origin, services: Services, attempt: Attempt): Promise<Message> {
  const { day, puzzle } = attempt;
  const table = tableOf(origin, attempt);
  const style = await styleOf(origin, services);
  if (isLive(table)) return puzzleMessage(table, day, puzzle, style);
  const isSolved = stateOf(table).scores.sith >= puzzle.optimum;
  const streak = await enterResult(origin, services, day, isSolved);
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
  if (day !== attempt.day || isLive(table)) throw refusal('puzzle.closed');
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
    const before = requireOpen(tableOf(origin, { ...attempt, moves: stored }), stamp);
    afterMove(before, move);
    return [...before.log, move];
  });
  if (moves.length === 1) await noteTry(origin.scopeId, attempt.day, undefined, services);
  return present(origin, services, { ...attempt, moves });
}
