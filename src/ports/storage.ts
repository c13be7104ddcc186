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
  /** Frees the key if its record is unreadable, keeping a copy. Says whether it was. */
  setAside(key: string): Promise<boolean>;
}

export interface Versioned {
  readonly format: number;
}

export interface RecordKind<Value extends Versioned> {
  readonly name: string;
  /** The format that this release writes, which is also the newest that it reads. */
  readonly format: number;
  readonly schema: ZodType<Value>;
}

export interface Storage {
  collection<Value extends Versioned>(kind: RecordKind<Value>): Collection<Value>;
  close(): Promise<void>;
}

export class StoreFailure extends Error {
  override readonly name = 'StoreFailure';

  constructor(
    readonly outcome: 'unchanged' | 'unknown',
    cause: unknown,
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
