import type Keyv from 'keyv';
import {
  type Change,
  type Collection,
  type RecordKind,
  StoreFailure,
  UnreadableRecord,
  type Versioned,
} from '../ports/storage.js';
import type { KeyedQueue } from './keyed-queue.js';

export class KeyvCollection<Value extends Versioned> implements Collection<Value> {
  constructor(
    private readonly keyv: Keyv<unknown>,
    private readonly queue: KeyedQueue,
    private readonly kind: RecordKind<Value>,
  ) {}

  async get(key: string): Promise<Value | undefined> {
    const stored = await this.read(this.addressOf(key));
    if (stored === undefined) return undefined;
    const parsed = this.kind.schema.safeParse(stored);
    if (parsed.success) return parsed.data;
    const isNewer = Number((stored as Partial<Versioned> | null)?.format) > this.kind.format;
    throw new UnreadableRecord(this.kind.name, key, isNewer ? 'newer' : 'damaged');
  }

  update(key: string, change: Change<Value>): Promise<Value | undefined> {
    const address = this.addressOf(key);
    return this.queue.run(address, async () => {
      const current = await this.get(key);
      const next = await change(current);
      if (next !== current) await this.write(address, next);
      return next;
    });
  }

  setAside(key: string): Promise<boolean> {
    const address = this.addressOf(key);
    return this.queue.run(address, async () => {
      const record = await this.read(address);
      if (record === undefined || this.kind.schema.safeParse(record).success) return false;
      await this.write(`aside:${address}:${Date.now()}`, { format: 1, record });
      await this.write(address, undefined);
      return true;
    });
  }

  private addressOf(key: string): string {
    return `${this.kind.name}:${key}`;
  }

  private async read(address: string): Promise<unknown> {
    try {
      return await this.keyv.get(address);
    } catch (error) {
      throw new StoreFailure('unchanged', error);
    }
  }

  private async write(address: string, value: unknown): Promise<void> {
    try {
      await (value === undefined ? this.keyv.delete(address) : this.keyv.set(address, value));
    } catch (error) {
      // A write can report failure and still have landed, so look before saying which.
      const found = await this.read(address).catch(() => {
        throw new StoreFailure('unknown', error);
      });
      if (JSON.stringify(found) !== JSON.stringify(value))
        throw new StoreFailure('unchanged', error);
    }
  }
}
