import { createHmac, randomBytes } from 'node:crypto';
import { z } from 'zod';
import type { Privacy, Services } from '../../handlers/services.js';
import { nobody, type RecordKind } from '../../records/kind.js';
import type { Records } from '../../records/records.js';
import { unlessUnreadable } from '../../store/storage.js';
import { type Clock, DAY } from '../../tasks/clock.js';

// Who has used /forget in the last day, so that it cannot wipe a loss and bring a fresh rating.

const ONLY = 'all';
const KEY_BYTES = 32;

const schema = z.object({
  format: z.literal(1),
  /** Random, and gone with the last mark. */
  key: z.string(),
  /** When each person was forgotten, by the keyed hash of their id. */
  times: z.record(z.string(), z.number()),
});
type Marks = z.output<typeof schema>;

export const MARKS_RECORD: RecordKind<Marks> = {
  name: 'marks',
  format: 1,
  schema: () => schema,
  export: 'never',
  purge: 'never',
  // A copy would never be deleted.
  onDamage: 'delete',
  peopleIn: nobody,
};

function hashOf({ key }: Marks, userId: string): string {
  return createHmac('sha256', key).update(userId).digest('base64url');
}

/** The same object, if none has run out. */
function unexpired(marks: Marks | undefined, now: number): Marks | undefined {
  const all = Object.entries(marks?.times ?? {});
  const kept = all.filter(([, time]) => now < time + DAY);
  if (!marks || kept.length === 0) return undefined;
  return kept.length === all.length ? marks : { ...marks, times: Object.fromEntries(kept) };
}

export async function sweepMarks({ records, clock }: Services): Promise<void> {
  await records
    .of(MARKS_RECORD)
    .update(ONLY, (marks) => unexpired(marks, clock.now()))
    .catch(unlessUnreadable);
}

export async function markForgotten(userId: string, services: Services): Promise<void> {
  await sweepMarks(services);
  await services.records.of(MARKS_RECORD).update(ONLY, (current) => {
    const marks = current ?? { format: 1, key: randomBytes(KEY_BYTES).toString('hex'), times: {} };
    return { ...marks, times: { ...marks.times, [hashOf(marks, userId)]: services.clock.now() } };
  });
}

export function privacySource(records: Records, clock: Clock): Privacy {
  return {
    async forgottenAt(userId) {
      const marks = unexpired(await records.readable(MARKS_RECORD, ONLY), clock.now());
      return marks?.times[hashOf(marks, userId)];
    },
  };
}
