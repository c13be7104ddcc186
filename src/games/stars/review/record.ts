import { z } from 'zod';
import { nobody, type RecordKind } from '../../../records/kind.js';
import { SIDES } from '../../../tables/table.js';
import { DIRECTIONS } from '../rules/pickers.js';

const reviewedTurn = z.object({
  /** Where the turn begins in the game's log. */
  move: z.int(),
  side: z.literal(SIDES),
  /** Sith's final margin with best play, before the turn. In a duel, Sith's chance to win. */
  outlook: z.number(),
  /** What the turn gave up, in the same unit. */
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
export const REVIEW_RECORD: RecordKind<Review> = {
  name: 'review',
  format: 1,
  schema: () => review,
  export: 'always',
  purge: 'withScope',
  onDamage: 'setAside',
  peopleIn: nobody,
};
