import { isPractice } from '../../tables/seats/sides.js';
import { isUnderWay } from '../../tables/stakes.js';
import { moversOf, replay, resultOf, sideMovedFor } from '../../tables/state.js';
import { otherSide, type Table } from '../../tables/table.js';
import { dayOf } from '../../tasks/clock.js';
import { applyChange, opponentsMetOn, ratingOn } from './glicko.js';
import { NO_GAMES, type Player, type Tally } from './player.js';
import { trialAfter } from './rank.js';

const RATINGS_CHARTED = 100;

/** A win over the computer on a chosen set-up, or with a hint or a take-back. */
export function isEasyWin(table: Table): boolean {
  const { game, setup, sides, position, log } = table;
  const winner = resultOf(table);
  if (typeof winner !== 'number' || sides[otherSide(winner)].owner.kind !== 'computer')
    return false;
  // Only a take-back makes the position rise faster than the log.
  return game.isStandard?.(setup) === false || !!sides[winner].hints || position > log.length;
}

/** Undefined if the game doesn't count for this person. */
export function outcomeFor(table: Table, userId: string): keyof Tally | undefined {
  if (table.settlement?.uncounted) return undefined;
  const [side, result] = [sideMovedFor(table, userId), resultOf(table)];
  if (side === undefined || result === undefined || isPractice(table) || !isUnderWay(table))
    return undefined;
  return result === 'draw' ? 'draws' : result === side ? 'wins' : 'losses';
}

/** A player's record with one more game in it. */
export function withGame(player: Player, userId: string, table: Table): Player {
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

  const change = table.settlement?.changes.find((one) => one.userId === userId);
  if (!change) return counted;
  const day = dayOf(table.endedAt ?? 0);
  const [before, opponents] = [ratingOn(day, player), moversOf(table, otherSide(side))];
  const rating = applyChange(before, change);
  const start = { day: player.met?.day ?? day, value: Math.round(before.value) };
  const course = player.course.length > 0 ? player.course : [start];
  return {
    ...counted,
    rating,
    course: [...course.slice(-RATINGS_CHARTED), { day, value: Math.round(rating.value) }],
    trial: trialAfter(player.trial, opponents),
    met: { day, opponents: [...opponentsMetOn(day, player), ...opponents] },
  };
}
