import { createHmac, randomBytes } from 'node:crypto';
import { z } from 'zod';
import { DAY } from '../../tasks/clock.js';
import type { RecordKind } from '../../records/records.js';
import type { Services } from '../../handlers/services.js';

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
  forget: 'namesNobody',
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
  const key = `${MARKS_RECORD.name}:${ONLY}`;
  const record = await records.storage.peek(key);
  if (record === undefined) return;
  const state = records.stateOf({ key, record });
  // Not set aside, since a copy would never be deleted.
  if (state === 'damaged') await records.storage.overwrite({ key, record: undefined });
  if (state === 'readable')
    await records.of(MARKS_RECORD).update(ONLY, (marks) => unexpired(marks, clock.now()));
}

export async function markForgotten(userId: string, services: Services): Promise<void> {
  await sweepMarks(services);
  await services.records.of(MARKS_RECORD).update(ONLY, (current) => {
    const marks = current ?? { format: 1, key: randomBytes(KEY_BYTES).toString('hex'), times: {} };
    return { ...marks, times: { ...marks.times, [hashOf(marks, userId)]: services.clock.now() } };
  });
}

export async function markedAt(
  userId: string,
  { records, clock }: Services,
): Promise<number | undefined> {
  const marks = unexpired(await records.readable(MARKS_RECORD, ONLY), clock.now());
  return marks?.times[hashOf(marks, userId)];
}
