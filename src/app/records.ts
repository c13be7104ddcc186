import { z } from 'zod';
import { UPTIME_RECORD } from '../delivery/downtime.js';
import { LEADER_RECORD } from '../delivery/leadership.js';
import { SHOWN_RECORD } from '../delivery/shown.js';
import type { App } from '../handlers/feature.js';
import { INDEXED_RECORD } from '../records/indexing.js';
import { nobody, type RecordKind } from '../records/kind.js';
import { Records } from '../records/records.js';
import type { Storage } from '../store/storage.js';
import { CHANNEL_RECORD, LIVE_LIST_RECORD } from '../tables/stored/channel.js';
import { ARCHIVE_RECORD } from '../tables/stored/earlier-formats.js';
import { TABLE_RECORD } from '../tables/stored/record.js';

const registration = z.object({ format: z.literal(1), scope: z.string() });
export type Registered = z.output<typeof registration>;

/** Where an application's commands were last put. It is put right at every start. */
export const REGISTRATION_RECORD: RecordKind<Registered> = {
  name: 'commands',
  format: 1,
  schema: () => registration,
  onDamage: 'setAside',
  export: 'never',
  purge: 'never',
  peopleIn: nobody,
};

const CORE_RECORDS = [
  TABLE_RECORD,
  CHANNEL_RECORD,
  LIVE_LIST_RECORD,
  ARCHIVE_RECORD,
  SHOWN_RECORD,
  INDEXED_RECORD,
  UPTIME_RECORD,
  LEADER_RECORD,
  REGISTRATION_RECORD,
];

export function openRecords(storage: Storage, { games, features }: App): Records {
  return new Records(
    storage,
    [...CORE_RECORDS, ...features.flatMap(({ records = [] }) => records)],
    games,
  );
}
