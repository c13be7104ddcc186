import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { type Ranking, StoreFailure, unlessUnreadable, UNREADABLE } from '../store/storage.js';
import { giveWay } from '../tasks/give-way.js';
import { keyIn, nobody, type RecordKind } from './kind.js';
import type { Records } from './records.js';

// Brings a store that an earlier release wrote, or that was imported, up to date with the index.

const schema = z.object({ format: z.literal(1), stage: z.enum(['open', 'all']) });

/** How much of the store has been indexed. An import deletes it. */
export const INDEXED_RECORD: RecordKind<z.output<typeof schema>> = {
  name: 'indexed',
  format: 1,
  schema: () => schema,
  onDamage: 'delete',
  export: 'never',
  purge: 'never',
  peopleIn: nobody,
};
export const INDEXED_KEY = 'all';

/** Those whose records may be waiting to be shown or moved on. There are few. */
const URGENT_KINDS = ['live', 'challenges', 'arena', 'daily'];
/** Rankings that the index has taken the place of. A server's streaks are now ranked by day. */
const OUTDATED_PREFIXES = ['tr', 'streak'];
const OUTDATED_RANKING = /^(traces:.*|tries|streak-days:.*|streaks:[^:]*)$/;
/** A move that arrives meanwhile waits for a batch at each of its commits. */
const AT_ONCE = 10;
const LOOK_AGAIN_MS = 100;

/** So that the writes of a batch share a commit, and others get a turn between batches. */
export async function inBatches<Item>(
  items: AsyncIterable<Item> | Iterable<Item>,
  work: (item: Item) => Promise<unknown>,
): Promise<void> {
  const batch: Item[] = [];
  const flush = (): Promise<unknown> =>
    giveWay().then(() => Promise.all(batch.splice(0).map(work)));
  for await (const item of items) if (batch.push(item) === AT_ONCE) await flush();
  await flush();
}

export async function emptyRanking(ranking: Ranking): Promise<void> {
  for (let rows; (rows = await ranking.top(0, AT_ONCE)).length > 0;)
    await Promise.all(rows.map(({ member }) => ranking.set(member, undefined)));
}

export class Indexing {
  private running: Promise<void> | undefined;
  private isStopped = false;

  constructor(private readonly records: Records) {}

  /** Indexes what is being played. Call it before taking requests. */
  async ofOpen(): Promise<void> {
    if (await this.stage()) return;
    for (const name of URGENT_KINDS) await this.index(`${name}:`);
    await this.note('open');
  }

  /** Resolves once every record is in the index, at once if that is so already. */
  ofAll(): Promise<void> {
    return (this.running ??= this.indexAll().finally(() => (this.running = undefined)));
  }

  /** What is left is done after the next start. */
  stop(): void {
    this.isStopped = true;
  }

  private async indexAll(): Promise<void> {
    if ((await this.stage()) === 'all') return;
    const { storage } = this.records;
    for (; storage.isBeingExamined(); await sleep(LOOK_AGAIN_MS)) this.requireRunning();
    // Players first, since the board of streaks is drawn from the index.
    await this.index('player:');
    await this.index('', (key) => !key.startsWith('player:'));
    for (const prefix of OUTDATED_PREFIXES)
      await inBatches(storage.rankingNames(prefix), async (name) => {
        this.requireRunning();
        if (OUTDATED_RANKING.test(name)) await emptyRanking(storage.ranking(name));
      });
    await this.note('all');
  }

  private index(prefix: string, isWanted: (key: string) => boolean = () => true): Promise<void> {
    const { records } = this;
    return inBatches(records.storage.entries(prefix), async ({ key: address }) => {
      this.requireRunning();
      if (!isWanted(address)) return;
      const [kind, key] = [records.kindOf(address), keyIn(address)];
      // Through its collection, which spares the next steps checking it again.
      const value = kind && (await records.readable(kind, key));
      if (!value) {
        const isStored = (await records.storage.peek(address)) !== undefined;
        return isStored ? records.storage.ranking(UNREADABLE).set(address, 0) : undefined;
      }
      await kind.upgrade?.(value, key, records).catch(unlessUnreadable);
      await records.of(kind).relist(key).catch(unlessUnreadable);
    });
  }

  private requireRunning(): void {
    if (this.isStopped) throw new IndexingStopped();
  }

  private async stage(): Promise<'open' | 'all' | undefined> {
    return (await this.records.readable(INDEXED_RECORD, INDEXED_KEY))?.stage;
  }

  private async note(stage: 'open' | 'all'): Promise<void> {
    await this.records
      .of(INDEXED_RECORD)
      .update(INDEXED_KEY, (last) => (last?.stage === 'all' ? last : { format: 1, stage }))
      .catch(unlessUnreadable);
  }
}

export class IndexingStopped extends StoreFailure {
  constructor() {
    super('unchanged', 'the bot stopped before it had indexed every record');
  }
}
