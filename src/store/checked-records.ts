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
 * never stale. Records that are still being changed are kept by the thousand, and a few of the others.
 */
export class CheckedRecords<Value> {
  private readonly recent = new LRUCache<string, Checked<Value>>({ max: RECENT_RECORDS });
  private readonly busy = new LRUCache<string, Checked<Value>>({
    maxSize: BUSY_CHARACTERS,
    sizeCalculation: ({ text }) => text.length,
  });

  constructor(private readonly isBusy: (value: Value) => boolean) {}

  get(key: string): Checked<Value> | undefined {
    return this.busy.get(key) ?? this.recent.get(key);
  }

  set(key: string, checked: Checked<Value> | undefined): void {
    const isBusy = checked !== undefined && this.isBusy(checked.value);
    (isBusy ? this.recent : this.busy).delete(key);
    (isBusy ? this.busy : this.recent).set(key, checked);
  }
}
