import { z } from 'zod';
import { isOutsideScope, recordScope, within } from '../../chat/place.js';
import type { Services } from '../../handlers/services.js';
import type { RecordKind } from '../../records/kind.js';
import { notePlayAtHome } from '../../records/retention.js';
import type { Change, Listing } from '../../store/storage.js';
import { ratingSchema } from '../../tables/table.js';
import { compact } from '../../text/words.js';

const tally = z.object({ wins: z.int(), draws: z.int(), losses: z.int() });
export type Tally = Readonly<z.output<typeof tally>>;
export const NO_GAMES: Tally = { wins: 0, draws: 0, losses: 0 };

const schema = z.object({
  format: z.literal(2),
  rating: ratingSchema.optional(),
  /** The rating after each of the latest rated games, oldest first. */
  course: z.array(z.object({ day: z.int(), value: z.int() })),
  /** What has been done towards a place on the leaderboard. It goes once the place is earned. */
  trial: z.object({ games: z.int(), opponents: z.array(z.string()) }).optional(),
  /** By game, and by level of the computer. */
  tallies: z.record(z.string(), tally),
  bestPick: z.int(),
  /** The ids of the arenas that they have won. */
  titles: z.array(z.string()).optional(),
  /** The latest games, oldest first. A game that is listed here has been counted. */
  games: z.array(z.string()),
  /** An opponent's id for each rated game against them on `day`, the last with a rated game. */
  met: z.object({ day: z.int(), opponents: z.array(z.string()) }).optional(),

  /** `length` puzzles solved in a row, the last on `day`. */
  streak: z.object({ day: z.int(), length: z.int(), longest: z.int() }).optional(),
});
export type Player = Readonly<z.output<typeof schema>>;

const NO_TRIAL = { games: 0, opponents: [] };
export const NEW_PLAYER: Player = {
  format: 2,
  course: [],
  trial: NO_TRIAL,
  tallies: {},
  bestPick: 0,
  games: [],
};

/** In format 1, whoever had a rating was ranked. */
function upgraded(record: unknown): unknown {
  const old = record as { format?: unknown; rating?: unknown } | undefined;
  if (old?.format !== 1) return record;
  return { ...old, format: 2, course: [], trial: old.rating ? undefined : NO_TRIAL };
}

/** The ranking of the streaks that are alive on a day. So a lapsed one needs no taking out. */
export function streaksOn(day: number, scopeId: string): string {
  return `streaks:${scopeId}:${day}`;
}

function listings({ rating, trial, streak }: Player, key: string): Listing[] {
  const [scopeId = '', member = ''] = key.split(':');
  const days = streak?.length && !isOutsideScope(scopeId) ? [streak.day, streak.day + 1] : [];
  return compact([
    rating && {
      ranking: `${trial ? 'unranked' : 'ratings'}:${scopeId}`,
      member,
      score: Math.round(rating.value),
    },
    ...days.map((day) => ({ ranking: streaksOn(day, scopeId), member, score: streak?.length })),
  ]);
}

export const PLAYER_RECORD: RecordKind<Player> = {
  name: 'player',
  format: 2,
  schema: () => z.preprocess(upgraded, schema),
  onDamage: 'setAside',
  export: 'always',
  purge: 'withScope',
  isPersonal: true,
  peopleIn: ({ trial, met }, key) => [
    ...new Set([key.replace(/.*:/, ''), ...(trial?.opponents ?? []), ...(met?.opponents ?? [])]),
  ],
  rankings: ['ratings', 'unranked', 'streaks'],
  listings,
};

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
