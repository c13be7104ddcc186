import { z } from 'zod';
import { isOutsideScope, recordScope, within } from '../../chat/place.js';
import { type Level, LEVELS } from '../../games/levels.js';
import type { Services } from '../../handlers/services.js';
import type { RecordKind } from '../../records/kind.js';
import { notePlayAtHome } from '../../records/retention.js';
import type { Change, Listing } from '../../store/storage.js';
import { ratingSchema } from '../../tables/table.js';
import { compact } from '../../text/words.js';

const tally = z.object({ wins: z.int(), draws: z.int(), losses: z.int() });
export type Tally = Readonly<z.output<typeof tally>>;
export const NO_GAMES: Tally = { wins: 0, draws: 0, losses: 0 };

/** A person's part in one season. */
const inSeason = z.object({
  rating: ratingSchema.optional(),
  /** The rating after each of the latest rated games, oldest first. */
  course: z.array(z.object({ day: z.int(), value: z.int() })),
  /** What has been done towards a place on the leaderboard. It goes once the place is earned. */
  trial: z.object({ games: z.int(), opponents: z.array(z.string()) }).optional(),
  /** An opponent's id for each rated game against them on `day`, the last with a rated game. */
  met: z.object({ day: z.int(), opponents: z.array(z.string()) }).optional(),
  /** The ids of the arenas that they have won. */
  titles: z.array(z.string()).readonly().optional(),
});

export type InSeason = Readonly<z.output<typeof inSeason>>;

const schema = z.object({
  format: z.literal(3),
  /** By number. So a season ends without a write to any player. */
  seasons: z.record(z.string(), inSeason),
  /** By game, and by level of the computer. */
  tallies: z.record(z.string(), tally),
  bestPick: z.int(),
  /** The latest games, oldest first. A game that is listed here has been counted. */
  games: z.array(z.string()),
  /** A game that is being voided, and is listed here, has been given back. */
  voided: z.array(z.string()).optional(),
  /** `length` puzzles solved in a row, the last on `day`. `tries` are that day's, and then the day's before. */
  streak: z
    .object({ day: z.int(), length: z.int(), longest: z.int(), tries: z.array(z.int()).optional() })
    .optional(),
  /** Practice puzzles: how many, the level of the next, and the last to be counted. */
  practice: z
    .object({
      tried: z.int(),
      solved: z.int(),
      level: z.int(),
      last: z.object({ id: z.string(), isSolved: z.boolean() }),
    })
    .optional(),
  /** Keeps them off the leaderboards. */
  isBarred: z.boolean().optional(),
});

export type Player = Readonly<z.output<typeof schema>>;

const NEW_TO_SEASON: InSeason = { course: [], trial: { games: 0, opponents: [] } };

export const NEW_PLAYER: Player = { format: 3, seasons: {}, tallies: {}, bestPick: 0, games: [] };

export function seasonOf(player: Player | undefined, season: number): InSeason {
  return player?.seasons[season] ?? NEW_TO_SEASON;
}

export function withSeason(player: Player, season: number, change: Partial<InSeason>): Player {
  return {
    ...player,
    seasons: { ...player.seasons, [season]: { ...seasonOf(player, season), ...change } },
  };
}

/** Earlier formats hold the first season. In format 1, whoever had a rating was ranked. */
function upgraded(record: unknown): unknown {
  const old = record as { format?: unknown; rating?: unknown } | undefined;
  if (old?.format !== 1 && old?.format !== 2) return record;
  const added = old.format === 1 && (old.rating ? { course: [] } : NEW_TO_SEASON);
  return { ...old, format: 3, seasons: { 1: { ...old, ...added } } };
}

/** The ranking of a season's ranked players, or of those who are not ranked yet. */
export function ladderOf(which: 'ratings' | 'unranked', scopeId: string, season: number): string {
  return `${which}:${scopeId}${season === 1 ? '' : `:${season}`}`;
}

/** The ranking of the streaks that are alive on a day. So a lapsed one needs no taking out. */
export function streaksOn(day: number, scopeId: string): string {
  return `streaks:${scopeId}:${day}`;
}

function listings({ seasons, streak, isBarred }: Player, key: string): Listing[] {
  if (isBarred) return [];
  const [scopeId = '', member = ''] = key.split(':');
  const days = streak?.length && !isOutsideScope(scopeId) ? [streak.day, streak.day + 1] : [];
  return compact([
    ...Object.entries(seasons).map(
      ([season, { rating, trial }]) =>
        rating &&
        trial?.games !== 0 && {
          ranking: ladderOf(trial ? 'unranked' : 'ratings', scopeId, Number(season)),
          member,
          score: Math.round(rating.value),
        },
    ),
    ...days.map((day) => ({ ranking: streaksOn(day, scopeId), member, score: streak?.length })),
  ]);
}

export const PLAYER_RECORD: RecordKind<Player> = {
  name: 'player',
  format: 3,
  schema: () => z.preprocess(upgraded, schema),
  onDamage: 'setAside',
  export: 'always',
  purge: 'withScope',
  isPersonal: true,
  peopleIn({ seasons }, key) {
    const opponents = Object.values(seasons).flatMap(({ trial, met }) => [
      ...(trial?.opponents ?? []),
      ...(met?.opponents ?? []),
    ]);
    return [...new Set([key.replace(/.*:/, ''), ...opponents])];
  },
  rankings: ['ratings', 'unranked', 'streaks'],
  listings,
};

export function highestBeaten(player: Player | undefined): Level | undefined {
  return LEVELS.findLast((level) => player?.tallies[level]?.wins);
}

/** The key of the record that a person's play in a scope goes to. */
export function playerKey(scopeId: string, userId: string): string {
  return within(recordScope(scopeId, userId), userId);
}

/** Changes the record that a person's play in a scope goes to. */
export async function changePlayer(
  scopeId: string,
  userId: string,
  { records, clock }: Services,
  change: Change<Player>,
): Promise<Player | undefined> {
  if (isOutsideScope(scopeId)) await notePlayAtHome(records, userId, clock.now());
  return records.of(PLAYER_RECORD).update(playerKey(scopeId, userId), change);
}
