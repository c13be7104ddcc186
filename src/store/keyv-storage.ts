import Keyv from 'keyv';
import type { Log } from '../config/log.js';
import { KeyedQueue } from '../ports/keyed-queue.js';
import {
  type Collection,
  type Entry,
  type Ranking,
  type RecordFormat,
  type Storage,
  StoreFailure,
  type Versioned,
} from '../ports/storage.js';
import { type Backend, PAGE_SIZE } from './backend.js';
import { recordIn, textOf } from './envelope.js';
import { KeyvCollection, type Slots } from './keyv-collection.js';

/** The terminal's games are kept apart, so that a bot on the same store never runs their clocks. */
export type Namespace = 'bot' | 'terminal';

export class KeyvStorage implements Storage, Slots {
  private readonly keyv: Keyv<string>;
  private readonly queue = new KeyedQueue();
  private readonly prefix: string;

  constructor(
    private readonly backend: Backend,
    namespace: Namespace,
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
      set: (member, score) => guarded(backend.rank(ranking, member, score), 'unknown'),
      top: (offset, count) => guarded(backend.top(ranking, offset, count), 'unchanged'),
      countAbove: (score) => guarded(backend.countAbove(ranking, score), 'unchanged'),
      async *all() {
        for (let offset = 0; ; offset += PAGE_SIZE) {
          const page = await this.top(offset, PAGE_SIZE);
          yield* page;
          if (page.length < PAGE_SIZE) return;
        }
      },
    };
  }

  async *entries(prefix: string): AsyncIterable<Entry> {
    try {
      for await (const { key, value } of this.backend.scan(this.prefix + prefix)) {
        yield { key: key.slice(this.prefix.length), record: recordIn(value) };
      }
    } catch (error) {
      throw new StoreFailure('unchanged', error);
    }
  }

  async *rankingNames(): AsyncIterable<string> {
    for await (const name of this.backend.rankings(this.prefix))
      yield name.slice(this.prefix.length);
  }

  async peek(key: string): Promise<unknown> {
    const text = await this.read(key);
    return text && recordIn(text);
  }

  async overwrite({ key, record }: Entry): Promise<void> {
    const text = textOf(record);
    const address = this.prefix + key;
    await guarded(
      text === undefined ? this.keyv.delete(address) : this.keyv.set(address, text),
      'unknown',
    );
  }

  fault(): Promise<string | undefined> {
    return this.read('health').then(
      () => undefined,
      () => 'The store does not answer.',
    );
  }

  close(): Promise<void> {
    return this.keyv.disconnect();
  }

  read(key: string): Promise<string | undefined> {
    return guarded(this.keyv.get(this.prefix + key), 'unchanged');
  }

  async replace(
    key: string,
    expected: string | undefined,
    text: string | undefined,
  ): Promise<boolean> {
    try {
      return await this.backend.replace(this.prefix + key, expected, text);
    } catch (error) {
      // A write can report failure and still have landed, so look before saying which.
      const found = await this.read(key).catch(() => {
        throw new StoreFailure('unknown', error);
      });
      if (found === text) return true;
      throw new StoreFailure(this.backend.failuresAreFinal ? 'unchanged' : 'unknown', error);
    }
  }
}

function guarded<Value>(work: Promise<Value>, outcome: StoreFailure['outcome']): Promise<Value> {
  return work.catch((error: unknown) => {
    throw new StoreFailure(outcome, error);
  });
}
