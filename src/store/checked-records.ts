import { LRUCache } from 'lru-cache';

const RECENT_RECORDS = 100;
/** Of stored text. That is some 7,000 games of Star Pickers on the classic board. */
const BUSY_CHARACTERS = 16_000_000;

interface Checked<Value> {
  readonly text: string;
  readonly value: Value;
}

/**
 * Spares parsing and checking a record again. Callers compare the text with the store's, so it is
 * never stale. Only a record that was changed again after it had been dropped counts as busy, so
 * live games are kept by the thousand and archived ones are not.
 */
export class CheckedRecords<Value> {
  private readonly recent = new LRUCache<string, Checked<Value>>({ max: RECENT_RECORDS });
  private readonly busy = new LRUCache<string, Checked<Value>>({
    maxSize: BUSY_CHARACTERS,
    sizeCalculation: ({ text }) => text.length,
  });

  has(key: string): boolean {
    return this.busy.has(key) || this.recent.has(key);
  }

  get(key: string): Checked<Value> | undefined {
    return this.busy.get(key) ?? this.recent.get(key);
  }

  set(key: string, checked: Checked<Value> | undefined, isBusy: boolean = false): void {
    if (isBusy) this.recent.delete(key);
    (isBusy || this.busy.has(key) ? this.busy : this.recent).set(key, checked);
  }
}
