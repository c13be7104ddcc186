import { z } from 'zod';
import { keyOf } from '../../chat/place.js';
import { inBatches } from '../../records/indexing.js';
import { nobody, type RecordKind } from '../../records/kind.js';
import type { Records } from '../../records/records.js';
import { unlessUnreadable } from '../../store/storage.js';
import { say } from '../../text/words.js';
import type { Game } from '../game.js';
import { type EarlierTable, earlierTableSchema, moveFromChannel } from './earlier-formats.js';
import { isNewerTable } from './record.js';

const pointer = z.object({ format: z.literal(3), id: z.string() });

/** Which table is a channel's: its live one, or else its last. So a channel has one game at a time. */
export const CHANNEL_RECORD: RecordKind<z.output<typeof pointer> | EarlierTable> = {
  name: 'game',
  format: 3,
  schema: (games: readonly Game[]) => z.union([pointer, earlierTableSchema(games)]),
  isNewer: isNewerTable,
  isOftenRead: true,
  damaged: say('failure.damagedGame'),
  export: 'always',
  purge: 'withScope',
  peopleIn: nobody,
  async upgrade(record, key, records) {
    if ('table' in record) await tableIdUnder(key, records);
  },
};

/** The id of the table that a channel's record points to. */
export async function tableIdUnder(key: string, records: Records): Promise<string | undefined> {
  const channels = records.of(CHANNEL_RECORD);
  const record = await channels.get(key);
  if (!record || 'id' in record) return record?.id;
  await channels.update(key, async (latest) => {
    if (!latest || 'id' in latest) return latest;
    await moveFromChannel(latest, records);
    return { format: 3, id: latest.table.id };
  });
  return tableIdUnder(key, records);
}

const liveList = z.object({
  format: z.literal(1),
  games: z.array(z.object({ channelId: z.string() })),
});

/** Where earlier releases listed a scope's live games. */
export const LIVE_LIST_RECORD: RecordKind<z.output<typeof liveList>> = {
  name: 'live',
  format: 1,
  schema: () => liveList,
  export: 'always',
  purge: 'withScope',
  peopleIn: nobody,
  async upgrade({ games }, scopeId, records) {
    await inBatches(games, ({ channelId }) =>
      tableIdUnder(keyOf({ scopeId, channelId }), records).catch(unlessUnreadable),
    );
    await records.of(LIVE_LIST_RECORD).update(scopeId, () => undefined);
  },
};
