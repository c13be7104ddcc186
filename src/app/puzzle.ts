import type { Message } from '../chat/reply.js';
import type { Origin } from '../chat/request.js';
import type { Puzzle } from '../engine/puzzle.js';
import type { StarsMove } from '../games/stars/game.js';
import { puzzleSetup } from '../games/stars/puzzle.js';
import { dayOf } from '../ports/clock.js';
import { NEW_PLAYER, type Player } from '../records/schemas.js';
import { within } from '../records/shelves.js';
import { rankStreak, streakOn, withPuzzleResult } from '../records/streaks.js';
import type { Stamp } from '../sessions/guards.js';
import { makeMove } from '../sessions/moves.js';
import { newSession, newSide } from '../sessions/new-session.js';
import { Refused } from '../sessions/refusal.js';
import { isLive, replayStars } from '../sessions/replay.js';
import type { StarsSession } from '../sessions/session.js';
import { PUZZLE_TEAM, puzzleMessage, puzzleResult } from '../views/puzzle.js';
import type { Services } from './services.js';

/** A person's try at today's puzzle, as a game of one round that lives in their own record. */
interface Attempt {
  readonly day: number;
  readonly puzzle: Puzzle;
  readonly player: Player | undefined;
}

function gameOf(origin: Origin, { day, puzzle, player }: Attempt): StarsSession {
  const side = newSide({ kind: 'user', id: origin.member.id }, PUZZLE_TEAM);
  const setup = { ...puzzleSetup(puzzle.rows), isRandom: true };
  const session = newSession(origin, { game: 'stars', setup, sides: [side, side], clock: 0 }, 0);
  const log = player?.puzzle?.day === day ? player.puzzle.moves : [];
  return { ...session, game: 'stars', setup, id: String(day), log };
}

function requireOpen(game: StarsSession, stamp: Stamp): StarsSession {
  if (stamp.game !== game.id || !isLive(game)) throw new Refused({ code: 'puzzleClosed' });
  if (stamp.moves !== undefined && stamp.moves !== game.log.length)
    throw new Refused({ code: 'puzzleMovedOn' });
  return game;
}

async function attemptOf(
  { guildId, member }: Origin,
  { clock, workers, shelves }: Services,
): Promise<Attempt> {
  const day = dayOf(clock.now());
  const key = within(guildId, member.id);
  await shelves.players.setAside(key);
  return {
    day,
    puzzle: await workers.once('puzzleOfDay', day),
    player: await shelves.players.get(key),
  };
}

async function present(origin: Origin, services: Services, attempt: Attempt): Promise<Message> {
  const { day, puzzle, player } = attempt;
  const game = gameOf(origin, attempt);
  const style = await services.styles.of(game);
  if (isLive(game)) return puzzleMessage(game, day, puzzle, style);
  // Here rather than with the last pick, so that looking again mends a ranking that a crash missed.
  await rankStreak(services.shelves, origin.guildId, origin.member.id, player?.streak);
  return puzzleResult(game, day, puzzle, streakOn(day, player), style);
}

export async function showPuzzle(origin: Origin, services: Services): Promise<Message> {
  return present(origin, services, await attemptOf(origin, services));
}

export async function openPuzzle(
  origin: Origin,
  services: Services,
  game: string,
): Promise<StarsSession> {
  return requireOpen(gameOf(origin, await attemptOf(origin, services)), { game });
}

export async function playPuzzle(
  origin: Origin,
  services: Services,
  move: StarsMove,
  stamp: Stamp,
): Promise<Message> {
  const { guildId, member } = origin;
  const { shelves } = services;
  const { day, puzzle } = await attemptOf(origin, services);
  await shelves.traces(member.id).set(within(guildId, ''), 0);
  const player = await shelves.players.update(within(guildId, member.id), (current) => {
    const before = requireOpen(gameOf(origin, { day, puzzle, player: current }), stamp);
    const { game } = replayStars(makeMove(before, member, move, 0));
    const moved = { ...(current ?? NEW_PLAYER), puzzle: { day, moves: [...before.log, move] } };
    return game.over ? withPuzzleResult(moved, day, game.scores.sith >= puzzle.optimum) : moved;
  });
  return present(origin, services, { day, puzzle, player });
}
