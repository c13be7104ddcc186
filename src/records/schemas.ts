import { z } from 'zod';
import { LEVELS } from '../games/stars/levels.js';
import { DIRECTIONS } from '../games/stars/pickers.js';
import type { RecordKind } from '../ports/storage.js';
import { SIDES, starsEntry } from '../sessions/session.js';
import { SESSION_RECORD } from '../sessions/sessions.js';

const rating = z.object({ value: z.number(), deviation: z.number(), volatility: z.number() });
export type Rating = Readonly<z.output<typeof rating>>;

const ratingChange = z.object({ userId: z.string(), before: rating, after: rating });
export type RatingChange = Readonly<z.output<typeof ratingChange>>;

const archivedGame = z.object({
  format: z.literal(1),
  session: SESSION_RECORD.schema,
  endedAt: z.number(),
  /** Fixed when the entry is first written, so that a settlement that is resumed pays the same. */
  changes: z.array(ratingChange),
  /** Whether every player's record has taken the game in. */
  settled: z.boolean(),
});
export type ArchivedGame = Readonly<z.output<typeof archivedGame>>;
export const ARCHIVE_RECORD: RecordKind<ArchivedGame> = {
  name: 'archive',
  format: 1,
  schema: archivedGame,
};

const tally = z.object({ wins: z.int(), draws: z.int(), losses: z.int() });
export type Tally = Readonly<z.output<typeof tally>>;

const player = z.object({
  format: z.literal(1),
  rating: rating.optional(),
  tallies: z.partialRecord(z.enum(['stars', 'ring', ...LEVELS]), tally),
  bestPick: z.int(),
  /** The latest games, oldest first. A game that is listed here has been counted. */
  games: z.array(z.string()),
  /** An opponent's id for each rated game against them on `day`. */
  met: z.object({ day: z.int(), opponents: z.array(z.string()) }).optional(),
  puzzle: z.object({ day: z.int(), moves: z.array(starsEntry) }).optional(),
  /** `length` puzzles solved in a row, the last on `day`. */
  streak: z.object({ day: z.int(), length: z.int(), longest: z.int() }).optional(),
});
export type Player = Readonly<z.output<typeof player>>;
export const PLAYER_RECORD: RecordKind<Player> = { name: 'player', format: 1, schema: player };
export const NEW_PLAYER: Player = { format: 1, tallies: {}, bestPick: 0, games: [] };

const reviewedTurn = z.object({
  /** Where the turn begins in the game's log. */
  move: z.int(),
  side: z.literal(SIDES),
  /** Sith's final margin with best play, before the turn. */
  outlook: z.number(),
  loss: z.number(),
  exact: z.boolean(),
  best: z.object({
    swap: z.tuple([z.int(), z.int()]).readonly().nullable(),
    y: z.int(),
    x: z.int(),
    dir: z.enum(DIRECTIONS),
  }),
});
export type ReviewedTurn = Readonly<z.output<typeof reviewedTurn>>;

const review = z.object({ format: z.literal(1), turns: z.array(reviewedTurn) });
export type Review = Readonly<z.output<typeof review>>;
export const REVIEW_RECORD: RecordKind<Review> = { name: 'review', format: 1, schema: review };
