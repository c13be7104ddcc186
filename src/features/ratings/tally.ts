import { dayOf } from '../../ports/clock.js';
import { moversOf, replay, resultOf, sideMovedFor } from '../../tables/replay.js';
import { isPractice } from '../../tables/sides.js';
import { isUnderWay } from '../../tables/stakes.js';
import { otherSide, type Table } from '../../tables/table.js';
import type { Archived } from '../history/archive.js';
import { applyChange, NEW_RATING, opponentsMetOn } from './glicko.js';
import { NO_GAMES, type Player, type Tally } from './player.js';

/** Undefined if the game doesn't count for this person. */
export function outcomeFor(table: Table, userId: string): keyof Tally | undefined {
  const [side, result] = [sideMovedFor(table, userId), resultOf(table)];
  if (side === undefined || result === undefined || isPractice(table) || !isUnderWay(table))
    return undefined;
  return result === 'draw' ? 'draws' : result === side ? 'wins' : 'losses';
}

/** A player's record with one more game in it. */
export function withGame(
  player: Player,
  userId: string,
  { table, changes, endedAt }: Archived,
): Player {
  const listed = { ...player, games: [...player.games, table.id] };
  const [side, outcome] = [sideMovedFor(table, userId), outcomeFor(table, userId)];
  if (side === undefined || !outcome) return listed;

  const opponent = table.sides[otherSide(side)].owner;
  const level = table.game.takesSkill && opponent.kind === 'computer' ? [opponent.level] : [];
  const tallies = { ...player.tallies };
  for (const heading of [table.game.name, ...level]) {
    const tally = tallies[heading] ?? NO_GAMES;
    tallies[heading] = { ...tally, [outcome]: tally[outcome] + 1 };
  }
  const steps = replay(table).steps;
  const picks = steps
    .filter(({ entry }) => entry.by === userId)
    .map((step) => table.game.gainOf?.(step) ?? 0);
  const counted = { ...listed, tallies, bestPick: Math.max(player.bestPick, ...picks) };

  const change = changes?.find((one) => one.userId === userId);
  if (!change) return counted;
  const day = dayOf(endedAt);
  return {
    ...counted,
    rating: applyChange(player.rating ?? NEW_RATING, change),
    met: {
      day,
      opponents: [...opponentsMetOn(day, player), ...moversOf(table, otherSide(side))],
    },
  };
}
