import { z } from 'zod';
import type { Services } from '../../../handlers/services.js';
import { inBatches } from '../../../records/indexing.js';
import { keyIn, type RecordKind } from '../../../records/kind.js';
import type { Records } from '../../../records/records.js';
import { unlessUnreadable } from '../../../store/storage.js';
import { dayOf } from '../../../tasks/clock.js';
import type { StarsMove } from '../rules/game.js';
import { moveSchema } from '../table.js';

const schema = z.object({ format: z.literal(1), day: z.int(), moves: z.array(moveSchema) });

/** A person's one try of the day, wherever they make it. It is deleted once the day is over. */
export const TRY_RECORD: RecordKind<z.output<typeof schema>> = {
  name: 'try',
  format: 1,
  schema: () => schema,
  // A copy would never be deleted.
  onDamage: 'delete',
  export: 'always',
  purge: 'never',
  isPersonal: true,
  peopleIn: (_try, userId) => [userId],
};

export async function movesOn(
  day: number,
  records: Records,
  userId: string,
): Promise<readonly StarsMove[]> {
  const stored = await records.of(TRY_RECORD).update(userId, (same) => same);
  return stored?.day === day ? stored.moves : [];
}

/** `extend` is given the day's moves so far, and may refuse by throwing. */
export async function extendTry(
  day: number,
  records: Records,
  userId: string,
  extend: (moves: readonly StarsMove[]) => StarsMove[],
): Promise<readonly StarsMove[]> {
  const saved = await records.of(TRY_RECORD).update(userId, (stored) => ({
    format: 1,
    day,
    moves: extend(stored?.day === day ? stored.moves : []),
  }));
  return saved?.moves ?? [];
}

export function sweepTries({ records, clock }: Services): Promise<void> {
  const today = dayOf(clock.now());
  return inBatches(records.storage.entries(`${TRY_RECORD.name}:`), async ({ key, record }) => {
    if (records.parse(TRY_RECORD, record)?.day === today) return;
    await records
      .of(TRY_RECORD)
      .update(keyIn(key), (stored) => (stored && stored.day >= today ? stored : undefined))
      .catch(unlessUnreadable);
  });
}
