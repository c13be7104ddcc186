import { z } from 'zod';
import type { RecordKind } from '../../../records/kind.js';
import { TEAMS } from '../rules/pickers.js';
import { moveSchema, setupSchema } from '../table.js';

const ending = z.object({
  setup: setupSchema.omit({ isRandom: true }),
  rows: setupSchema.shape.rows,
  scores: z.object({ sith: z.int(), jedi: z.int() }),
  round: z.int(),
  team: z.enum(TEAMS),
  slot: z.int(),
  margin: z.int().optional(),
});

const exercise = z.object({
  id: z.string(),
  kind: z.enum(['lesson', 'daily', 'practice', 'mistake']),
  /** Which lesson, the puzzle's day, the level of practice, or the mistake's place in its game's log. */
  number: z.int(),
  /** Kept whole, so that a try goes on whatever puzzles another release would make. */
  ending,
  /** Counting the current one. */
  tries: z.int(),
  /** Of the current try, with the defence's. */
  moves: z.array(moveSchema).readonly(),
  /** The place among them of the pick that lost the win. */
  slip: z.int().optional(),
  /** It rises with every change, so that a control works once. */
  position: z.int(),
  /** The day's puzzle had been solved before this exercise was opened. */
  wasSolved: z.boolean().optional(),
});
export type Exercise = Readonly<z.output<typeof exercise>>;
export type Kind = Exercise['kind'];

const schema = z.object({
  format: z.literal(2),
  /** Of the last change. */
  day: z.int(),
  /** At most one of each kind, with the last to be used at the end. */
  exercises: z.array(exercise).readonly(),
  /** The day of a try at an earlier release's puzzle. */
  earlierTry: z.int().optional(),
});
export type Tries = Readonly<z.output<typeof schema>>;

/** Format 1 held moves at a puzzle that is no longer made. */
function upgraded(record: unknown): unknown {
  const { format, day } = (record ?? {}) as { format?: unknown; day?: unknown };
  return format === 1 ? { format: 2, day, exercises: [], earlierTry: day } : record;
}

/** A person's exercises, wherever they play them. It is deleted once a whole day has passed without a change. */
export const TRY_RECORD: RecordKind<Tries> = {
  name: 'try',
  format: 2,
  schema: () => z.preprocess(upgraded, schema),
  // A copy would never be deleted.
  onDamage: 'delete',
  export: 'always',
  purge: 'never',
  isPersonal: true,
  peopleIn: (_tries, userId) => [userId],
};
