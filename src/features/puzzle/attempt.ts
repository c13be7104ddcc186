import type { Message } from '../../chat/message.js';
import { within } from '../../chat/place.js';
import { refusal } from '../../chat/refusal.js';
import type { Origin } from '../../chat/request.js';
import type * as generator from '../../engine/puzzle.js';
import type { StarsMove } from '../../games/stars/game.js';
import { puzzleSetup } from '../../games/stars/puzzle.js';
import { STARS } from '../../play/stars/game.js';
import { makeMove } from '../../play/stars/moves.js';
import type { StarsTable } from '../../play/stars/table.js';
import { dayOf } from '../../ports/clock.js';
import { forgottenAt } from '../../runtime/fair-play.js';
import type { Services } from '../../runtime/services.js';
import { styleOf } from '../../runtime/show.js';
import type { Stamp } from '../../tables/guards.js';
import { newSide, newTable } from '../../tables/plan.js';
import { isLive, stateOf } from '../../tables/replay.js';
import { NEW_PLAYER, OWN_RECORD, type Player, PLAYER_RECORD } from '../ratings/player.js';
import { rankStreak, streakOn, withPuzzleResult } from '../ratings/streaks.js';
import { PUZZLE_OF_DAY } from './today.js';
import { puzzleMessage, puzzleResult } from './view.js';

/** A person's try at today's puzzle, as a game of one round that lives in their own record. */
interface Attempt {
  readonly day: number;
  readonly puzzle: generator.Puzzle;
  readonly player: Player | undefined;
  /** False on the day of a `/forget`, which may have wiped a first try. */
  readonly counts: boolean;
}

function tableOf(origin: Origin, { day, puzzle, player }: Omit<Attempt, 'counts'>): StarsTable {
  const side = newSide({ kind: 'user', id: origin.person.id });
  const setup = { ...puzzleSetup(puzzle.rows), isRandom: true };
  const table = newTable(
    origin,
    { game: STARS, setup, sides: [side, side], clock: 0, language: origin.language },
    0,
  );
  const log = player?.puzzle?.day === day ? player.puzzle.moves : [];
  return { ...table, id: String(day), log, position: log.length };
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
  const key = within(scopeId, person.id);
  await records.of(PLAYER_RECORD).setAside(key);
  return {
    day,
    counts: dayOf((await forgottenAt(person.id, services)) ?? 0) !== day,
    puzzle: await workers.once(PUZZLE_OF_DAY, day),
    player: await records.of(PLAYER_RECORD).get(key),
  };
}

async function present(origin: Origin, services: Services, attempt: Attempt): Promise<Message> {
  const { day, puzzle, player, counts } = attempt;
  const table = tableOf(origin, attempt);
  const style = await styleOf(origin, services);
  if (isLive(table)) return puzzleMessage(table, day, puzzle, style);
  // Here rather than with the last pick, so that looking again mends a ranking that a crash missed.
  await rankStreak(services.records, origin.scopeId, origin.person.id, player?.streak);
  return puzzleResult(table, day, puzzle, counts ? streakOn(day, player) : undefined, style);
}

export async function showPuzzle(origin: Origin, services: Services): Promise<Message> {
  return present(origin, services, await attemptOf(origin, services));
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
  const { scopeId, person } = origin;
  const { records } = services;
  const { day, puzzle, counts } = await attemptOf(origin, services);
  await records.trace(person.id, scopeId, OWN_RECORD);
  const player = await records.of(PLAYER_RECORD).update(within(scopeId, person.id), (current) => {
    const before = requireOpen(tableOf(origin, { day, puzzle, player: current }), stamp);
    const { over, scores } = stateOf(makeMove(before, person, move, 0));
    const moved = { ...(current ?? NEW_PLAYER), puzzle: { day, moves: [...before.log, move] } };
    return over && counts ? withPuzzleResult(moved, day, scores.sith >= puzzle.optimum) : moved;
  });
  return present(origin, services, { day, puzzle, player, counts });
}
