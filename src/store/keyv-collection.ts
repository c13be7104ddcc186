import type { Log } from '../config/log.js';
import type { KeyedQueue } from '../tasks/keyed-queue.js';
import {
  asideOf,
  type Change,
  type Collection,
  type Entry,
  type RecordFormat,
  StoreFailure,
  UnreadableRecord,
  type Versioned,
  whyUnreadable,
} from './storage.js';
import { CheckedRecords } from './checked-records.js';
import { recordIn, textOf } from './envelope.js';

const MAX_ATTEMPTS = 20;

/** Records as text, and a write that happens only if the text is still as it was read. */
export interface Slots {
  read(key: string): Promise<string | undefined>;
  entries(prefix: string): AsyncIterable<Entry>;
  replace(key: string, expected: string | undefined, next: string | undefined): Promise<boolean>;
}

export class KeyvCollection<Value extends Versioned> implements Collection<Value> {
  private readonly checked = new CheckedRecords<Value>();

  constructor(
    private readonly slots: Slots,
    private readonly queue: KeyedQueue,
    private readonly kind: RecordFormat<Value>,
    private readonly log: Log | undefined,
  ) {}

  async get(key: string): Promise<Value | undefined> {
    return this.parse(key, await this.slots.read(this.addressOf(key)));
  }

  update(key: string, change: Change<Value>): Promise<Value | undefined> {
    const address = this.addressOf(key);
    return this.queue.run(address, async () => {
      // The queue orders this process's changes. Should another process get in first, decide again.
      for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        const stored = await this.slots.read(address);
        const wasDropped = stored !== undefined && !this.checked.has(key);
        const current = this.parse(key, stored);
        const value = await change(current);
        if (value === current) return value;
        const text = textOf(value);
        if (!(await this.slots.replace(address, stored, text))) continue;
        this.checked.set(key, value && text ? { text, value } : undefined, wasDropped);
        return value;
      }
      throw new StoreFailure('unchanged', `another process keeps changing ${address}`);
    });
  }

  setAside(key: string, replacement?: () => Promise<Value>): Promise<boolean> {
    const address = this.addressOf(key);
    return this.queue.run(address, async () => {
      const stored = await this.slots.read(address);
      if (stored === undefined || this.check(key, stored)) return false;
      if (whyUnreadable(this.kind, recordIn(stored)) === 'newer')
        throw new UnreadableRecord(this.kind.name, key, 'newer');
      const next = textOf(await replacement?.());
      const copy = asideOf({ key: address, record: recordIn(stored) });
      await this.slots.replace(copy.key, undefined, textOf(copy.record));
      this.log?.warn(`The record ${address} is damaged, and is kept as ${copy.key}`);
      return this.slots.replace(address, stored, next);
    });
  }

  async *keys(prefix: string): AsyncIterable<string> {
    for await (const { key } of this.slots.entries(this.addressOf(prefix)))
      yield key.slice(this.addressOf('').length);
  }

  async *values(prefix: string): AsyncIterable<Value> {
    for await (const { record } of this.slots.entries(this.addressOf(prefix))) {
      const value = this.kind.schema.safeParse(record).data;
      if (value) yield value;
    }
  }

  private addressOf(key: string): string {
    return `${this.kind.name}:${key}`;
  }

  /** Undefined if the record is unreadable. */
  private check(key: string, text: string): Value | undefined {
    const known = this.checked.get(key);
    if (known?.text === text) return known.value;
    const value = this.kind.schema.safeParse(recordIn(text)).data;
    this.checked.set(key, value && { text, value });
    return value;
  }

  private parse(key: string, text: string | undefined): Value | undefined {
    if (text === undefined) return undefined;
    const value = this.check(key, text);
    if (value) return value;
    throw new UnreadableRecord(this.kind.name, key, whyUnreadable(this.kind, recordIn(text)));
  }
}
