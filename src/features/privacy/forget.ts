import type { Services } from '../../handlers/services.js';
import { inBatches } from '../../records/indexing.js';
import { FORGOTTEN, keyIn, scopeIn } from '../../records/kind.js';
import type { Records } from '../../records/records.js';
import { notePlayAtHome } from '../../records/retention.js';
import {
  type Change,
  collect,
  UNREADABLE,
  UnreadableRecord,
  type Versioned,
} from '../../store/storage.js';
import { BAR_RECORD } from '../moderation/bars.js';
import { withdrawFromAll } from '../moderation/withdraw.js';

/** Removes a person from every record that they are in. Interrupted, it can be run again. */
export async function forget(userId: string, services: Services): Promise<void> {
  const { records, indexing } = services;
  // Until then, the index could leave a record out.
  await indexing.ofAll();
  // This also records any game that has ended, which would otherwise bring the person back.
  await withdrawFromAll(userId, 'forgotten', services);
  const index = records.withPerson(userId);
  const unreadable = records.storage.ranking(UNREADABLE);
  const members = [...(await collect(index.all())), ...(await collect(unreadable.all()))];
  const refusals: unknown[] = [];
  const addresses = [...new Set(members.map(({ member }) => member))];
  // Their own records go last, or an interruption would leave games to be voided against a fresh one.
  await records.storage.erasing(async () => {
    for (const isLast of [false, true])
      await inBatches(addresses, async (address) => {
        if (Boolean(records.kindOf(address)?.isPersonal) !== isLast) return;
        await erase(address, userId, records).catch((error: unknown) => refusals.push(error));
      });
    await notePlayAtHome(records, userId, undefined);
  });
  if (refusals.length > 0) throw refusals[0];
}

async function erase(address: string, userId: string, records: Records): Promise<void> {
  const entry = { key: address, record: await records.storage.peek(address) };
  const kind = records.kindOf(address);
  const isOwn = address.split(':').includes(userId);
  const state = entry.record === undefined ? 'damaged' : records.stateOf(entry);
  if (kind && state === 'readable') {
    const change: Change<Versioned> = (value) =>
      value && !(isOwn && kind.isPersonal)
        ? (kind.forget ?? ((one) => records.anonymised(kind, one, userId)))(value, userId, records)
        : undefined;
    const update = (): Promise<unknown> => records.of(kind).update(keyIn(address), change);
    // Not while a game's ratings are being worked out from it.
    await (kind.isPersonal ? records.queue.run(scopeIn(address), update) : update());
  } else if (state === 'newer') {
    // Only that release can change it. Another person's own is no reason to keep this one waiting.
    if (isOwn || (!kind?.isPersonal && names(entry.record, userId)))
      throw new UnreadableRecord(kind?.name ?? '', keyIn(address), 'newer');
  } else {
    if (isOwn && kind !== BAR_RECORD) await records.remove(entry);
    else if (names(entry.record, userId))
      await records.storage.overwrite({ key: address, record: scrubbed(entry.record, userId) });
    await records.withPerson(userId).set(address, undefined);
  }
}

function mentionsOf(userId: string): RegExp {
  return new RegExp(`(?<!\\d)${userId}(?!\\d)`, 'g');
}

function names(record: unknown, userId: string): boolean {
  return record !== undefined && mentionsOf(userId).test(JSON.stringify(record));
}

/** A damaged record or a copy, with everything but the id as it was. Damage may have made it a number. */
function scrubbed(record: unknown, userId: string): unknown {
  const clean = (text: string): string => text.replace(mentionsOf(userId), FORGOTTEN);
  if (typeof record !== 'object' || record === null)
    return names(record, userId) ? clean(String(record)) : record;
  if (Array.isArray(record)) return record.map((item) => scrubbed(item, userId));
  return Object.fromEntries(
    Object.entries(record).map(([name, item]) => [clean(name), scrubbed(item, userId)]),
  );
}
