import Keyv from 'keyv';
import type { Log } from '../config/log.js';
import { giveWay } from '../tasks/give-way.js';
import { KeyedQueue } from '../tasks/keyed-queue.js';
import type { Backend } from './backends/backend.js';
import { recordIn, textOf } from './envelope.js';
import { KeyvCollection, type Slots } from './keyv-collection.js';
import { probe } from './probe.js';
import { remedyFor } from './remedies.js';
import {
  type Collection,
  type Entry,
  type Listing,
  type Ranking,
  type RecordFormat,
  type Storage,
  StoreFailure,
  type Versioned,
} from './storage.js';

/** The terminal's games are kept apart, so that a bot on the same store never runs their clocks. */
export type Namespace = 'bot' | 'terminal';

export class KeyvStorage implements Storage, Slots {
  private readonly keyv: Keyv<string>;
  private readonly queue = new KeyedQueue();
  private readonly prefix: string;
  private hasWritten = false;
  /** A write has failed, and no probe has passed since. */
  private isInDoubt = false;
  private diagnosis: Promise<string | undefined> | undefined;

  constructor(
    private readonly backend: Backend,
    private readonly namespace: Namespace,
    private readonly log?: Log,
  ) {
    this.prefix = `${namespace}:`;
    // Records pass through as text, since a conditional write must name exactly what it replaces.
    // Without throwOnErrors, a failed read would look like "no game here".
    this.keyv = new Keyv<string>({
      store: backend.adapter,
      namespace: undefined,
      useKeyPrefix: false,
      throwOnErrors: true,
      serialize: ({ value }) => String(value),
      deserialize: <Value>(text: string) => ({ value: text as Value }),
    });
  }

  collection<Value extends Versioned>(kind: RecordFormat<Value>): Collection<Value> {
    return new KeyvCollection(this, this.queue, kind, this.log);
  }

  ranking(name: string): Ranking {
    const { backend } = this;
    const ranking = this.prefix + name;
    return {
      set: (member, score) => this.writing(backend.rank(ranking, member, score)),
      top: (offset, count) => this.reading(backend.top(ranking, offset, count)),
      countAbove: (score) => this.reading(backend.countAbove(ranking, score)),
      scoreOf: (member) => this.reading(backend.scoreOf(ranking, member)),
      all: (below) => this.walking(() => backend.members(ranking, below)),
    };
  }

  async *entries(prefix: string): AsyncIterable<Entry> {
    for await (const { key, value } of this.walking(() => this.backend.scan(this.prefix + prefix)))
      yield { key: key.slice(this.prefix.length), record: recordIn(value) };
  }

  async *rankingNames(prefix: string): AsyncIterable<string> {
    for await (const name of this.walking(() => this.backend.rankings(this.prefix + prefix)))
      yield name.slice(this.prefix.length);
  }

  async peek(key: string): Promise<unknown> {
    const text = await this.read(key);
    return text && recordIn(text);
  }

  async overwrite({ key, record }: Entry): Promise<void> {
    const text = textOf(record);
    const address = this.prefix + key;
    await this.erasing(() =>
      this.writing(text === undefined ? this.keyv.delete(address) : this.keyv.set(address, text)),
    );
  }

  isBeingExamined(): boolean {
    return this.backend.isBeingExamined?.() ?? false;
  }

  erasing<Value>(work: () => Promise<Value>): Promise<Value> {
    return this.backend.erasing?.(work) ?? work();
  }

  fault(): Promise<string | undefined> {
    return (this.diagnosis ??= this.diagnose().finally(() => (this.diagnosis = undefined)));
  }

  async close(): Promise<void> {
    try {
      // Not for a reader or the terminal, since it reads the whole store.
      if (this.hasWritten && this.namespace === 'bot') await this.backend.wipe?.();
    } catch (error) {
      this.warn('Traces of deleted records stay in the store until a later stop', error);
    }
    await this.backend.adapter
      .disconnect?.()
      .catch((error: unknown) =>
        this.warn('The store was not closed cleanly, so keep all its files together', error),
      );
  }

  read(key: string): Promise<string | undefined> {
    return this.reading(this.keyv.get(this.prefix + key));
  }

  async replace(
    key: string,
    expected: string | undefined,
    text: string | undefined,
    listings: readonly Listing[] = [],
  ): Promise<boolean> {
    const ranked = listings.map((one) => ({ ...one, ranking: this.prefix + one.ranking }));
    this.hasWritten = true;
    try {
      return await this.backend.replace(this.prefix + key, expected, text, ranked);
    } catch (error) {
      this.isInDoubt = true;
      // A write can report failure and still have landed, so look before saying which.
      const found = await this.read(key).catch(() => {
        throw this.failure('unknown', error);
      });
      if (found === text && text !== expected) return true;
      throw this.failure(this.backend.failuresAreFinal ? 'unchanged' : 'unknown', error);
    }
  }

  /** One read while all is well. A store that is full still reads, so doubt is settled by writing. */
  private async diagnose(): Promise<string | undefined> {
    const { backend } = this;
    try {
      backend.check?.();
      await backend.adapter.get(`${this.prefix}health`);
      if (this.isInDoubt) await probe(backend, this.namespace);
      this.isInDoubt = false;
      return undefined;
    } catch (error) {
      return `The store is not working: ${remedyFor(backend.name, error)}.`;
    }
  }

  private reading<Value>(work: Promise<Value>): Promise<Value> {
    return work.catch((error: unknown) => {
      throw this.failure('unchanged', error);
    });
  }

  private writing<Value>(work: Promise<Value>): Promise<Value> {
    this.hasWritten = true;
    return work.catch((error: unknown) => {
      this.isInDoubt = true;
      throw this.failure('unknown', error);
    });
  }

  private async *walking<Item>(items: () => AsyncIterable<Item>): AsyncIterable<Item> {
    try {
      for await (const item of items()) {
        yield item;
        await giveWay();
      }
    } catch (error) {
      throw this.failure('unchanged', error);
    }
  }

  private failure(outcome: StoreFailure['outcome'], error: unknown): StoreFailure {
    return new StoreFailure(outcome, error, remedyFor(this.backend.name, error));
  }

  private warn(what: string, err: unknown): void {
    this.log?.warn({ err }, `${what}: ${remedyFor(this.backend.name, err)}.`);
  }
}
