import { dayOf } from '../ports/clock.js';
import { moversOf, replayStars, resultOf, sideMovedFor, starsTaken } from '../sessions/replay.js';
import { otherSide, type Session } from '../sessions/session.js';
import { isPractice } from '../sessions/sides.js';
import { isUnderWay } from '../sessions/stakes.js';
import { applyChange, NEW_RATING, opponentsMetOn } from './ratings.js';
import type { ArchivedGame, Player, Tally } from './schemas.js';

/** Undefined if the game doesn't count for this person. */
export function outcomeFor(session: Session, userId: string): keyof Tally | undefined {
  const [side, result] = [sideMovedFor(session, userId), resultOf(session)];
  if (side === undefined || result === undefined || isPractice(session) || !isUnderWay(session))
    return undefined;
  return result === 'draw' ? 'draws' : result === side ? 'wins' : 'losses';
}

/** A player's record with one more game in it. */
export function withGame(
  player: Player,
  userId: string,
  { session, changes, endedAt }: ArchivedGame,
): Player {
  const listed = { ...player, games: [...player.games, session.id] };
  const [side, outcome] = [sideMovedFor(session, userId), outcomeFor(session, userId)];
  if (side === undefined || !outcome) return listed;

  const opponent = session.sides[otherSide(side)].owner;
  const level = session.game === 'stars' && opponent.kind === 'computer' ? [opponent.level] : [];
  const tallies = { ...player.tallies };
  for (const heading of [session.game, ...level]) {
    const tally = tallies[heading] ?? { wins: 0, draws: 0, losses: 0 };
    tallies[heading] = { ...tally, [outcome]: tally[outcome] + 1 };
  }
  const steps = session.game === 'stars' ? replayStars(session).steps : [];
  const picks = steps.filter(({ entry }) => entry.by === userId).map(starsTaken);
  const counted = { ...listed, tallies, bestPick: Math.max(player.bestPick, ...picks) };

  const change = changes.find((one) => one.userId === userId);
  if (!change) return counted;
  const day = dayOf(endedAt);
  return {
    ...counted,
    rating: applyChange(player.rating ?? NEW_RATING, change),
    met: {
      day,
      opponents: [...opponentsMetOn(day, player), ...moversOf(session, otherSide(side))],
    },
  };
}
