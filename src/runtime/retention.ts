import { within } from '../chat/place.js';
import { DAY } from '../ports/clock.js';
import { collect, type Entry, type Ranking } from '../ports/storage.js';
import type { RecordKind, Records } from './records.js';

const KEPT_AFTER_REMOVAL = 30 * DAY;
const PRESENT = 0;
const DELETED_AT_ONCE = 200;

/** Deletes a scope's data once the bot has been out of it for long enough. */
export class Retention {
  /** Each scope that has had the bot, scored by when it was removed. */
  private readonly scopes: Ranking;

  constructor(private readonly records: Records) {
    this.scopes = records.storage.ranking('servers');
  }

  noteRemoved(scopeId: string, now: number): Promise<void> {
    return this.scopes.set(scopeId, now);
  }

  notePresent(scopeId: string): Promise<void> {
    return this.scopes.set(scopeId, PRESENT);
  }

  /**
   * Catches up with removals and returns that were missed, then deletes what is due. `present` must
   * include scopes in an outage; `isOurs` says whether this process would know of a scope at all.
   */
  async sweep(
    present: ReadonlySet<string>,
    isOurs: (scopeId: string) => boolean,
    now: number,
  ): Promise<void> {
    const known = new Map(
      (await collect(this.scopes.all())).map(({ member, score }) => [member, score]),
    );
    await Promise.all(
      [...present].filter((id) => known.get(id) !== PRESENT).map((id) => this.notePresent(id)),
    );
    for (const [scopeId, removedAt] of known) {
      if (present.has(scopeId) || !isOurs(scopeId)) continue;
      if (removedAt === PRESENT) await this.noteRemoved(scopeId, now);
      else if (now - removedAt >= KEPT_AFTER_REMOVAL) await this.purge(scopeId);
    }
  }

  private async purge(scopeId: string): Promise<void> {
    const { records } = this;
    let isWhole = true;
    for (const kind of records.kinds.filter(({ purge }) => purge === 'withScope')) {
      const batch: Entry[] = [];
      const flush = (): Promise<unknown> =>
        Promise.all(batch.splice(0).map((entry) => this.remove(scopeId, kind, entry)));
      for await (const entry of this.entriesOf(kind, scopeId)) {
        if (records.stateOf(entry) === 'newer') isWhole = false;
        else if (batch.push(entry) === DELETED_AT_ONCE) await flush();
      }
      await flush();
      for (const ranking of kind.rankings?.map((name) => records.ranking(name, scopeId)) ?? []) {
        const rows = await collect(ranking.all());
        await Promise.all(rows.map(({ member }) => ranking.set(member, undefined)));
      }
    }
    // What a newer release wrote stays due, for that release to delete.
    if (isWhole) await this.scopes.set(scopeId, undefined);
  }

  private async *entriesOf({ name }: RecordKind, scopeId: string): AsyncIterable<Entry> {
    const { storage } = this.records;
    const key = `${name}:${scopeId}`;
    yield* storage.entries(`${key}:`);
    yield* storage.entries(`aside:${key}:`);
    const record = await storage.peek(key);
    if (record !== undefined) yield { key, record };
  }

  private async remove(scopeId: string, kind: RecordKind, { key, record }: Entry): Promise<void> {
    const { records } = this;
    const id = key.replace(/^aside:/, '').split(':')[2] ?? '';
    const traces =
      kind.forget === 'namesNobody' ? [] : kind.forget.tracesOf?.(id, records.parse(kind, record));
    await Promise.all(
      (traces ?? []).map((one) =>
        records.traces(one.userId).set(within(scopeId, one.id), undefined),
      ),
    );
    await records.storage.overwrite({ key, record: undefined });
  }
}
