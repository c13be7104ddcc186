import { z } from 'zod';
import { isOutside } from '../../chat/place.js';
import { type Shown, SHOWN_RECORD, shownKey } from '../../delivery/shown.js';
import { nobody, type RecordKind } from '../../records/kind.js';
import type { Records } from '../../records/records.js';
import { isDamaged, type Versioned } from '../../store/storage.js';
import { ENGLISH } from '../../text/languages.js';
import { boardVersion } from '../board-memo.js';
import type { Game } from '../game.js';
import { isBetweenPeople } from '../stakes.js';
import { isLive } from '../state.js';
import { commonSchema, settlementSchema, type Table, TABLE_FORMAT } from '../table.js';
import { BOARD, requestsAt } from '../view/requests.js';
import { isNewerTable, TABLE_RECORD, tableAddress, tableKey, tableSchema } from './record.js';

// Formats 1 and 2 kept a table under its channel's key, a copy of a finished one under `archive:`,
// and a list of the live ones. Each is moved to the table's own key when it is first met.

const formatOne = z.looseObject({ sides: z.array(z.looseObject({})), log: z.array(z.unknown()) });
const seating = z.object({ sides: commonSchema.shape.sides, soloist: z.string().optional() });

/** Format 1 worked this out each time that it was asked. */
function wasRated(old: Record<string, unknown>, games: readonly Game[]): boolean {
  const game = games.find(({ name }) => name === old.game);
  const [setup, seats] = [game?.setupSchema.safeParse(old.setup).data, seating.safeParse(old).data];
  if (!setup || !seats || !game?.wasRatable?.(setup)) return false;
  return isBetweenPeople({ sides: seats.sides, practiceUser: seats.soloist });
}

/** Format 1 had no take-backs, so the number of moves that its controls carry is the position. */
function fromFormatOne(record: unknown, games: readonly Game[]): object | undefined {
  const old = formatOne.safeParse(record).data;
  return (
    old && {
      ...old,
      scopeId: old.guildId,
      position: old.log.length,
      language: ENGLISH,
      practiceUser: old.soloist,
      rated: wasRated(old, games),
      held: old.paused,
      sides: old.sides.map((side) => ({ ...side, autoMovers: side.autoRollers })),
    }
  );
}

/** A table, and what it said of its channel: that posts were refused, and how much of the log was seen. */
export interface EarlierTable {
  readonly format: 2;
  readonly table: Table;
  readonly held?: boolean;
  readonly unposted?: number;
}

export function earlierTableSchema(games: readonly Game[]): z.ZodType<EarlierTable> {
  const fields = z.object({
    format: z.literal(2),
    table: tableSchema(games),
    held: z.boolean().optional(),
    unposted: z.int().optional(),
  });
  return z.preprocess((record) => {
    const { format } = (record ?? {}) as Partial<Versioned>;
    const old: Record<string, unknown> | undefined =
      format === 1 || format === 2
        ? { ...(format === 1 ? fromFormatOne(record, games) : (record as object)) }
        : undefined;
    // Proposals were numbered by the revision.
    const added = { turnRevision: old?.revision, proposalsMade: old?.revision, notices: [] };
    return old && { ...old, format: 2, table: { ...old, ...added, format: TABLE_FORMAT } };
  }, fields);
}

const archiveFields = settlementSchema
  .omit({ isPaid: true })
  .partial()
  .extend({ format: z.literal([1, 2]), endedAt: z.number(), settled: z.boolean() });
type Archived = z.output<typeof archiveFields> & { table: EarlierTable };

export const ARCHIVE_RECORD: RecordKind<Archived> = {
  name: 'archive',
  format: 2,
  schema: (games: readonly Game[]) =>
    z.preprocess(
      // Format 1 called the table a session.
      (record) => ({
        table: (record as { session?: unknown } | undefined)?.session,
        ...(record as object),
      }),
      archiveFields.extend({ table: earlierTableSchema(games) }),
    ),
  isNewer: (record, games: readonly Game[]) =>
    isNewerTable((record as Partial<Archived>).table, games),
  export: 'always',
  purge: 'withScope',
  peopleIn: nobody,
  upgrade: (_entry, key, records) => moveFromArchive(key, records),
};

/** `isOwed` says that the table's result was never posted. */
export async function moveFromArchive(
  key: string,
  records: Records,
  isOwed: boolean = false,
): Promise<void> {
  await records.of(ARCHIVE_RECORD).update(key, async (entry) => {
    if (!entry) return undefined;
    const { changes, uncounted, settled, endedAt } = entry;
    const settlement =
      changes || settled ? { changes: changes ?? [], uncounted, isPaid: settled } : undefined;
    const table = { ...entry.table.table, endedAt, settlement, isClosed: settled && !isOwed };
    await records.of(TABLE_RECORD).update(key, (moved) => moved ?? table);
    return undefined;
  });
}

export async function moveFromChannel(
  { table, held, unposted }: EarlierTable,
  records: Records,
): Promise<void> {
  const key = tableKey(table);
  if (await records.of(TABLE_RECORD).get(key)) return;
  const isOwed = unposted !== undefined;
  const { revision, position, log, activeAt } = table;
  const seen = isOwed
    ? { revision: revision - 1, position: position - (log.length - unposted) }
    : { revision, position };
  const entry = { at: 0, channelId: table.channelId };
  const messages: Shown['messages'] = {
    ...Object.fromEntries(requestsAt(table).map(({ name }) => [name, { ...entry, version: '' }])),
    [BOARD]: { ...entry, version: isOwed ? '' : boardVersion(table, !held), memo: seen },
  };
  const hasEnded = !isLive(table);
  // A damaged archive says nothing of what was paid, and nothing is paid twice.
  const archive = await records
    .of(ARCHIVE_RECORD)
    .get(key)
    .catch((error: unknown) => {
      if (!isDamaged(error)) throw error;
      return { settled: true, isDamaged: true };
    });
  const isClosed = hasEnded && archive?.settled && !isOwed;
  if (!isClosed)
    await records.of(SHOWN_RECORD).update(shownKey(tableAddress(table)), () => ({
      format: 1,
      messages,
      blockedAt: held && !isOutside(table) ? 0 : undefined,
    }));
  if (archive && !('isDamaged' in archive)) return moveFromArchive(key, records, isOwed);
  const endedAt = table.endedAt ?? (hasEnded ? activeAt : undefined);
  const settlement = archive && { changes: [], isPaid: true };
  await records
    .of(TABLE_RECORD)
    .update(key, (moved) => moved ?? { ...table, endedAt, settlement, isClosed });
}
