import { z } from 'zod';
import { within } from '../../chat/place.js';
import type { RecordKind, Records } from '../../records/records.js';
import type { Services } from '../../handlers/services.js';
import { isNewerTable, tableSchema } from '../../tables/format.js';
import { peopleIn, type Table } from '../../tables/table.js';
import { compact } from '../../text/words.js';

export const ratingSchema = z.object({
  value: z.number(),
  deviation: z.number(),
  volatility: z.number(),
});
export type Rating = Readonly<z.output<typeof ratingSchema>>;

const ratingChange = z.object({ userId: z.string(), before: ratingSchema, after: ratingSchema });
export type RatingChange = Readonly<z.output<typeof ratingChange>>;

const fields = z.object({
  format: z.literal(2),
  endedAt: z.number(),
  /** Fixed before any is paid, so that a settlement that is resumed pays the same. */
  changes: z.array(ratingChange).optional(),
  /** Fixed with `changes`: the game is left out of its players' tallies. */
  uncounted: z.boolean().optional(),
  /** Whether every player's record has taken the game in. */
  settled: z.boolean(),
});
export type Archived = Readonly<z.output<typeof fields> & { table: Table }>;

/** Format 1 called the table a session. */
function upgraded(record: unknown): unknown {
  const old = record as { format?: unknown; session?: unknown } | undefined;
  return old?.format === 1 ? { ...old, format: 2, table: old.session } : record;
}

/** A finished table. Its ranking, `games`, is scored by when each ended. */
export const ARCHIVE_RECORD: RecordKind<Archived> = {
  name: 'archive',
  format: 2,
  schema: (games) => z.preprocess(upgraded, fields.extend({ table: tableSchema(games) })),
  isNewer: (record, games) => isNewerTable((record as Partial<Archived>).table, games),
  export: 'always',
  purge: 'withScope',
  rankings: ['games'],
  forget: {
    async erase({ scopeId, userId, ids }, { records }) {
      for (const id of ids)
        await records.erase(ARCHIVE_RECORD, within(scopeId, id), userId, (entry) => {
          const changes = entry.changes?.filter((change) => change.userId !== userId);
          return records.anonymised(ARCHIVE_RECORD, { ...entry, changes }, userId);
        });
    },
    tracesOf: (id, entry) => (entry ? peopleIn(entry.table) : []).map((userId) => ({ userId, id })),
  },
};

/** A settled entry is the receipt for all of this. */
export async function archiveTable(table: Table, { records, clock }: Services): Promise<void> {
  const { scopeId, id, endedAt = clock.now() } = table;
  const archive = records.of(ARCHIVE_RECORD);
  await archive.setAside(within(scopeId, id));
  await archive.update(within(scopeId, id), async (existing) => {
    if (existing?.settled) return existing;
    await Promise.all([
      ...peopleIn(table).map((userId) => records.trace(userId, scopeId, id, endedAt)),
      table.log.length > 0 && records.ranking('games', scopeId).set(id, endedAt),
    ]);
    return existing ?? { format: 2, table: { ...table, recent: [] }, endedAt, settled: false };
  });
}

/** Leaves out any that is missing or unreadable. */
export async function archived(
  records: Records,
  scopeId: string,
  ids: readonly string[],
): Promise<Archived[]> {
  const archive = records.of(ARCHIVE_RECORD);
  return compact(
    await Promise.all(ids.map((id) => archive.get(within(scopeId, id)).catch(() => undefined))),
  );
}
