import { isPractice } from '../../tables/seats/sides.js';
import { isUnderWay } from '../../tables/stakes.js';
import { moversOf, replay, resultOf, sideMovedFor } from '../../tables/state.js';
import { otherSide, type Table } from '../../tables/table.js';
import { dayOf } from '../../tasks/clock.js';
import { applyChange, opponentsMetOn, ratingOn } from './glicko.js';
import { NO_GAMES, type Player, seasonOf, type Tally, withSeason } from './player.js';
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
  return table.settlement?.voiding ? undefined : outcomeGiven(table, userId);
}

function outcomeGiven(table: Table, userId: string): keyof Tally | undefined {
  if (table.settlement?.uncounted) return undefined;
  const [side, result] = [sideMovedFor(table, userId), resultOf(table)];
  if (side === undefined || result === undefined || isPractice(table) || !isUnderWay(table))
    return undefined;
  return result === 'draw' ? 'draws' : result === side ? 'wins' : 'losses';
}

function withTallied(player: Player, userId: string, table: Table, step: 1 | -1): Player {
  const [side, outcome] = [sideMovedFor(table, userId), outcomeGiven(table, userId)];
  if (side === undefined || !outcome) return player;
  const opponent = table.sides[otherSide(side)].owner;
  const level = table.game.takesSkill && opponent.kind === 'computer' ? [opponent.level] : [];
  const tallies = { ...player.tallies };
  for (const heading of [table.game.name, ...level]) {
    const tally = tallies[heading] ?? NO_GAMES;
    tallies[heading] = { ...tally, [outcome]: Math.max(0, tally[outcome] + step) };
  }
  return { ...player, tallies };
}

/** Those who moved against a person. */
export function opponentsIn(table: Table, userId: string): string[] {
  const side = sideMovedFor(table, userId);
  return side === undefined ? [] : moversOf(table, otherSide(side));
}

/** A player's record with a game taken back. Its deviation stands, and so do a past season's ratings. */
export function withoutGame(player: Player, userId: string, table: Table, current: number): Player {
  const { changes = [], season = 1 } = table.settlement ?? {};
  const [change, { rating, course }] = [
    changes.find((one) => one.userId === userId),
    seasonOf(player, season),
  ];
  const untallied = withTallied(player, userId, table, -1);
  if (!change || !rating || season !== current) return untallied;
  const value = rating.value - change.after.value + change.before.value;
  return withSeason(untallied, season, {
    rating: { ...rating, value },
    course: course.map((point) =>
      point === course.at(-1) ? { ...point, value: Math.round(value) } : point,
    ),
  });
}

/** A player's record with one more game in it. */
export function withGame(player: Player, userId: string, table: Table): Player {
  const listed = { ...player, games: [...player.games, table.id] };
  if (!outcomeGiven(table, userId)) return listed;
  const steps = replay(table).steps;
  const picks = steps
    .filter(({ entry }) => entry.by === userId)
    .map((step) => table.game.gainOf?.(step) ?? 0);
  const counted = {
    ...withTallied(listed, userId, table, 1),
    bestPick: Math.max(player.bestPick, ...picks),
  };
  const { changes = [], season = 1 } = table.settlement ?? {};
  const change = changes.find((one) => one.userId === userId);
  if (!change) return counted;
  const [day, sofar] = [dayOf(table.endedAt ?? 0), seasonOf(player, season)];
  const [before, opponents] = [ratingOn(day, sofar), opponentsIn(table, userId)];
  const rating = applyChange(before, change);
  const start = { day: sofar.met?.day ?? day, value: Math.round(before.value) };
  const course = sofar.course.length > 0 ? sofar.course : [start];
  return withSeason(counted, season, {
    rating,
    course: [...course.slice(-RATINGS_CHARTED), { day, value: Math.round(rating.value) }],
    trial: trialAfter(sofar.trial, opponents),
    met: { day, opponents: [...opponentsMetOn(day, sofar), ...opponents] },
  });
}
