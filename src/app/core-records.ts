import { z } from 'zod';
import type { Storage } from '../store/storage.js';
import { type Uptime, uptimeSchema } from '../delivery/downtime.js';
import { isNewerTable, tableSchema } from '../tables/format.js';
import { type LiveListRecord, liveListSchema } from '../tables/live-list.js';
import { isLive } from '../tables/replay.js';
import { type Table, TABLE_FORMAT } from '../tables/table.js';
import { say } from '../text/words.js';
import type { App } from '../handlers/feature.js';
import { type RecordKind, Records } from '../records/records.js';
import { SHARES_RECORD } from '../features/sharing/share.js';

/** A channel's current or last table. */
export const TABLE_RECORD: RecordKind<Table> = {
  name: 'game',
  format: TABLE_FORMAT,
  schema: tableSchema,
  isNewer: isNewerTable,
  damaged: say('failure.damagedGame'),
  export: 'always',
  purge: 'withScope',
  forget: {
    async erase({ scopeId, userId }, { records }) {
      for (const key of await records.keysNaming(TABLE_RECORD, `${scopeId}:`, userId))
        await records.erase(TABLE_RECORD, key, userId, (table) =>
          isLive(table) ? table : records.anonymised(TABLE_RECORD, table, userId),
        );
    },
  },
};

export const LIVE_RECORD: RecordKind<LiveListRecord> = {
  name: 'live',
  format: 1,
  schema: () => liveListSchema,
  export: 'always',
  purge: 'withScope',
  forget: 'namesNobody',
};

export const UPTIME_RECORD: RecordKind<Uptime> = {
  name: 'uptime',
  format: 1,
  schema: () => uptimeSchema,
  export: 'replacing',
  purge: 'never',
  forget: 'namesNobody',
};

const registration = z.object({ format: z.literal(1), scope: z.string() });
export type Registered = z.output<typeof registration>;

/** Where an application's commands were last put. It is put right at every start. */
export const REGISTRATION_RECORD: RecordKind<Registered> = {
  name: 'commands',
  format: 1,
  schema: () => registration,
  export: 'never',
  purge: 'never',
  forget: 'namesNobody',
};

export function openRecords(storage: Storage, { games, features }: App): Records {
  const core = [TABLE_RECORD, LIVE_RECORD, UPTIME_RECORD, REGISTRATION_RECORD, SHARES_RECORD];
  return new Records(storage, [...core, ...features.flatMap(({ records = [] }) => records)], games);
}
