import type { KeyedQueue } from '../ports/keyed-queue.js';
import {
  asideOf,
  type Change,
  type Collection,
  type RecordKind,
  StoreFailure,
  UnreadableRecord,
  type Versioned,
} from '../ports/storage.js';

const MOST_ATTEMPTS = 20;

/** Unchecked records, and a write that happens only if the record is still as it was read. */
export interface Slots {
  read(key: string): Promise<{ text: string; record: unknown } | undefined>;
  replace(key: string, expected: string | undefined, record: unknown): Promise<boolean>;
}

export class KeyvCollection<Value extends Versioned> implements Collection<Value> {
  constructor(
    private readonly slots: Slots,
    private readonly queue: KeyedQueue,
    private readonly kind: RecordKind<Value>,
  ) {}

  async get(key: string): Promise<Value | undefined> {
    const stored = await this.slots.read(this.addressOf(key));
    return stored && this.parse(key, stored.record);
  }

  update(key: string, change: Change<Value>): Promise<Value | undefined> {
    const address = this.addressOf(key);
    return this.queue.run(address, async () => {
      // The queue orders this process's changes. Should another process get in first, decide again.
      for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
        const stored = await this.slots.read(address);
        const current = stored && this.parse(key, stored.record);
        const next = await change(current);
        if (next === current || (await this.slots.replace(address, stored?.text, next)))
          return next;
      }
      throw new StoreFailure('unchanged', `another process keeps changing ${address}`);
    });
  }

  setAside(key: string): Promise<boolean> {
    const address = this.addressOf(key);
    return this.queue.run(address, async () => {
      const stored = await this.slots.read(address);
      if (!stored || this.kind.schema.safeParse(stored.record).success) return false;
      const copy = asideOf({ key: address, record: stored.record });
      await this.slots.replace(copy.key, undefined, copy.record);
      return this.slots.replace(address, stored.text, undefined);
    });
  }

  private addressOf(key: string): string {
    return `${this.kind.name}:${key}`;
  }

  private parse(key: string, record: unknown): Value {
    const parsed = this.kind.schema.safeParse(record);
    if (parsed.success) return parsed.data;
    const isNewer = Number((record as Partial<Versioned>).format) > this.kind.format;
    throw new UnreadableRecord(this.kind.name, key, isNewer ? 'newer' : 'damaged');
  }
}
