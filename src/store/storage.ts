import type { ZodType } from 'zod';

/** Returning `current` itself writes nothing; returning undefined deletes the record. */
export type Change<Value> = (
  current: Value | undefined,
) => Value | undefined | Promise<Value | undefined>;

/** Records of one kind. Undefined always means "no such record": failures are thrown. */
export interface Collection<Value> {
  get(key: string): Promise<Value | undefined>;
  /** The one write path: changes to a key run one at a time, and are durable once this resolves. */
  update(key: string, change: Change<Value>): Promise<Value | undefined>;
  /**
   * Deletes the record if it is damaged, keeping a copy unless its kind wants none. Says whether it was.
   * Like `get` and `update`, it throws on a record from a newer release.
   */
  setAside(key: string): Promise<boolean>;
  /** Puts a record in all its rankings, for one that was stored without them. */
  relist(key: string): Promise<void>;
}

export interface Versioned {
  readonly format: number;
}

/** A record's place in a ranking. An undefined score takes it out. */
export interface Listing {
  readonly ranking: string;
  readonly member: string;
  readonly score: number | undefined;
}

/** The ranking of the whole keys of records that cannot be read, and so cannot say who is in them. */
export const UNREADABLE = 'unreadable';

export interface RecordFormat<Value extends Versioned> {
  readonly name: string;
  /** The format that this release writes, which is also the newest that it reads. */
  readonly format: number;
  readonly schema: ZodType<Value>;
  /** For a record that can be from a newer release in more than its format. */
  isNewer?(record: unknown): boolean;
  /** Whether a record is likely to be needed again soon. */
  isBusy?(value: Value): boolean;
  /** What a change does with a damaged record. Left out, it throws. */
  readonly onDamage?: 'setAside' | 'delete';
  /** Its places in rankings, which are written in the same transaction as the record. */
  listings?(value: Value, key: string): readonly Listing[];
  /** The places of a damaged record, as far as they can be told. */
  listingsOfDamaged?(entry: Entry): Promise<readonly Listing[]>;
  /** Told of every write, once it is durable. */
  onWrite?(key: string, value: Value | undefined, isNew: boolean): void;
  /** Told of every write that failed, and yet may have landed. */
  onDoubt?(key: string): void;
}

export interface Ranked {
  readonly member: string;
  readonly score: number;
}

/** Members in order of score, highest first. It costs little however many there are. */
export interface Ranking {
  /** An undefined score removes the member. */
  set(member: string, score: number | undefined): Promise<void>;
  top(offset: number, count: number): Promise<Ranked[]>;
  countAbove(score: number): Promise<number>;
  scoreOf(member: string): Promise<number | undefined>;
  /** Or all of those below a score. */
  all(below?: number): AsyncIterable<Ranked>;
}

/** A record, unchecked, under its whole key: its kind's name, a colon, and the rest. */
export interface Entry {
  readonly key: string;
  readonly record: unknown;
}

export interface Storage {
  collection<Value extends Versioned>(kind: RecordFormat<Value>): Collection<Value>;
  ranking(name: string): Ranking;
  /** What is wrong with the store and how to mend it, for `/healthz`; undefined if nothing is. Cheap. */
  fault(): Promise<string | undefined>;
  /** Until a SQLite file has been checked for damage, all that is written piles up in its -wal. */
  isBeingExamined(): boolean;
  /** For work that deletes someone's data, of which no trace may stay. */
  erasing<Value>(work: () => Promise<Value>): Promise<Value>;
  /** Afterwards a SQLite file is the whole store, with no trace of what was erased or overwritten. */
  close(): Promise<void>;

  // For export, import and deletion, which handle records whatever their state.
  entries(prefix: string): AsyncIterable<Entry>;
  rankingNames(prefix: string): AsyncIterable<string>;
  /** A record, unchecked; undefined if there is none. */
  peek(key: string): Promise<unknown>;
  /** An undefined record deletes. */
  overwrite(entry: Entry): Promise<void>;
}

/** Where and how an unreadable record is kept. */
export function asideOf({ key, record }: Entry): Entry {
  return { key: `aside:${key}:${Date.now()}`, record: { format: 1, record } };
}

export async function collect<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const all: Item[] = [];
  for await (const item of items) all.push(item);
  return all;
}

export class StoreFailure extends Error {
  override readonly name = 'StoreFailure';

  constructor(
    readonly outcome: 'unchanged' | 'unknown',
    cause: unknown,
    /** For the operator. It holds no path and no secret. */
    readonly remedy = 'check that the store is running and has free space',
  ) {
    super(`The store failed: ${cause instanceof Error ? cause.message : String(cause)}`, { cause });
  }
}

export class UnreadableRecord extends Error {
  override readonly name = 'UnreadableRecord';

  constructor(
    readonly kind: string,
    readonly key: string,
    readonly why: 'damaged' | 'newer',
  ) {
    super(`The record ${kind}:${key} is ${why === 'newer' ? 'from a newer release' : 'damaged'}`);
  }
}

export function isDamaged(error: unknown): boolean {
  return error instanceof UnreadableRecord && error.why === 'damaged';
}

/** For `catch`, where an unreadable record is as good as none. */
export function unlessUnreadable(error: unknown): undefined {
  if (error instanceof UnreadableRecord) return undefined;
  throw error;
}

export function isNewer(error: unknown): boolean {
  return error instanceof UnreadableRecord && error.why === 'newer';
}

export function whyUnreadable(
  kind: RecordFormat<Versioned>,
  record: unknown,
): UnreadableRecord['why'] {
  const isLaterFormat = Number((record as Partial<Versioned>).format) > kind.format;
  return isLaterFormat || kind.isNewer?.(record) ? 'newer' : 'damaged';
}
