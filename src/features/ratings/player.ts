import { z } from 'zod';
import { homeScope, recordScope, within } from '../../chat/place.js';
import { moveSchema } from '../../games/stars/table.js';
import type { RecordKind, Records } from '../../records/records.js';
import { notePlayAtHome } from '../../records/retention.js';
import { ratingSchema } from '../history/archive.js';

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
  /** Only the first release wrote this. A try now has a record of its own. */
  puzzle: z.object({ day: z.int(), moves: z.array(moveSchema) }).optional(),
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

/** The trace of a player's record that no game led to. */
export const OWN_RECORD = '';

/** `streak-days` is scored by minus the day of each last solve. */
const RANKINGS = ['ratings', 'unranked', 'streaks', 'streak-days'];

export const PLAYER_RECORD: RecordKind<Player> = {
  name: 'player',
  format: 2,
  schema: () => z.preprocess(upgraded, schema),
  export: 'always',
  purge: 'withScope',
  rankings: RANKINGS,
  forget: {
    async erase({ scopeId, userId }, { records }) {
      await records.queue.run(scopeId, async () => {
        await records.erase(PLAYER_RECORD, within(scopeId, userId), userId, () => undefined);
        // Opponents keep a note of whom they met.
        for (const key of await records.keysNaming(PLAYER_RECORD, `${scopeId}:`, userId))
          await records.erase(PLAYER_RECORD, key, userId, (player) =>
            records.anonymised(PLAYER_RECORD, player, userId),
          );
        for (const name of RANKINGS) await records.ranking(name, scopeId).set(userId, undefined);
      });
      if (scopeId === homeScope(userId)) await notePlayAtHome(records, userId, undefined);
    },
    tracesOf: (userId) => [{ userId, id: OWN_RECORD }],
  },
};

/** The key of the record that a person's play in a scope goes to. */
export function playerKey(scopeId: string, userId: string): string {
  return within(recordScope(scopeId, userId), userId);
}

/** Call before writing a record that no game in its own scope led to, so that it will be deleted. */
export async function traceOwnRecord(
  records: Records,
  scopeId: string,
  userId: string,
  now: number,
): Promise<void> {
  const keeper = recordScope(scopeId, userId);
  await records.trace(userId, keeper, OWN_RECORD);
  if (keeper !== scopeId) await notePlayAtHome(records, userId, now);
}
