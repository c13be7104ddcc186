import type { Log } from '../config/log.js';
import type { KeyedQueue } from '../tasks/keyed-queue.js';
import type { Backend } from './backends/backend.js';
import { CheckedRecords } from './checked-records.js';
import { recordIn, textOf } from './envelope.js';
import {
  asideOf,
  type Change,
  type Collection,
  type Listing,
  type RecordFormat,
  StoreFailure,
  UNREADABLE,
  UnreadableRecord,
  type Versioned,
  whyUnreadable,
} from './storage.js';

const MAX_ATTEMPTS = 20;

/** Records as text, and a write that happens only if the text is still as it was read. */
export interface Slots {
  read(key: string): Promise<string | undefined>;
  replace: Backend['replace'];
}

function unlisted(listing: Listing): Listing {
  return { ...listing, score: undefined };
}

/** What has to be written to get from one record's places to another's. */
function changesBetween(before: readonly Listing[], after: readonly Listing[]): Listing[] {
  const isSame = (one: Listing, index: number): boolean => {
    const other = before[index];
    return (
      one.ranking === other?.ranking && one.member === other.member && one.score === other.score
    );
  };
  // As after nearly every move.
  if (before.length === after.length && after.every(isSame)) return [];
  const placeOf = ({ ranking, member }: Listing): string => `${ranking} ${member}`;
  const left = new Map(before.map((listing) => [placeOf(listing), listing]));
  const changed = after.filter((listing) => left.get(placeOf(listing))?.score !== listing.score);
  for (const listing of after) left.delete(placeOf(listing));
  return [...changed, ...Array.from(left.values(), unlisted)];
}

export class KeyvCollection<Value extends Versioned> implements Collection<Value> {
  private readonly checked = new CheckedRecords<Value>(
    (value) => this.kind.isBusy?.(value) ?? false,
  );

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
        let stored = await this.slots.read(address);
        if (this.kind.onDamage && (await this.clearIfDamaged(key, stored))) stored = undefined;

        const current = this.parse(key, stored);
        const value = await change(current);
        if (value === current) return value;
        const text = textOf(value);
        const listings = changesBetween(this.listingsOf(key, current), this.listingsOf(key, value));
        const isSaved = await this.slots
          .replace(address, stored, text, listings)
          .catch((error: unknown) => {
            if (error instanceof StoreFailure && error.outcome === 'unknown')
              this.kind.onDoubt?.(key);
            throw error;
          });
        if (!isSaved) continue;
        this.checked.set(key, value && text ? { text, value } : undefined);
        this.kind.onWrite?.(key, value, current === undefined);
        return value;
      }
      throw new StoreFailure('unchanged', `another process keeps changing ${address}`);
    });
  }

  setAside(key: string): Promise<boolean> {
    const address = this.addressOf(key);
    return this.queue.run(address, async () =>
      this.clearIfDamaged(key, await this.slots.read(address)),
    );
  }

  relist(key: string): Promise<void> {
    const address = this.addressOf(key);
    return this.queue.run(address, async () => {
      for (;;) {
        const stored = await this.slots.read(address);
        const listings = this.listingsOf(key, this.parse(key, stored));
        if (listings.length === 0 || (await this.slots.replace(address, stored, stored, listings)))
          return;
      }
    });
  }

  private async clearIfDamaged(key: string, stored: string | undefined): Promise<boolean> {
    if (stored === undefined || this.check(key, stored)) return false;
    const { kind, slots } = this;
    const entry = { key: this.addressOf(key), record: recordIn(stored) };
    if (whyUnreadable(kind, entry.record) === 'newer')
      throw new UnreadableRecord(kind.name, key, 'newer');
    if (kind.onDamage !== 'delete') {
      const copy = asideOf(entry);
      const listing = { ranking: UNREADABLE, member: copy.key, score: 0 };
      await slots.replace(copy.key, undefined, textOf(copy.record), [listing]);
      this.log?.warn(`The record ${entry.key} is damaged, and is kept as ${copy.key}`);
    }
    const listings = (await kind.listingsOfDamaged?.(entry)) ?? [];
    const isCleared = await slots.replace(entry.key, stored, undefined, listings.map(unlisted));
    kind.onWrite?.(key, undefined, false);
    return isCleared;
  }

  private listingsOf(key: string, value: Value | undefined): readonly Listing[] {
    return (value && this.kind.listings?.(value, key)) ?? [];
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
